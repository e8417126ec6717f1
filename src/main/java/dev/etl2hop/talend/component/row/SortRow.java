package dev.etl2hop.talend.component.row;

import static dev.etl2hop.hop.model.Tag.each;
import static dev.etl2hop.hop.model.Tag.tag;

import dev.etl2hop.hop.java.Code;
import dev.etl2hop.hop.java.Phase;
import dev.etl2hop.hop.model.Tag;
import dev.etl2hop.report.FindingKind;
import dev.etl2hop.talend.component.Conversion;
import dev.etl2hop.talend.component.TalendClass;
import dev.etl2hop.talend.java.ColumnJava;
import dev.etl2hop.talend.model.Column;
import dev.etl2hop.talend.model.Schema;
import dev.etl2hop.talend.model.Settings;
import dev.etl2hop.talend.model.TalendType;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** tSortRow. Rows that compare as equal keep their order, so the sort stays in memory. */
public final class SortRow {
  static final FindingKind IN_MEMORY =
      FindingKind.note(
          "sort-in-memory",
          "It sorts in memory, where Talend sorted on disk: give Hop enough heap.");

  private record Criterion(Column column, String kind, boolean ascending) {
    /** Whether Talend compares the values themselves, and not how they print. */
    boolean byValue() {
      return !kind.equals("alpha") || column.type() == TalendType.STRING;
    }

    boolean possible() {
      return switch (kind) {
        case "alpha" -> true;
        case "num" ->
            column.type() != TalendType.STRING && column.type().fieldType().isComparable();
        default -> column.type() == TalendType.DATE;
      };
    }
  }

  private SortRow() {}

  public static void convert(Conversion conversion) {
    Schema input = conversion.input().schema();
    Map<String, Criterion> criteria = new LinkedHashMap<>();
    for (Settings row : conversion.settings().table("CRITERIA")) {
      Column column = input.required(row.text("COLNAME"));
      criteria.putIfAbsent(
          column.name(), new Criterion(column, row.text("SORT"), row.text("ORDER").equals("asc")));
    }
    if (conversion.settings().flag("EXTERNAL")) {
      conversion.outcome().add(IN_MEMORY.with());
    }
    if (conversion.mayBeNative()
        && conversion.keepsLayout()
        && !criteria.isEmpty()
        && criteria.values().stream().allMatch(SortRow::isNative)) {
      addNative(conversion, input, List.copyOf(criteria.values()));
    } else {
      addJava(conversion, input, List.copyOf(criteria.values()));
    }
  }

  /**
   * Talend ends a comparison at decimals that differ only in scale; Hop goes on to the next key.
   */
  private static boolean isNative(Criterion criterion) {
    TalendType type = criterion.column().type();
    return criterion.possible()
        && criterion.byValue()
        && (type == TalendType.STRING || type == TalendType.DATE || type.isWholeNumber());
  }

  private static void addNative(Conversion conversion, Schema input, List<Criterion> criteria) {
    conversion.holdsRows();
    if (criteria.stream().anyMatch(criterion -> criterion.column().type() == TalendType.STRING)) {
      conversion.outcome().needsEmptyStrings();
    }
    Tag keys =
        each(
            "fields",
            criteria,
            key ->
                tag(
                    "field",
                    tag("name", input.fieldName(key.column())),
                    tag("ascending", key.ascending())));
    conversion.hop().then("", "SortRows", input.fields(), keys);
  }

  private static void addJava(Conversion conversion, Schema input, List<Criterion> criteria) {
    TalendClass java = conversion.java();
    java.holdRows();
    String row = java.input();
    String type = java.type(conversion.input());
    java.fields().line("List heldRows;");
    java.in(Phase.BEGIN).line("heldRows = new ArrayList();");
    java.in(Phase.ROW).line("heldRows.add(%s);", row);
    java.count(java.in(Phase.ROW), "NB_LINE");
    Code end = java.in(Phase.END).line("Collections.sort(heldRows, new RowOrder());");
    end.open("for (Object heldRow : heldRows)").line("%s = (%s) heldRow;", row, type);
    java.forward(end, row, input, conversion.outputs());
    end.close();
    Code order = java.members().open("class RowOrder implements Comparator");
    order.open("public int compare(Object first, Object second)");
    order.line("%s one = (%1$s) first;", type).line("%s other = (%1$s) second;", type);
    for (Criterion criterion : criteria) {
      if (!criterion.possible()) {
        String message =
            "Bad sort criteria: couldn't sort column \"%s\" as %s."
                .formatted(criterion.column().name(), criterion.kind());
        java.in(Phase.BEGIN).line("if (true) throw new Exception(%s);", Code.literal(message));
        continue;
      }
      String one = key(criterion, criterion.ascending() ? "one" : "other");
      String other = key(criterion, criterion.ascending() ? "other" : "one");
      order.open("if (!Objects.equals(%s, %s))", one, other);
      order.line("return Ordering.nullsFirst(%s, %s);", one, other).close();
    }
    order.line("return 0;").close().close();
    java.finish();
  }

  private static String key(Criterion criterion, String row) {
    Column column = criterion.column();
    String value = row + "." + column.name();
    if (criterion.byValue()) {
      return value;
    }
    return column.type() == TalendType.DATE
        ? "String.valueOf(FormatterUtils.format_Date(%s, %s))"
            .formatted(value, ColumnJava.pattern(column))
        : "String.valueOf(ColumnText.ofAny(%s))".formatted(value);
  }
}
