package dev.etl2hop.talend.datamapper;

import dev.etl2hop.hop.java.Code;
import dev.etl2hop.talend.model.Column;
import dev.etl2hop.talend.model.Settings;
import dev.etl2hop.talend.model.TalendType;
import java.util.List;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** Writes the code that makes a link's rows from a map's output document. */
final class Outlets {
  private final Translation translation;
  private final Settings settings;

  Outlets(Translation translation, Settings settings) {
    this.translation = translation;
    this.settings = settings;
  }

  /** Statements that add to a List of the link's rows. */
  Code write(Port port, String rows, String rowType) {
    Place repeated = port.hasColumns() ? port.row() : port.element();
    translation.use(repeated);
    String nodes =
        "%s.all(%s)"
            .formatted(Elements.OUTPUT, Code.literal(repeated.line().getFirst().pathTo(repeated)));
    Code code = new Code();
    if (port.hasColumns()) {
      code.open("for (MapNode outputNode : %s)", nodes).line("%s resultRow = new %1$s();", rowType);
      port.link().schema().columns().forEach(column -> column(port, column, code));
      return code.line("%s.add(resultRow);", rows).close();
    }
    List<Column> columns = port.link().schema().columns();
    if (columns.isEmpty()) {
      throw translation.refusal(
          port.element(), "the link " + port.link().name() + " has no column");
    }
    String row = translation.claim("result", port.link().name());
    code.line("%s %s = new %1$s();", rowType, row);
    code.line(
        "%s.%s = %s;", row, columns.getFirst().name(), payload(port, columns.getFirst(), nodes));
    return code.line("%s.add(%s);", rows, row);
  }

  private void column(Port port, Column column, Code code) {
    Place field = port.row().find(column.name()).filter(translation::uses).orElse(null);
    if (field == null) {
      return;
    } else if (!DataType.of(field).isCheckedFor(column.type()) || field.element().isRequired()) {
      translation.relyOn(Rule.COLUMNS, field);
    }
    String value = "outputNode.get(" + Code.literal(field.key()) + ")";
    String given = column.isPrimitive() ? "MapValues.ifBlank(" + value + ", 0)" : value;
    String java =
        switch (column.type()) {
          case STRING, DOCUMENT -> "MapTypes.toText(" + value + ")";
          case OBJECT -> value;
          case BYTES, LIST, DYNAMIC ->
              throw translation.refusal(
                  field, "a column of the type " + column.javaType() + " is not supported");
          default -> "MapTypes.to%s(%s)".formatted(column.type().javaType(true), given);
        };
    code.line("resultRow.%s = %s;", column.name(), java);
  }

  private String text(Port port, String nodes) {
    Representation form = port.representation();
    if (form.kind() != Representation.Kind.XML) {
      translation.relyOn(form.isFlat() ? Rule.FLAT_OUTPUT : Rule.JSON_OUTPUT, port.element());
    } else if (!translation.mapping().isOfCheckedRelease()
        || form.settings().containsKey("encoding")) {
      translation.relyOn(Rule.XML_OUTPUT, port.element());
    }
    return switch (form.kind()) {
      case XML ->
          "MapXml.write(%s, %s, new String[] {%s})"
              .formatted(nodes, Code.literal(form.setting("encoding", "")), namespaces(port));
      case JSON -> "jsonForm.write(" + nodes + ")";
      case CSV, FLAT ->
          "MapFlatWriter.write(%s, %s, %s)"
              .formatted(nodes, Code.literal(form.lineEnd()), form.flag("padOutput"));
      case COLUMNS -> throw new IllegalArgumentException("Columns are no document");
    };
  }

  /** The default namespace, and those whose prefixes the elements have. */
  private String namespaces(Port port) {
    NavigableMap<String, String> known = port.representation().namespaces();
    NavigableSet<String> prefixes = new TreeSet<>(known.headMap(" ").keySet());
    for (Place place :
        port.element()
            .tree()
            .filter(each -> translation.uses(each) || each.element().isRequired())
            .toList()) {
      String name = place.element().name().replace("@", "");
      String prefix = name.substring(0, Math.max(0, name.indexOf(':')));
      if (!prefix.isEmpty() && !prefix.equals("xml")) {
        if (!known.containsKey(prefix)) {
          throw translation.refusal(
              place, "no namespace container in the export has the prefix " + prefix);
        }
        prefixes.add(prefix);
      }
    }
    if (!prefixes.isEmpty()) {
      translation.relyOn(Rule.NAMESPACES, port.element());
    }
    return prefixes.stream()
        .map(prefix ->
            Code.literal(prefix.isEmpty() ? "xmlns" : "xmlns:" + prefix)
                + ", "
                + Code.literal(known.getOrDefault(prefix, "")))
        .collect(Collectors.joining(", "));
  }

  private String payload(Port port, Column column, String nodes) {
    if (column.type() == TalendType.DOCUMENT || settings.flag("AS_DOCUMENT")) {
      return document(port, nodes);
    }
    String text = text(port, nodes);
    String bytes = text + ".getBytes(" + Code.literal(port.representation().encoding()) + ")";
    boolean any = column.type() == TalendType.OBJECT;
    if (column.type() == TalendType.BYTES || (any && settings.flag("AS_BYTEARRAY"))) {
      return bytes;
    }
    return any && settings.flag("AS_INPUTSTREAM")
        ? "new java.io.ByteArrayInputStream(" + bytes + ")"
        : text;
  }

  /** A Document is XML whatever the representation, which then shows only as a namespace. */
  private String document(Port port, String nodes) {
    Representation form = port.representation();
    if (form.kind() == Representation.Kind.CSV) {
      translation.relyOn(Rule.CSV_DOCUMENT, port.element());
    }
    return form.kind() == Representation.Kind.XML
        ? "MapXml.document(%s, new String[] {%s})".formatted(nodes, namespaces(port))
        : "MapXml.view(%s, %s)".formatted(nodes, Code.literal(form.isFlat() ? "Flat" : "JSON"));
  }
}
