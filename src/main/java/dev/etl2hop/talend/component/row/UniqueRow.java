package dev.etl2hop.talend.component.row;

import static dev.etl2hop.hop.model.Tag.tag;

import dev.etl2hop.hop.java.Code;
import dev.etl2hop.hop.java.Phase;
import dev.etl2hop.hop.model.ErrorHandling;
import dev.etl2hop.hop.model.Field;
import dev.etl2hop.hop.model.FieldType;
import dev.etl2hop.hop.model.RowHop;
import dev.etl2hop.hop.model.Tag;
import dev.etl2hop.hop.model.UniqueNames;
import dev.etl2hop.talend.component.Conversion;
import dev.etl2hop.talend.component.Fragment;
import dev.etl2hop.talend.component.Reshape;
import dev.etl2hop.talend.component.TalendClass;
import dev.etl2hop.talend.java.ColumnJava;
import dev.etl2hop.talend.model.Column;
import dev.etl2hop.talend.model.Link;
import dev.etl2hop.talend.model.Schema;
import dev.etl2hop.talend.model.Settings;
import dev.etl2hop.talend.model.TalendType;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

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
    List<Column> lowered = new ArrayList<>();
    boolean comparesAlike = true;
    for (int index = 0; index < Math.min(columns.size(), table.size()); index++) {
      Column column = columns.get(index);
      if (table.get(index).flag("KEY_ATTRIBUTE")) {
        String value = conversion.input().name() + "." + column.name();
        String key = value;
        if (column.type() == TalendType.STRING && !table.get(index).flag("CASE_SENSITIVE")) {
          key = "%s == null ? null : %1$s.toLowerCase()".formatted(value);
          lowered.add(column);
        } else if (column.type() == TalendType.BIG_DECIMAL
            && settings.flag("CHANGE_HASH_AND_EQUALS_FOR_BIGDECIMAL")) {
          key = ColumnJava.withoutScale(value);
          comparesAlike = false;
        }
        comparesAlike &= column.type().fieldType().isComparable();
        keys.add(column);
        values.add(key);
      }
    }
    List<Link> duplicates = conversion.outputs("DUPLICATE");
    if (comparesAlike
        && !keys.isEmpty()
        && duplicates.size() < 2
        && (duplicates.isEmpty() || !settings.flag("ONLY_ONCE_EACH_DUPLICATED_KEY"))
        && conversion.mayBeNative()
        && conversion.keepsLayout()) {
      addNative(conversion, keys, lowered);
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

  /** Hop's own tells cases apart, so such a key is compared by a copy in lower case. */
  private static void addNative(Conversion conversion, List<Column> keys, List<Column> lowered) {
    Schema schema = conversion.schema();
    UniqueNames names = new UniqueNames();
    schema.fields().forEach(field -> names.claim(field.name()));
    List<Field> fields = new ArrayList<>(schema.fields());
    List<Tag> copies = new ArrayList<>();
    List<Tag> compared = new ArrayList<>();
    for (Column key : keys) {
      String field = schema.fieldName(key);
      if (lowered.contains(key)) {
        String copy = names.claim(field + " in lower case");
        fields.add(new Field(copy, FieldType.STRING));
        copies.add(
            tag(
                "field",
                tag("in_stream_name", field),
                tag("out_stream_name", copy),
                tag("lower_upper", "lower")));
        field = copy;
      }
      compared.add(tag("field", tag("name", field)));
    }
    Fragment fragment = conversion.hop();
    if (!copies.isEmpty()) {
      fragment.then("keys", "StringOperations", fields, tag("fields", copies));
    }
    String unique =
        fragment.then(
            "",
            "UniqueRowsByHashSet",
            fields,
            tag("fields", compared),
            tag("reject_duplicate_row", !conversion.outputs("DUPLICATE").isEmpty()));
    ErrorHandling repeated = new ErrorHandling(unique, "", "");
    for (Link link : conversion.outputs()) {
      boolean duplicate = link.connector().equals("DUPLICATE");
      if (copies.isEmpty() && duplicate) {
        fragment.emitErrors(link, repeated);
      } else if (copies.isEmpty()) {
        fragment.emit(link, unique);
      } else {
        Optional<String> before = Optional.of(unique).filter(_ -> !duplicate);
        String select =
            Reshape.add(
                fragment,
                link.name(),
                before,
                fields,
                schema.fields(),
                Reshape.byName(schema, schema));
        fragment.emit(link, select);
        if (duplicate) {
          fragment.hop(unique, select, RowHop.Kind.ERROR);
          fragment.handleErrors(repeated);
        }
      }
    }
  }
}
