package dev.etl2hop.talend.component.xml;

import dev.etl2hop.hop.java.Code;
import dev.etl2hop.hop.java.Phase;
import dev.etl2hop.report.DataAccess;
import dev.etl2hop.talend.component.Conversion;
import dev.etl2hop.talend.component.TalendClass;
import dev.etl2hop.talend.component.task.Task;
import dev.etl2hop.talend.java.JavaExpression;
import dev.etl2hop.talend.model.Column;
import dev.etl2hop.talend.model.Settings;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** tRSSOutput. Each column is an element of an item, under its name in lower case. */
final class FeedWriter {
  private static final List<Map.Entry<String, String>> RSS =
      List.of(
          Map.entry("title", "TITLE"),
          Map.entry("description", "DESCRIPTION"),
          Map.entry("pubdate", "PUBDATE"),
          Map.entry("link", "LINK"));
  private static final List<Map.Entry<String, String>> ATOM =
      List.of(
          Map.entry("title", "aTITLE"),
          Map.entry("id", "aID"),
          Map.entry("updated", "aUPDATED"),
          Map.entry("link", "aLINK"),
          Map.entry("author/name", "aAUTHOR"));

  private FeedWriter() {}

  static void convert(Conversion conversion) {
    Settings settings = conversion.settings();
    boolean atom = settings.flag("ATOM");
    Task.refuse(atom && settings.flag("APPEND"), "appending to an Atom feed");
    conversion.outcome().writes(DataAccess.Kind.FILE, conversion.text().shown("FILENAME"));
    TalendClass java = conversion.java();
    String row = java.input();
    java.fields().line("FeedOutput feedOutput;");
    Code begin = java.in(Phase.BEGIN);
    begin.line(
        "feedOutput = new FeedOutput(%s, %b, %b);",
        java.file("FILENAME"), atom, settings.flag("APPEND"));
    for (Map.Entry<String, String> heading : atom ? ATOM : RSS) {
      begin.line(
          "feedOutput.heading(%s, %s);",
          Code.literal(heading.getKey()), java.text(heading.getValue(), "\"\""));
    }
    for (Settings element : settings.table("ELEMENTS")) {
      String value = element.text("ELEMENT_VALUE").strip();
      begin.line(
          "feedOutput.extra(%s, %s);",
          JavaExpression.of(element.text("ELEMENT_NAME")),
          JavaExpression.of(value.length() > 2 ? value : "null"));
    }
    Code code = java.in(Phase.ROW).line("feedOutput.startItem();");
    for (Column column : conversion.schema().columns()) {
      String name = Code.literal(column.name().toLowerCase(Locale.ROOT));
      String value = row + "." + conversion.input().schema().required(column.name()).name();
      code.text(
          switch (column.type()) {
            case STRING -> "feedOutput.text(%s, %s);".formatted(name, value);
            case DATE -> "feedOutput.date(%s, %s);".formatted(name, value);
            default -> "feedOutput.text(%s, NumberText.of(%s));".formatted(name, value);
          });
    }
    java.count(code, "NB_LINE");
    java.forward(code, row, conversion.input().schema(), conversion.outputs());
    java.in(Phase.END).line("feedOutput.save(%s);", java.text("ENCODING", "\"UTF-8\""));
    java.finish();
  }
}
