package dev.etl2hop.talend.component.document;

import static java.util.stream.Collectors.joining;

import dev.etl2hop.hop.java.Code;
import dev.etl2hop.hop.java.Phase;
import dev.etl2hop.talend.component.Conversion;
import dev.etl2hop.talend.component.TalendClass;
import dev.etl2hop.talend.model.Link;
import dev.etl2hop.talend.model.Settings;
import java.util.List;

/**
 * What tWriteXMLField and tWriteJSONField share: one document for each row, or run of like rows.
 */
public final class FieldWriter {
  private FieldWriter() {}

  /**
   * Generates the class, and finishes it.
   *
   * @param print statements that make the String documentText of fieldTree.document
   * @param keepsKeys whether the row gets the columns that it was grouped by
   */
  public static void write(
      Conversion conversion, TalendClass java, String setting, Code print, boolean keepsKeys) {
    String row = java.input();
    Link input = conversion.input();
    List<Settings> keys = conversion.settings().table("GROUPBYS");
    TreeJava tree = new TreeJava(java, "fieldTree", new DrawnTree(conversion, input, false).root());
    Code send =
        java.members()
            .blank()
            .open("void sendDocument(%s firstRow) throws Exception", java.type(input));
    send.add(print).line("fieldTree.restart();");
    java.count(send, "NB_LINE");
    for (Link link : conversion.outputs()) {
      send.line("%s = new %s();", java.row(link), java.type(link));
      for (Settings key : keepsKeys ? keys : List.<Settings>of()) {
        link.schema()
            .column(key.text("OUTPUT_COLUMN"))
            .ifPresent(column ->
                send.line(
                    "%s.%s = firstRow.%s;",
                    link.name(),
                    column.name(),
                    input.schema().required(key.text("INPUT_COLUMN")).name()));
      }
      String field = link.schema().required(conversion.settings().text(setting)).name();
      send.line("%s.%s = documentText;", link.name(), field).text(java.send(link));
    }
    send.close();
    java.in(Phase.BEGIN).line("fieldTree.restart();");
    Code code = java.in(Phase.ROW);
    if (keys.isEmpty()) {
      code.line("fieldTree.add(%s, 0);", tree.values("0")).line("sendDocument(%s);", row);
    } else {
      java.fields().line("%s groupRow;", java.type(input)).line("List groupKey;");
      java.in(Phase.BEGIN).line("groupKey = null;");
      code.line(
          "List rowKey = java.util.Arrays.asList(new Object[] {%s});",
          keys.stream()
              .map(key ->
                  DrawnTree.text(
                      conversion, input, input.schema().required(key.text("INPUT_COLUMN"))))
              .collect(joining(", ")));
      code.open("if (!rowKey.equals(groupKey))")
          .line("if (groupKey != null) sendDocument(groupRow);");
      code.line("groupKey = rowKey;").line("groupRow = %s;", row).close();
      code.line("fieldTree.add(%s, 0);", tree.values("0"));
      java.in(Phase.END).line("if (groupKey != null) sendDocument(groupRow);");
    }
    java.finish();
  }
}
