package dev.etl2hop.talend.component.xml;

import dev.etl2hop.hop.java.Code;
import dev.etl2hop.hop.java.Phase;
import dev.etl2hop.report.DataAccess;
import dev.etl2hop.report.FindingKind;
import dev.etl2hop.talend.component.Conversion;
import dev.etl2hop.talend.component.TalendClass;
import dev.etl2hop.talend.component.delimited.DelimitedComponents;
import dev.etl2hop.talend.component.document.Records;
import dev.etl2hop.talend.component.document.XPathJava;
import dev.etl2hop.talend.component.task.Task;
import dev.etl2hop.talend.java.JavaExpression;
import dev.etl2hop.talend.model.Settings;
import dev.etl2hop.talend.model.TalendType;
import java.util.List;
import java.util.regex.Pattern;

/**
 * tFileInputXML and tExtractXMLField. Hop's Get data from XML cannot tell a missing node from an
 * empty one, and fails where Talend drops a row, so a class reads the records.
 */
final class XmlReaders {
  private static final Pattern PLAIN_LOOP = Pattern.compile("(/[\\w:-][\\w.:-]*)+");
  private static final Pattern WITHIN_RECORD =
      Pattern.compile("(\\.\\./)+@[\\w.:-]+|(?!/)(?!.*(\\.\\.|::)).*");

  static final FindingKind LIMITS =
      FindingKind.note(
          "xml-limits",
          "For safety, a DTD or external entity that the data names is not loaded, and elements may be nested 1,000 deep.");

  private XmlReaders() {}

  static void noteLimits(Conversion conversion) {
    conversion.outcome().add(LIMITS.with());
  }

  static void file(Conversion conversion) {
    conversion.outcome().reads(DataAccess.Kind.FILE, conversion.text().shown("FILENAME"));
    noteLimits(conversion);
    Settings settings = conversion.settings();
    TalendClass java = conversion.java();
    Records records = new Records(conversion, java);
    java.fields().line("XmlRecords xmlRecords;").line("java.io.InputStream fileBytes;");
    Code code = java.in(Phase.PRODUCE).line("xmlRecords = new XmlRecords();");
    boolean sax = settings.text("GENERATION_MODE").equals("SAX");
    boolean dropsPrefixes = settings.flag("IGNORE_NS") && !sax;
    if (settings.text("GENERATION_MODE").equals("Xerces")) {
      Task.refuse(settings.flag("USE_SEPARATOR"), "a separator between an element's texts");
      Task.differs(
          conversion,
          true,
          "the Xerces mode, and is read by the rules of Dom4j mode: an element with only children is empty, a nil one is null, and a computed 2 is 2.0");
    }
    code.line("xmlRecords.judgesByRecord = true;");
    Records.set(code, "xmlRecords.ignorePrefixes", dropsPrefixes, false);
    Records.set(code, "xmlRecords.parser.ignoreEntities", settings.flag("IGNORE_DTD"), false);
    String encoding = java.text("ENCODING", DelimitedComponents.ENCODING);
    Code open = new Code().line("Object fileName = %s;", java.source("FILENAME"));
    open.line("fileBytes = TextSource.open(transform, fileName);");
    // The component's encoding overrules the file's own, except in these two cases.
    open.line(
        "Object xmlSource = %s;",
        dropsPrefixes
            ? "fileBytes"
            : "fileName == fileBytes ? fileName : (Object) TextSource.reader(fileBytes, %s)"
                .formatted(encoding));
    String loop = java.expression("LOOP_QUERY", "\"/\"");
    if (sax && streams(conversion)) {
      open.line("xmlRecords.stream(xmlSource, %s);", loop);
    } else {
      open.line("xmlRecords.open(xmlRecords.parser.parse(xmlSource), %s);", loop);
    }
    Records.open(conversion, java, code, open);
    if (sax) {
      nextRecord(conversion, java);
    }
    records.loop(
        code,
        sax ? "nextRecord()" : "xmlRecords.next()",
        fill(conversion, records, encoding),
        true);
    java.in(Phase.CLOSE).line("if (fileBytes != null) fileBytes.close();");
    java.finish();
  }

  static void extract(Conversion conversion) {
    TalendClass java = conversion.java();
    Records records = new Records(conversion, java);
    XPathJava.declare(java);
    Records.set(
        java.constructor(),
        "xmlRecords.ignorePrefixes",
        conversion.settings().flag("IGNORE_NS"),
        false);
    boolean document =
        conversion.input().schema().required(conversion.settings().text("XMLFIELD")).type()
            == TalendType.DOCUMENT;
    if (!document) {
      noteLimits(conversion);
    }
    records.extract(
        "XMLFIELD",
        new Code()
            .line(
                "xmlRecords.open(xmlRecords.parser.%s(fieldText), %s);",
                document ? "parseDocument" : "parse", java.expression("LOOP_QUERY", "\"/\"")));
    records.loop(
        java.in(Phase.ROW), "xmlRecords.next()", fill(conversion, records, "\"UTF-8\""), true);
    java.finish();
  }

  /**
   * Whether each query stays within the record, or asks for an attribute of one of its ancestors.
   */
  private static boolean streams(Conversion conversion) {
    return conversion
            .text()
            .literal("LOOP_QUERY", "\"/\"")
            .filter(PLAIN_LOOP.asMatchPredicate())
            .isPresent()
        && queries(conversion).stream()
            .allMatch(query ->
                JavaExpression.of(query)
                    .string()
                    .filter(WITHIN_RECORD.asMatchPredicate())
                    .isPresent());
  }

  /** SAX mode skips a record in which no query finds anything, and meets faults as it goes. */
  private static void nextRecord(Conversion conversion, TalendClass java) {
    Code find = new Code().open("while (xmlRecords.next())");
    find.line(
        "if (xmlRecords.findsAny(new String[] {%s})) return true;",
        String.join(", ", queries(conversion)));
    Code code = java.members().blank().open("boolean nextRecord() throws Exception");
    Records.open(conversion, java, code, find.close());
    code.line("return false;").close();
  }

  private static List<String> queries(Conversion conversion) {
    return conversion.settings().table("MAPPING").stream()
        .filter(mapping -> !mapping.text("QUERY").isBlank())
        .map(XPathJava::query)
        .toList();
  }

  private static Code fill(Conversion conversion, Records records, String encoding) {
    return records.fill(
        "MAPPING",
        (column, mapping) -> {
          String query = XPathJava.query(mapping);
          if (column.type() == TalendType.DOCUMENT) {
            return "xmlRecords.document(%s, %s)".formatted(query, encoding);
          }
          return mapping.flag("NODECHECK")
              ? "xmlRecords.markup(" + query + ")"
              : XPathJava.value(conversion, column, query);
        });
  }
}
