package dev.etl2hop.talend.component.regroup;

import dev.etl2hop.hop.java.Code;
import dev.etl2hop.hop.java.Phase;
import dev.etl2hop.talend.component.Conversion;
import dev.etl2hop.talend.component.TalendClass;
import dev.etl2hop.talend.java.ColumnJava;
import dev.etl2hop.talend.model.Column;
import dev.etl2hop.talend.model.Schema;
import dev.etl2hop.talend.model.TalendType;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * Generates a class that gathers rows in groups. A converter fills in the three parts, in which the
 * group is rowGroup, its first row rowGroup.firstRow, and the row that it gives resultRow.
 */
final class GroupCode {
  /** The fields of a group. */
  final Code state = new Code();

  /** Adds the current row to its group. */
  final Code add = new Code();

  /** Fills the group's row. */
  final Code result = new Code();

  final String row;

  private final Conversion conversion;
  private final TalendClass java;

  GroupCode(Conversion conversion) {
    this.conversion = conversion;
    java = conversion.java();
    row = java.input();
  }

  /** Java for an array of a row's values. */
  static String values(String row, List<Column> columns) {
    return columns.stream()
        .map(column -> row + "." + column.name())
        .collect(Collectors.joining(", ", "new Object[] {", "}"));
  }

  /** Java for a value's text as Talend appends it, which is null for a null. */
  static String text(Column column, String value) {
    if (column.type() == TalendType.DATE && !column.pattern().isBlank()) {
      return ColumnJava.print(column, value, Optional.empty());
    }
    return column.type() == TalendType.STRING ? value : "ColumnText.ofAny(" + value + ")";
  }

  /** The groups go out after the last row. */
  void finishHashed(List<Column> keys) {
    java.holdRows();
    java.fields().line("GroupTree allGroups;");
    java.in(Phase.BEGIN).line("allGroups = new GroupTree();");
    Code code =
        java.in(Phase.ROW).line("GroupTree groupLeaf = allGroups.leaf(%s);", values(row, keys));
    code.line("if (groupLeaf.group == null) groupLeaf.group = new RowGroup(%s);", row);
    code.line("RowGroup rowGroup = (RowGroup) groupLeaf.group;").add(add);
    Code end = java.in(Phase.END).line("List finishedGroups = allGroups.groups();");
    java.put(end, "NB_LINE", "finishedGroups.size()");
    end.open("for (Object eachGroup : finishedGroups)")
        .line("sendGroup((RowGroup) eachGroup);")
        .close();
    finish(new Code());
  }

  /**
   * A group goes out when the next starts. The last goes out with row number ROW_COUNT, or never.
   */
  void finishSorted(List<Column> keys) {
    java.fields().line("RowGroup rowGroup;").line("RowKey lastKey;").line("int rowNumber;");
    java.in(Phase.BEGIN).line("rowGroup = null;").line("lastKey = null;").line("rowNumber = 0;");
    Code code = java.in(Phase.ROW).line("RowKey groupKey = new RowKey(%s);", values(row, keys));
    code.line("RowGroup earlierGroup = rowGroup;");
    code.line("if (!groupKey.equals(lastKey)) rowGroup = new RowGroup(%s);", row);
    code.line("lastKey = groupKey;").add(add);
    code.line("boolean lastRow = ++rowNumber == (%s);", java.expression("ROW_COUNT", "0"));
    code.line("if (earlierGroup != null && earlierGroup != rowGroup) sendGroup(earlierGroup);");
    code.line("if (lastRow) sendGroup(rowGroup);");
    Code count = new Code();
    java.count(count, "NB_LINE");
    finish(count);
  }

  private void finish(Code count) {
    Schema output = conversion.schema();
    String inputType = java.type(conversion.input());
    Code code = java.members().open("class RowGroup").line("%s firstRow;", inputType).add(state);
    code.blank().open("RowGroup(%s first)", inputType).line("firstRow = first;").close().close();
    code.blank().open("void sendGroup(RowGroup rowGroup) throws Exception");
    code.line("%s resultRow = new %1$s();", java.type("result", output.columns()))
        .add(result)
        .add(count);
    java.forward(code, "resultRow", output, conversion.outputs());
    code.close();
    java.finish();
  }
}
