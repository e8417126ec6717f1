package dev.etl2hop.talend.component.match;

import static dev.etl2hop.hop.model.Tag.tag;

import dev.etl2hop.hop.java.Code;
import dev.etl2hop.hop.java.Phase;
import dev.etl2hop.hop.model.Field;
import dev.etl2hop.hop.model.RowHop;
import dev.etl2hop.hop.model.Tag;
import dev.etl2hop.hop.model.UniqueNames;
import dev.etl2hop.talend.component.Conversion;
import dev.etl2hop.talend.component.Fragment;
import dev.etl2hop.talend.component.Reshape;
import dev.etl2hop.talend.component.TalendClass;
import dev.etl2hop.talend.model.Column;
import dev.etl2hop.talend.model.Link;
import dev.etl2hop.talend.model.Schema;
import dev.etl2hop.talend.model.Settings;
import dev.etl2hop.talend.model.TalendType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** tJoin. The last of equal keys wins, and the main row's columns are copied by position. */
final class Join {
  private record Key(Column main, Column lookup) {}

  private final Conversion conversion;
  private final Schema input;
  private final Schema output;
  private final List<Key> keys = new ArrayList<>();
  private final Map<Column, Column> fromMain = new LinkedHashMap<>();
  private final Map<Column, Column> fromLookup = new LinkedHashMap<>();

  private Join(Conversion conversion, Optional<Lookup> lookup) {
    this.conversion = conversion;
    input = conversion.input().schema();
    output = conversion.schema();
    Settings settings = conversion.settings();
    lookup.ifPresent(found -> {
      settings
          .table("JOIN_KEY")
          .forEach(row ->
              keys.add(
                  new Key(
                      input.required(row.text("INPUT_COLUMN")),
                      found.column(row.text("LOOKUP_COLUMN")))));
      for (Settings row :
          settings.flag("USE_LOOKUP_COLS") ? settings.table("LOOKUP_COLS") : List.<Settings>of()) {
        output
            .column(row.text("OUTPUT_COLUMN"))
            .ifPresent(to -> fromLookup.putIfAbsent(to, found.column(row.text("LOOKUP_COLUMN"))));
      }
    });
    for (int index = 0;
        index < Math.min(input.columns().size(), output.columns().size());
        index++) {
      if (!fromLookup.containsKey(output.columns().get(index))) {
        fromMain.put(output.columns().get(index), input.columns().get(index));
      }
    }
  }

  static void convert(Conversion conversion) {
    Optional<Lookup> lookup = Lookup.find(conversion);
    Join join = new Join(conversion, lookup);
    if (lookup.isPresent() && join.isPlain()) {
      join.addNative(lookup.get().link());
    } else {
      join.addJava(lookup);
    }
  }

  private boolean isPlain() {
    return conversion.mayBeNative()
        && !conversion.settings().flag("USE_INNER_JOIN")
        && conversion.outputs().stream()
            .allMatch(link ->
                !link.connector().equals("REJECT")
                    && link.schema().fields().equals(output.fields()))
        && !keys.isEmpty()
        && !fromLookup.isEmpty()
        && keys.stream()
            .allMatch(key ->
                key.lookup().takesAsItIs(Optional.of(key.main()))
                    && (key.main().type() == TalendType.STRING
                        || key.main().type().isWholeNumber()))
        && fromLookup.keySet().stream().allMatch(to -> to.takesAsItIs(Optional.empty()))
        && output.columns().stream()
            .allMatch(to ->
                to.takesAsItIs(Optional.ofNullable(fromLookup.getOrDefault(to, fromMain.get(to)))));
  }

  private void addNative(Link link) {
    Schema schema = link.schema();
    List<Tag> entries = new ArrayList<>();
    for (Key key : keys) {
      if (key.main().type() == TalendType.STRING) {
        conversion.outcome().needsEmptyStrings();
      }
      entries.add(
          tag(
              "key",
              tag("name", input.fieldName(key.main())),
              tag("field", schema.fieldName(key.lookup()))));
    }
    List<Field> joined = new ArrayList<>(input.fields());
    UniqueNames names = new UniqueNames();
    joined.forEach(field -> names.claim(field.name()));
    Map<Column, String> sources = new HashMap<>();
    fromMain.forEach((to, from) -> sources.put(to, input.fieldName(from)));
    fromLookup.forEach((to, from) -> {
      Field field = new Field(names.claim(to.name()), to.type().fieldType());
      joined.add(field);
      sources.put(to, field.name());
      entries.add(
          tag(
              "value",
              tag("name", schema.fieldName(from)),
              tag("rename", field.name()),
              tag("type", field.type().code())));
    });
    Fragment fragment = conversion.hop();
    String name =
        fragment.then(
            "",
            "StreamLookup",
            joined,
            tag("from", conversion.sourceOf(link)),
            tag("lookup", entries));
    fragment.receive(link, name, RowHop.Kind.INFO);
    Reshape.add(
        fragment,
        "columns",
        Optional.of(name),
        joined,
        output.fields(),
        output.columns().stream().map(to -> Optional.ofNullable(sources.get(to))).toList());
  }

  private void addJava(Optional<Lookup> lookup) {
    TalendClass java = conversion.java();
    String row = java.input();
    Code code =
        java.in(Phase.ROW)
            .line("%s resultRow = new %1$s();", java.type("result", output.columns()));
    fromMain.forEach((to, from) -> code.line("resultRow.%s = %s.%s;", to.name(), row, from.name()));
    if (lookup.isPresent()) {
      String type = java.type(lookup.get().link());
      java.fields().line("LookupTable lookupTable;");
      java.in(Phase.LOAD).line("lookupTable = new LookupTable(\"UNIQUE_MATCH\");");
      lookup.get().load(java, "lookupTable.add(%s, lookupRow);".formatted(key("lookupRow")));
      code.line("%s wantedRow = new %1$s();", type);
      keys.forEach(
          key -> code.line("wantedRow.%s = %s.%s;", key.lookup().name(), row, key.main().name()));
      code.line("%s lookupRow = (%1$s) lookupTable.match(%s);", type, key("wantedRow"));
      code.open("if (lookupRow != null)");
      fromLookup.forEach(
          (to, from) -> code.line("resultRow.%s = lookupRow.%s;", to.name(), from.name()));
      if (conversion.settings().flag("USE_INNER_JOIN")) {
        code.next("else");
        java.forward(
            code,
            "resultRow",
            new Schema("", "FLOW", List.copyOf(fromMain.keySet())),
            conversion.outputs("REJECT"));
        code.line("return;");
      }
      code.close();
    }
    java.forward(code, "resultRow", output, conversion.mainOutputs());
    java.finish();
  }

  private String key(String row) {
    return keys.stream()
        .map(key -> row + "." + key.lookup().name())
        .collect(Collectors.joining(", ", "new Object[] {", "}"));
  }
}
