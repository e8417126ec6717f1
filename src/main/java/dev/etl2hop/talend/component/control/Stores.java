package dev.etl2hop.talend.component.control;

import static java.util.stream.Collectors.joining;

import dev.etl2hop.hop.java.Code;
import dev.etl2hop.hop.java.Phase;
import dev.etl2hop.report.CannotConvert;
import dev.etl2hop.report.FindingKind;
import dev.etl2hop.talend.component.Conversion;
import dev.etl2hop.talend.component.TalendClass;
import dev.etl2hop.talend.java.ColumnJava;
import dev.etl2hop.talend.model.Column;
import dev.etl2hop.talend.model.Link;
import dev.etl2hop.talend.model.Node;
import dev.etl2hop.talend.model.Schema;
import dev.etl2hop.talend.model.Settings;
import dev.etl2hop.talend.model.TalendType;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The components that keep rows in memory, for a later subjob or for the parent job. */
final class Stores {
  static final FindingKind NO_HASH =
      FindingKind.manual(
          "hash-not-linked",
          "It is linked with no tHashOutput of this job.",
          "Link it in Talend and convert again.");

  private Stores() {}

  static void hashOutput(Conversion conversion) {
    Link input = conversion.input();
    Node origin = origin(conversion);
    OnceOrPerRow work = OnceOrPerRow.of(conversion);
    String store = Code.literal(origin.name());
    if (origin.equals(conversion.node())) {
      Settings settings = conversion.settings();
      work.java()
          .in(Phase.BEGIN)
          .line(
              "HashStore.create(jobRun, %s, %b, %b);",
              store,
              settings.flag("APPEND", true),
              settings.text("KEYS_MANAGEMENT").equals("KEEP_FIRST"));
    }
    List<Column> columns = input.schema().columns();
    work.code()
        .line(
            "HashStore.add(jobRun, %s, new Object[] {%s},\n    new Object[] {%s});",
            store,
            values(input, columns.stream().filter(Column::key)),
            values(input, columns.stream()));
    work.java().count(work.code(), "NB_LINE");
    work.finish();
  }

  static void hashInput(Conversion conversion) {
    Node origin = origin(conversion);
    TalendClass java = conversion.java();
    Schema schema = conversion.schema();
    String store = Code.literal(origin.name());
    Code code =
        java.in(Phase.PRODUCE).open("for (Object storedRow : HashStore.rows(jobRun, %s))", store);
    code.line("Object[] storedValues = (Object[]) storedRow;");
    code.line("%s hashRow = new %1$s();", java.type("hash", schema.columns()));
    List<Column> stored = origin.schema().columns();
    for (int index = 0; index < Math.min(stored.size(), schema.columns().size()); index++) {
      code.line(
          "if (storedValues.length > %d) hashRow.%s = (%s) storedValues[%1$d];",
          index, schema.columns().get(index).name(), stored.get(index).type().javaType(true));
    }
    java.count(code, "NB_LINE");
    java.forward(code, "hashRow", schema, conversion.outputs());
    code.close();
    if (conversion.settings().flag("RELEASE_CACHE")) {
      java.in(Phase.END).line("HashStore.release(jobRun, %s);", store);
    }
    java.finish();
  }

  static void bufferOutput(Conversion conversion) {
    Link input = conversion.input();
    OnceOrPerRow work = OnceOrPerRow.of(conversion);
    String texts =
        conversion.schema().columns().stream()
            .map(column -> {
              String value = input.name() + "." + column.name();
              return column.type() == TalendType.LIST
                  ? "ParserUtils.parseTo_String(" + value + ", \",\")"
                  : ColumnJava.print(column, value, Optional.empty());
            })
            .collect(joining(",\n    "));
    work.code().line("globalBuffer.add(new String[] {\n    %s});", texts);
    work.finish();
  }

  static void bufferInput(Conversion conversion) {
    TalendClass java = conversion.java();
    sendTexts(conversion, java, java.in(Phase.PRODUCE), "globalBuffer");
    java.finish();
  }

  /** Generates a row for each String[] of a list. */
  static void sendTexts(Conversion conversion, TalendClass java, Code code, String list) {
    Schema schema = conversion.schema();
    code.open("for (Object bufferedRow : %s.toArray())", list)
        .line("String[] rowTexts = (String[]) bufferedRow;");
    code.line("%s bufferRow = new %1$s();", java.type("buffer", schema.columns()));
    for (int index = 0; index < schema.columns().size(); index++) {
      Column column = schema.columns().get(index);
      String text = "rowTexts[" + index + "]";
      code.line(
          "if (rowTexts.length > %d) bufferRow.%s = %s;",
          index,
          column.name(),
          column.type() == TalendType.LIST
              ? "ParserUtils.parseTo_List(" + text + ", \",\")"
              : ColumnJava.parse(column, text, ColumnJava.Separators.of(conversion.settings())));
    }
    java.count(code, "NB_LINE");
    java.forward(code, "bufferRow", schema, conversion.outputs());
    code.close();
  }

  private static String values(Link link, Stream<Column> columns) {
    return columns.map(column -> link.name() + "." + column.name()).collect(joining(", "));
  }

  /** The tHashOutput that starts the store, at the end of a chain of links. */
  private static Node origin(Conversion conversion) {
    Node node = conversion.node();
    Set<String> seen = new HashSet<>();
    while (node.settings().flag("LINK_WITH", node.type().equals("tHashInput"))
        || !node.type().equals("tHashOutput")) {
      node =
          conversion
              .plan()
              .graph()
              .find(node.settings().text("LIST"))
              .filter(next -> seen.add(next.name()))
              .orElseThrow(() -> new CannotConvert(NO_HASH.with()));
    }
    return node;
  }
}
