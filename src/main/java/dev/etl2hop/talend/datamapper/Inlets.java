package dev.etl2hop.talend.datamapper;

import dev.etl2hop.hop.java.Code;
import dev.etl2hop.talend.model.Column;
import java.util.List;
import java.util.Optional;

/** Writes the code that puts a link's rows into a map's input document. */
final class Inlets {
  private final Translation translation;

  Inlets(Translation translation) {
    this.translation = translation;
  }

  /** Statements that read a List of the link's rows. */
  Code read(Port port, String rows, String rowType) {
    Place repeated = port.hasColumns() ? port.row() : port.element();
    translation.use(repeated);
    Code code = new Code();
    String parent = Elements.INPUT;
    for (Place ancestor : repeated.line().subList(1, repeated.line().size() - 1)) {
      parent += ".only(" + Code.literal(ancestor.key()) + ")";
    }
    String holder = parent;
    if (!parent.equals(Elements.INPUT)) {
      holder = translation.claim("parentOf", port.link().name());
      code.line("MapNode %s = %s;", holder, parent);
    }
    code.open("for (Object nextRow : %s)", rows);
    code.line("%s sourceRow = (%1$s) nextRow;", rowType);
    code.line("MapNode inputNode = %s.add(%s);", holder, Code.literal(repeated.key()));
    if (port.hasColumns()) {
      columns(port, code);
    } else {
      code.text(document(port));
    }
    return code.close();
  }

  private void columns(Port port, Code code) {
    for (Place field : port.row().children().stream().filter(translation::uses).toList()) {
      Optional<Column> column = port.link().schema().column(field.key());
      if (column.isEmpty()) {
        translation.relyOn(Rule.NO_COLUMN, field);
        continue;
      } else if (!field.children().isEmpty()) {
        throw translation.refusal(field, "a column with elements of its own is not supported");
      } else if (!DataType.of(field).isCheckedFor(column.get().type())) {
        translation.relyOn(Rule.COLUMNS, field);
      } else if (!column.get().isPrimitive() && !DataType.of(field).isCheckedForNull()) {
        translation.relyOn(Rule.NULL_COLUMNS, field);
      }
      code.line(
          "inputNode.column(%s, sourceRow.%s);", Code.literal(field.key()), column.get().name());
    }
  }

  private String document(Port port) {
    Representation form = port.representation();
    List<Column> columns = port.link().schema().columns();
    if (columns.isEmpty()) {
      throw translation.refusal(
          port.element(), "the link " + port.link().name() + " has no column");
    } else if (columns.size() > 1) {
      translation.relyOn(Rule.FIRST_COLUMN, port.element());
    }
    String column = "sourceRow." + columns.getFirst().name();
    String text = "MapSource.text(%s, %s)".formatted(column, Code.literal(form.encoding()));
    boolean trim = form.flag("trimInput");
    translation.relyOn(
        form.isFlat()
            ? Rule.FLAT_INPUT
            : form.kind() == Representation.Kind.XML ? Rule.XML_INPUT : Rule.JSON_INPUT,
        port.element());
    return switch (form.kind()) {
      case XML ->
          port.holdsDocuments()
              ? "MapXml.readEach(inputNode, %s, %s);".formatted(text, trim)
              : "MapXml.read(inputNode, %s, %s);".formatted(column, trim);
      case JSON -> "jsonForm.read(inputNode, %s);".formatted(text);
      case CSV, FLAT ->
          "MapFlatReader.read(inputNode, %s, %s, %s);".formatted(text, form.skippedLines(), trim);
      case COLUMNS -> throw new IllegalArgumentException("Columns are no document");
    };
  }
}
