package dev.etl2hop.talend.component.document;

import dev.etl2hop.talend.component.Conversion;
import dev.etl2hop.talend.component.TalendClass;
import dev.etl2hop.talend.java.ColumnJava;
import dev.etl2hop.talend.java.JavaExpression;
import dev.etl2hop.talend.model.Column;
import dev.etl2hop.talend.model.Settings;
import dev.etl2hop.talend.model.TalendType;

/** The Java with which components read a column through the runtime's XmlRecords. */
public final class XPathJava {
  private XPathJava() {}

  public static void declare(TalendClass java) {
    java.fields().line("final XmlRecords xmlRecords = new XmlRecords();");
  }

  public static String query(Settings mapping) {
    return JavaExpression.of(mapping.text("QUERY")).java();
  }

  /** A missing or empty node gives the column's default, and one that is marked nil gives null. */
  public static String value(Conversion conversion, Column column, String query) {
    String fallback = ColumnJava.fallback(column);
    if (column.type() == TalendType.STRING) {
      return "xmlRecords.string(%s, %s)".formatted(query, fallback);
    }
    boolean plain = !column.nullable() || fallback.equals("null");
    return "xmlRecords.has(%s) ? %s : %s"
        .formatted(
            query,
            Records.parse(conversion, column, "xmlRecords.text"),
            plain
                ? fallback
                : "xmlRecords.nil ? null : (%s) (%s)".formatted(column.javaType(), fallback));
  }
}
