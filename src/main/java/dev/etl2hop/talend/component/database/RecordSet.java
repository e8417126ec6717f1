package dev.etl2hop.talend.component.database;

import dev.etl2hop.hop.java.Code;
import dev.etl2hop.hop.java.Phase;
import dev.etl2hop.talend.component.Conversion;
import dev.etl2hop.talend.component.TalendClass;
import dev.etl2hop.talend.java.ColumnJava;
import dev.etl2hop.talend.java.JavaExpression;
import dev.etl2hop.talend.model.Column;
import dev.etl2hop.talend.model.Link;
import dev.etl2hop.talend.model.Settings;
import dev.etl2hop.talend.model.TalendType;

/** tParseRecordSet: the rows of a result that a Row or SP component has left in a column. */
final class RecordSet {
  private RecordSet() {}

  static void convert(Conversion conversion) {
    Link input = conversion.input();
    TalendClass java = conversion.java();
    String row = java.input();
    Column source = input.schema().required(conversion.settings().text("RECORDSET_FIELD"));
    Code code =
        java.in(Phase.ROW)
            .line("java.sql.ResultSet recordSet = (java.sql.ResultSet) %s.%s;", row, source.name());
    code.line("String recordText;")
        .open("while (recordSet != null && !recordSet.isClosed() && recordSet.next())");
    java.count(code, "NB_LINE");
    for (Link link : conversion.outputs()) {
      java.copy(code, row, input.schema(), link);
      for (Settings attribute : conversion.settings().table("ATTRIBUTE_TABLE")) {
        link.schema()
            .column(attribute.text("SCHEMA_COLUMN"))
            .filter(column -> !attribute.text("VALUE").isBlank())
            .ifPresent(column ->
                parse(
                    code,
                    column,
                    JavaExpression.of(attribute.text("VALUE")),
                    link.name() + "." + column.name()));
      }
      code.text(java.send(link));
    }
    code.close();
    java.finish();
  }

  private static void parse(Code code, Column column, JavaExpression label, String target) {
    if (column.type() == TalendType.OBJECT) {
      code.line("%s = recordSet.getObject(%s);", target, label);
    } else if (column.type() == TalendType.DATE && column.pattern().isBlank()) {
      code.line("%s = SqlValues.plain(recordSet.getTimestamp(%s));", target, label);
    } else {
      code.line("recordText = recordSet.getString(%s);", label);
      code.open("if (recordText == null)").line("%s = %s;", target, ColumnJava.fallback(column));
      code.next("else")
          .line("%s = %s;", target, ColumnJava.parse(column, "recordText.trim()"))
          .close();
    }
  }
}
