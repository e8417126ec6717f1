package dev.etl2hop.talend.component.row;

import static dev.etl2hop.hop.model.Tag.each;
import static dev.etl2hop.hop.model.Tag.tag;

import dev.etl2hop.hop.java.Code;
import dev.etl2hop.hop.java.Phase;
import dev.etl2hop.hop.model.Tag;
import dev.etl2hop.talend.component.Conversion;
import dev.etl2hop.talend.component.TalendClass;
import dev.etl2hop.talend.java.ColumnJava;
import dev.etl2hop.talend.model.Column;
import dev.etl2hop.talend.model.Link;
import dev.etl2hop.talend.model.Schema;
import dev.etl2hop.talend.model.Settings;
import dev.etl2hop.talend.model.TalendType;
import java.util.ArrayList;
import java.util.List;

/** tUniqRow. */
final class UniqueRow {
  private UniqueRow() {}

  static void convert(Conversion conversion) {
    Schema input = conversion.input().schema();
    Settings settings = conversion.settings();
    List<Column> columns = conversion.schema().columns();
    List<Settings> table = settings.table("UNIQUE_KEY");
    List<Column> keys = new ArrayList<>();
    List<String> values = new ArrayList<>();
    boolean asTheyAre = true;
    for (int index = 0; index < Math.min(columns.size(), table.size()); index++) {
      Column column = columns.get(index);
      if (table.get(index).flag("KEY_ATTRIBUTE")) {
        String value = conversion.input().name() + "." + column.name();
        String key = value;
        if (column.type() == TalendType.STRING && !table.get(index).flag("CASE_SENSITIVE")) {
          key = "%s == null ? null : %1$s.toLowerCase()".formatted(value);
        } else if (column.type() == TalendType.BIG_DECIMAL
            && settings.flag("CHANGE_HASH_AND_EQUALS_FOR_BIGDECIMAL")) {
          key = ColumnJava.withoutScale(value);
        }
        asTheyAre &= key.equals(value) && column.type().printsAlikeInHop();
        keys.add(column);
        values.add(key);
      }
    }
    List<Link> duplicates = conversion.outputs("DUPLICATE");
    if (asTheyAre
        && !keys.isEmpty()
        && duplicates.isEmpty()
        && conversion.mayBeNative()
        && conversion.keepsLayout()) {
      Tag fields =
          each(
              "fields", keys, key -> tag("field", tag("name", conversion.schema().fieldName(key))));
      conversion.hop().then("", "UniqueRowsByHashSet", input.fields(), fields);
      return;
    }
    TalendClass java = conversion.java();
    String row = java.input();
    java.fields().line("Set seenKeys;");
    java.in(Phase.BEGIN).line("seenKeys = new HashSet();");
    Code code = java.in(Phase.ROW);
    code.line("RowKey rowKey = new RowKey(new Object[] {%s});", String.join(",\n    ", values));
    code.open("if (%s)", keys.isEmpty() ? "true" : "seenKeys.add(rowKey)");
    java.count(code, "NB_UNIQUES");
    java.forward(
        code,
        row,
        input,
        conversion.outputs().stream().filter(link -> !duplicates.contains(link)).toList());
    code.next("else");
    java.count(code, "NB_DUPLICATES");
    if (settings.flag("ONLY_ONCE_EACH_DUPLICATED_KEY")) {
      java.fields().line("Set repeatedKeys;");
      java.in(Phase.BEGIN).line("repeatedKeys = new HashSet();");
      code.line("if (!repeatedKeys.add(rowKey)) return;");
    }
    java.forward(code, row, input, duplicates);
    code.close();
    java.finish();
  }
}
