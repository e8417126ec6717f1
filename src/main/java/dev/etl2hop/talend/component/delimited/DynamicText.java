package dev.etl2hop.talend.component.delimited;

import dev.etl2hop.hop.java.Code;
import dev.etl2hop.report.FindingKind;
import dev.etl2hop.talend.component.Conversion;
import dev.etl2hop.talend.java.ColumnJava;
import dev.etl2hop.talend.model.Column;
import dev.etl2hop.talend.model.TalendType;
import java.util.List;
import java.util.stream.Collectors;

/** Java that prints the real columns of a dynamic one. */
public final class DynamicText {
  static final FindingKind DRIVERS_TEXT =
      FindingKind.partial(
          "dynamic-column-text",
          "It prints a dynamic column's names and values as the database driver gives them, which for some types is not Talend's text.",
          "Compare one real result with Talend's.");

  private DynamicText() {}

  /** For a component that prints each of its dynamic columns with {@link #print}. */
  public static void declare(Conversion conversion) {
    if (conversion.node().hasDynamicColumn()) {
      conversion.carryDynamicColumns();
      conversion.outcome().add(DRIVERS_TEXT.with());
    }
  }

  /** A statement that adds the values to a DelimitedLine. */
  public static String print(Column column, String value, String line) {
    return "DynamicColumns.print(%s, %s, %s);".formatted(value, ColumnJava.pattern(column), line);
  }

  /** Java for the List of the names of all of a row's columns. */
  static String names(List<Column> columns, String row) {
    return columns.stream()
        .map(column ->
            column.type() == TalendType.DYNAMIC
                ? row + "." + column.name()
                : Code.literal(column.name()))
        .collect(Collectors.joining(", ", "DynamicColumns.names(new Object[] {", "})"));
  }
}
