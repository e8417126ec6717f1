package dev.etl2hop.talend.component.json;

import static java.util.stream.Collectors.joining;

import dev.etl2hop.hop.java.Code;
import dev.etl2hop.hop.java.Phase;
import dev.etl2hop.report.CannotConvert;
import dev.etl2hop.report.DataAccess;
import dev.etl2hop.report.FindingKind;
import dev.etl2hop.runtime.json.JsonQuery;
import dev.etl2hop.talend.component.Conversion;
import dev.etl2hop.talend.component.TalendClass;
import dev.etl2hop.talend.component.document.Records;
import dev.etl2hop.talend.component.document.XPathJava;
import dev.etl2hop.talend.component.task.Credentials;
import dev.etl2hop.talend.component.task.Task;
import dev.etl2hop.talend.java.ColumnJava;
import dev.etl2hop.talend.java.JavaExpression;
import dev.etl2hop.talend.model.Settings;
import dev.etl2hop.talend.model.TalendType;

/**
 * tExtractJSONFields and tFileInputJSON. Hop's JSON Input has no loop: it lines its queries'
 * matches up, so one missing key shifts a column. A class reads the records.
 */
final class JsonReaders {
  static final FindingKind UNKNOWN_PATH =
      FindingKind.manual(
          "json-path-unknown",
          "The JsonPath %s is faulty, or uses a script or operator that is not converted.",
          "Write the query with names, indexes, wildcards and comparisons, and convert again.");

  private final Conversion conversion;
  private final Settings settings;
  private final TalendClass java;
  private final Records records;

  private JsonReaders(Conversion conversion) {
    this.conversion = conversion;
    settings = conversion.settings();
    java = conversion.java();
    records = new Records(conversion, java);
  }

  static void extract(Conversion conversion) {
    new JsonReaders(conversion).extractRecords();
  }

  static void file(Conversion conversion) {
    new JsonReaders(conversion).fileRecords();
  }

  private void extractRecords() {
    if (settings.text("READ_BY").equals("JSONPATH")) {
      records.extract("JSONFIELD", openByJsonPath());
      records.loop(
          java.in(Phase.ROW), "jsonRecords.next()", byJsonPath("MAPPING_4_JSONPATH"), false);
    } else {
      records.extract("JSONFIELD", openByXPath());
      records.loop(java.in(Phase.ROW), "xmlRecords.next()", byXPath("MAPPING"), false);
    }
    java.finish();
  }

  private void fileRecords() {
    String mode = settings.text("READ_BY", settings.flag("READBYXPATH") ? "XPATH" : "");
    Code open = new Code();
    open.line(
        "String fieldText = JsonText.read(%s, %s);", source(), java.text("ENCODING", "\"UTF-8\""));
    Code fill;
    if (mode.equals("XPATH")) {
      open.line("xmlRecords.judgesByRecord = true;").add(openByXPath());
      fill = byXPath("MAPPINGXPATH");
    } else if (mode.equals("JSONPATH")) {
      open.add(openByJsonPath());
      fill = byJsonPath("MAPPING_JSONPATH");
    } else {
      open.line(
          "jsonRecords.openColumns(fieldText, new String[] {%s});",
          settings.table("MAPPING").stream()
              .filter(mapping -> !mapping.text("QUERY").isBlank())
              .map(mapping -> jsonPath(mapping.text("QUERY")))
              .collect(joining(", ")));
      fill = byJsonPath("MAPPING");
    }
    Code code = java.in(Phase.PRODUCE);
    Records.open(conversion, java, code, open);
    records.loop(
        code, mode.equals("XPATH") ? "xmlRecords.next()" : "jsonRecords.next()", fill, false);
    java.finish();
  }

  private String source() {
    if (settings.flag("USEURL")) {
      return "WebAddress.open(%s, null)"
          .formatted(Credentials.urlToRead(conversion, java, "URLPATH"));
    }
    conversion.outcome().reads(DataAccess.Kind.FILE, conversion.text().shown("FILENAME"));
    return "TextSource.open(transform, %s)".formatted(java.source("FILENAME"));
  }

  private Code openByJsonPath() {
    Task.differs(
        conversion,
        settings.text("JSON_PATH_VERSION").equals("0_8_0"),
        "JsonPath 0.8, and its queries are answered as in 2.1");
    Code code = new Code();
    Records.set(code, "jsonRecords.loopIsRoot", settings.flag("USE_LOOP_AS_ROOT", true), true);
    return code.line(
        "jsonRecords.open(fieldText, %s);", jsonPath(settings.text("JSON_LOOP_QUERY", "\"$\"")));
  }

  private Code byJsonPath(String table) {
    java.fields().line("final JsonRecords jsonRecords = new JsonRecords();");
    return records.fill(
        table,
        (column, mapping) -> {
          String query = jsonPath(mapping.text("QUERY"));
          return column.type() == TalendType.STRING
              ? "jsonRecords.string(%s, %s)".formatted(query, ColumnJava.fallback(column))
              : "jsonRecords.has(%s) ? %s : %s"
                  .formatted(
                      query,
                      Records.parse(conversion, column, "jsonRecords.text"),
                      ColumnJava.fallback(column));
        });
  }

  private static String jsonPath(String setting) {
    JavaExpression expression = JavaExpression.of(setting);
    try {
      expression.string().filter(path -> !path.isEmpty()).ifPresent(JsonQuery::new);
    } catch (IllegalArgumentException unknown) {
      throw new CannotConvert(UNKNOWN_PATH.with(expression.java()));
    }
    return expression.java();
  }

  private Code openByXPath() {
    XPathJava.declare(java);
    java.fields().line("final JsonAsXml jsonAsXml = new JsonAsXml();");
    return new Code()
        .line(
            "String loopQuery = jsonAsXml.read(fieldText, %s);",
            java.expression("LOOP_QUERY", "\"/\""))
        .line("xmlRecords.open(jsonAsXml.document, loopQuery);");
  }

  private Code byXPath(String table) {
    return records.fill(
        table,
        (column, mapping) -> {
          String query = XPathJava.query(mapping);
          boolean all = mapping.flag("ISARRAY");
          if (mapping.flag("NODECHECK")) {
            boolean whole = query.equals("\".\"") && settings.text("LOOP_QUERY").equals("\"/\"");
            return "jsonAsXml.json(xmlRecords.nodes(%s), %b, %b)".formatted(query, all, whole);
          } else if (!all) {
            return XPathJava.value(conversion, column, query);
          }
          String texts = "xmlRecords.texts(" + query + ")";
          return switch (column.type()) {
            case STRING -> "ColumnText.ofAny(" + texts + ")";
            case LIST, OBJECT -> texts;
            default -> ColumnJava.empty(column.type(), column.nullable());
          };
        });
  }
}
