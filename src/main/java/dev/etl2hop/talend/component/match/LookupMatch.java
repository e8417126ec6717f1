package dev.etl2hop.talend.component.match;

import dev.etl2hop.hop.java.Code;
import dev.etl2hop.hop.java.Phase;
import dev.etl2hop.talend.component.Conversion;
import dev.etl2hop.talend.component.TalendClass;
import dev.etl2hop.talend.java.ColumnJava;
import dev.etl2hop.talend.model.Column;
import dev.etl2hop.talend.model.Link;
import dev.etl2hop.talend.model.Schema;
import dev.etl2hop.talend.model.Settings;
import dev.etl2hop.talend.model.TalendType;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;

/** tIntervalMatch, tFuzzyMatch and tReplaceList, which compare each row with a whole lookup. */
final class LookupMatch {
  private final Conversion conversion;
  private final Settings settings;
  private final Schema input;
  private final Lookup lookup;
  private final TalendClass java;
  private final String row;
  private final Code code;

  private LookupMatch(Conversion conversion) {
    this.conversion = conversion;
    settings = conversion.settings();
    input = conversion.input().schema();
    lookup = Lookup.of(conversion);
    java = conversion.java();
    row = java.input();
    code = java.in(Phase.ROW);
  }

  static void interval(Conversion conversion) {
    new LookupMatch(conversion).matchIntervals();
  }

  static void fuzzy(Conversion conversion) {
    new LookupMatch(conversion).matchFuzzily();
  }

  static void replaceList(Conversion conversion) {
    new LookupMatch(conversion).replace();
  }

  private void matchIntervals() {
    Column main = input.required(settings.text("MAIN_COLUMN"));
    java.fields().line("Intervals allIntervals;");
    Code load = java.in(Phase.LOAD);
    load.line(
        "allIntervals = new Intervals(%b, %b);",
        settings.flag("LOOKUP_MIN_BOUNDS", true), settings.flag("LOOKUP_MAX_BOUNDS"));
    lookup.load(
        java,
        "allIntervals.add(%s, %s, lookupRow);"
            .formatted(
                bound(main, lookupValue("LOOKUP_MIN")), bound(main, lookupValue("LOOKUP_MAX"))));
    load.line(
        "allIntervals.sort(%b);",
        main.type() == TalendType.DATE
            || (main.type().hasPrimitive() && main.type().isNumber() && main.nullable()));
    code.line(
        "%s lookupRow = (%1$s) allIntervals.find(%s);",
        java.type(lookup.link()), bound(main, row + "." + main.name()));
    finish(link ->
        code.line(
            "if (lookupRow != null) %s.%s = %s;",
            link.name(), link.schema().required("LOOKUP").name(), lookupValue("LOOKUP_COLUMN")));
  }

  /** Talend compares a BigDecimal by its text. */
  private static String bound(Column main, String value) {
    return switch (main.type()) {
      case STRING, DATE -> value;
      case BYTE, SHORT, INTEGER, LONG, FLOAT, DOUBLE ->
          "ValueCasts.to(\"%s\", %s)".formatted(main.type().javaType(true), value);
      case BYTES -> "ColumnText.ofAny(" + value + ")";
      default -> "String.valueOf((Object) " + value + ")";
    };
  }

  private void matchFuzzily() {
    String method = settings.text("MATCHING_TYPE", "matchLevenshteinDistance");
    String value = row + "." + input.required(settings.text("MATCH")).name();
    String separator = java.expression("ITEMSEPARATOR", "\",\"");
    java.fields().line("FuzzyMatcher fuzzyMatcher;");
    java.in(Phase.LOAD)
        .line(
            "fuzzyMatcher = new FuzzyMatcher(%s, %b, %b);",
            Code.literal(method), settings.flag("CASE_SENSITIVE"), settings.flag("GET_UNIQUE"));
    lookup.load(java, "fuzzyMatcher.add(%s);".formatted(lookupValue("LOOKUP_COLUMN")));
    if (method.equals("matchLevenshteinDistance")) {
      code.line(
          "fuzzyMatcher.matchDistance(%s, %s, %s, %s);",
          value, java.expression("MIN", "0"), java.expression("MAX", "0"), separator);
    } else {
      code.line("fuzzyMatcher.matchSound(%s, %s);", value, separator);
    }
    finish(link -> {
      for (String name : List.of("VALUE", "MATCHING")) {
        Column column = link.schema().required(name);
        String found = "fuzzyMatcher." + name.toLowerCase(Locale.ROOT);
        code.line(
            "%s.%s = %s == null ? %s : %s;",
            link.name(), name, found, ColumnJava.fallback(column), ColumnJava.parse(column, found));
      }
    });
  }

  private void replace() {
    Column search = lookup.column(settings.text("LOOKUP_SEARCH_COLUMN"));
    Column replacement = lookup.column(settings.text("LOOKUP_REPLACEMENT_COLUMN"));
    java.fields().line("Replacements allReplacements;");
    java.in(Phase.LOAD)
        .line(
            "allReplacements = new Replacements(%b);", conversion.plan().project().isUpToTalend6());
    lookup.load(
        java,
        "allReplacements.add(lookupRow.%s, lookupRow.%s);"
            .formatted(search.name(), replacement.name()));
    List<Settings> options = settings.table("COLUMN_OPTIONS");
    for (int index = 0; index < Math.min(options.size(), input.columns().size()); index++) {
      Column column = input.columns().get(index);
      if (options.get(index).flag("REPLACE")
          && column.type() == search.type()
          && column.type() == replacement.type()) {
        String value = row + "." + column.name();
        String text =
            "allReplacements.apply(%s, %b)"
                .formatted(value, options.get(index).flag("CASE_INSENSITIVE"));
        code.line(
            "%s = %s;",
            value,
            switch (column.type()) {
              case STRING -> text;
              case DATE -> "%s == null ? null : new Date(%s)".formatted(value, text);
              default ->
                  "(%s) ValueCasts.to(\"%1$s\", %s)".formatted(column.type().javaType(true), text);
            });
      }
    }
    java.forward(code, row, input, conversion.outputs());
    java.finish();
  }

  private String lookupValue(String setting) {
    return "lookupRow." + lookup.column(settings.text(setting)).name();
  }

  private void finish(Consumer<Link> addedColumns) {
    java.count(code, "NB_LINE");
    for (Link link : conversion.outputs()) {
      java.copy(code, row, input, link);
      addedColumns.accept(link);
      code.text(java.send(link));
    }
    java.finish();
  }
}
