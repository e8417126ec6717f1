package dev.etl2hop.talend.component.map;

import static java.util.stream.Collectors.joining;

import dev.etl2hop.hop.java.Code;
import dev.etl2hop.talend.component.Conversion;
import dev.etl2hop.talend.component.TalendClass;
import dev.etl2hop.talend.java.ColumnJava;
import dev.etl2hop.talend.model.Link;
import dev.etl2hop.talend.model.Settings;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The Document columns of a tXMLMap's inputs, and the Java that reads a value in them. */
final class XmlMapInputs {
  /** An input table with a Document column. */
  record Source(Link link, Settings table, XmlMapNode document) {
    String loopsField() {
      return link.name() + "Loops";
    }
  }

  private static final Pattern REFERENCE =
      Pattern.compile("\\[\\s*(\\w+)\\.(\\w+):(/[^\\[\\]]*?)\\s*]");

  private final TalendClass java;
  private final Link main;
  private final Map<String, Source> sources = new LinkedHashMap<>();

  XmlMapInputs(Conversion conversion, TalendClass java, List<Settings> tables) {
    this.java = java;
    main = conversion.input();
    for (int index = 0; index < tables.size(); index++) {
      Settings table = tables.get(index);
      Optional<XmlMapNode> document =
          XmlMapNode.columnsOf(table, "@inputTrees." + index).stream()
              .filter(XmlMapNode::isDocument)
              .findFirst();
      for (Link link : conversion.inputs()) {
        if (link.name().equals(table.text("name")) && document.isPresent()) {
          declare(new Source(link, table, document.get()));
        }
      }
    }
  }

  Optional<Source> of(Link link) {
    return Optional.ofNullable(sources.get(link.name()));
  }

  /** The expression, with Java in place of each reference such as [row1.doc:/shop/@name]. */
  String translate(String expression) {
    return REFERENCE
        .matcher(expression)
        .replaceAll(match -> {
          Source source = sources.get(match.group(1));
          if (source == null) {
            return Matcher.quoteReplacement(match.group());
          }
          String place =
              source.link().equals(main) ? "mainPlace" : match.group(1) + "." + match.group(2);
          return Matcher.quoteReplacement(value(source, place, match.group(3)));
        });
  }

  /** Java for the places of these loops in the document of a row. */
  static String places(Source source, String row, List<XmlMapNode> loops) {
    return "%s.places(%s.%s, new String[] {%s})"
        .formatted(
            source.loopsField(),
            row,
            source.document().name(),
            loops.stream()
                .map(loop ->
                    Code.literal(loop.path() + (loop.settings().flag("optional") ? "?" : "")))
                .collect(joining(", ")));
  }

  /** Each of the lookup's rows stands for one loop node, and holds its place in the column. */
  DocumentLookup lookup(Source source) {
    Link link = source.link();
    String column = source.document().name();
    String method = "flatten_" + link.name();
    Code code = java.members().blank().open("List %s(List documentRows) throws Exception", method);
    code.line("List flatRows = new ArrayList();").open("for (Object eachRow : documentRows)");
    code.line("%s documentRow = (%1$s) eachRow;", java.type(link));
    code.open(
        "for (Object eachPlace : %s)",
        places(source, "documentRow", source.document().loops().stream().limit(1).toList()));
    java.copy(code, "documentRow", link.schema(), link);
    code.line("%s.%s = eachPlace;", link.name(), column).line("flatRows.add(%s);", link.name());
    code.close().close().line("return flatRows;").close();
    return new DocumentLookup(
        method,
        source.document().children().stream()
            .flatMap(XmlMapNode::all)
            .filter(node -> !node.expression().isEmpty())
            .map(node ->
                new DocumentLookup.Key(
                    value(source, "lookupRow." + column, node.path()),
                    MapTables.java(translate(node.expression()), link.name()).java()))
            .toList());
  }

  private void declare(Source source) {
    sources.put(source.link().name(), source);
    java.fields()
        .line(
            "final XmlLoops %s = new XmlLoops(%s);",
            source.loopsField(),
            Code.literal(source.link().name() + "." + source.document().name()));
    for (XmlMapNode node : source.document().all().filter(XmlMapNode::isNamespace).toList()) {
      java.constructor()
          .line(
              "%s.namespace(%s, %s);",
              source.loopsField(),
              Code.literal(node.prefix()),
              Code.literal(node.settings().text("defaultValue")));
    }
  }

  private static String value(Source source, String place, String stated) {
    Optional<XmlMapNode> node =
        source
            .document()
            .all()
            .filter(each ->
                each.settings().text("xpath").endsWith(":" + stated) || each.path().equals(stated))
            .findFirst();
    String text =
        "%s.text(%s, %s)"
            .formatted(
                source.loopsField(),
                place,
                Code.literal(node.map(XmlMapNode::path).orElse(stated)));
    return node.map(XmlMapNode::column)
        .filter(column -> !ColumnJava.parse(column, text).equals(text))
        .map(column ->
            "(ColumnText.isEmpty(%s) ? (%s) %s : %s)"
                .formatted(
                    text,
                    column.javaType(),
                    ColumnJava.fallback(column),
                    ColumnJava.parse(column, text)))
        .orElse(text);
  }
}
