package dev.etl2hop.talend.component.xml;

import dev.etl2hop.hop.java.Code;
import dev.etl2hop.hop.java.Phase;
import dev.etl2hop.report.DataAccess;
import dev.etl2hop.report.FindingKind;
import dev.etl2hop.talend.component.Conversion;
import dev.etl2hop.talend.component.TalendClass;
import dev.etl2hop.talend.java.ColumnJava;
import dev.etl2hop.talend.java.JavaExpression;
import dev.etl2hop.talend.model.Column;
import dev.etl2hop.talend.model.Link;
import dev.etl2hop.talend.model.Schema;
import dev.etl2hop.talend.model.Settings;
import java.util.Optional;

/**
 * tXSLT and the validators. Hop's actions fail on an invalid file, where Talend goes on and gives
 * the verdict, and they resolve a stylesheet's includes from Hop's own folder.
 */
final class XmlChecks {
  static final FindingKind OLDER_SAXON =
      FindingKind.partial(
          "xslt-processor",
          "Hop runs the stylesheet with Saxon 8.7, which has no XSLT 3.0 and may format numbers otherwise than Talend's.",
          "Compare one result with Talend's, or put Talend's Saxon in place of Hop's in lib/core.");

  private XmlChecks() {}

  static void transform(Conversion conversion) {
    conversion.outcome().add(OLDER_SAXON.with());
    XmlReaders.noteLimits(conversion);
    Settings settings = conversion.settings();
    TalendClass java = conversion.java();
    Code code = mainPart(conversion, java);
    code.line(
        "Stylesheet xslStylesheet = new Stylesheet(%s);",
        source(conversion, java, "XSL", "XSLT_FILE"));
    for (Settings parameter : settings.table("PARAMS")) {
      code.line(
          "xslStylesheet.set(%s, %s);",
          JavaExpression.of(parameter.text("NAME", "\"\"")),
          JavaExpression.of(parameter.text("VALUE", "\"\"")));
    }
    String xml = source(conversion, java, "XML", "XML_FILE");
    if (settings.flag("OVERRIDE_OUTPUT")) {
      code.line("String resultText = xslStylesheet.text(%s);", xml);
    } else {
      conversion.outcome().writes(DataAccess.Kind.FILE, conversion.text().shown("OUTPUT_FILE"));
      code.line("xslStylesheet.run(%s, %s);", xml, java.file("OUTPUT_FILE"));
      String output = java.text("OUTPUT_FILE", "\"\"");
      java.put(code, "OUTPUT_FILEPATH", output + ".replaceFirst(\"/[^/]*$\", \"\")");
      java.put(code, "OUTPUT_FILENAME", output + ".replaceFirst(\".*/\", \"\")");
    }
    Optional<Link> input = conversion.optionalInput();
    for (Link link : conversion.outputs()) {
      java.copy(
          code,
          input.map(Link::name).orElse(""),
          input.map(Link::schema).orElse(Schema.EMPTY),
          link);
      if (settings.flag("OVERRIDE_OUTPUT")) {
        code.line(
            "%s.%s = resultText;",
            link.name(), link.schema().required(settings.text("OUTPUT_COL")).name());
      }
      code.text(java.send(link));
    }
    java.finish();
  }

  /** Java for a file, or for the column whose text takes its place. */
  private static String source(Conversion conversion, TalendClass java, String kind, String file) {
    if (conversion.settings().flag("OVERRIDE_INPUT_" + kind + "_FILE")) {
      Link input = conversion.input();
      String column = conversion.settings().text("INPUT_" + kind + "_FILE_COL");
      return input.name() + "." + input.schema().required(column).name();
    }
    conversion.outcome().reads(DataAccess.Kind.FILE, conversion.text().shown(file));
    return "TextSource.fileOrStream(transform, %s)".formatted(java.source(file));
  }

  static void schema(Conversion conversion) {
    TalendClass java = conversion.java();
    java.fields().line("final XmlValidation xmlValidation = new XmlValidation();");
    if (conversion.settings().text("MODE").equals("FLOW_MODE")) {
      columns(conversion, java);
      return;
    }
    Code code = mainPart(conversion, java).line("Object xmlFile = %s;", java.source("XMLFILE"));
    code.line("String ruleFile = %s;", java.text("XSDFILE", "\"\""));
    code.line("String xmlFaults = xmlValidation.againstSchema(xmlFile instanceof String");
    code.line("    ? (Object) XmlValidation.location(transform, (String) xmlFile) : xmlFile,");
    code.line("    XmlValidation.location(transform, ruleFile));");
    java.put(code, "XSD_ERROR_MESSAGE", "xmlFaults.isEmpty() ? \"null\" : xmlFaults");
    verdict(conversion, java, code);
  }

  static void documentType(Conversion conversion) {
    TalendClass java = conversion.java();
    Code code =
        mainPart(conversion, java).line("String xmlFile = %s;", java.text("XMLFILE", "\"\""));
    code.line("String ruleFile = %s;", java.text("DTDFILE", "\"\""));
    code.line(
        "String xmlFaults = new XmlValidation().againstDtd(XmlValidation.location(transform, xmlFile),");
    code.line("    ruleFile.isEmpty() ? null : XmlValidation.location(transform, ruleFile));");
    verdict(conversion, java, code);
  }

  private static void verdict(Conversion conversion, TalendClass java, Code code) {
    conversion.outcome().reads(DataAccess.Kind.FILE, conversion.text().shown("XMLFILE"));
    code.line("boolean isValid = xmlFaults.isEmpty();");
    code.line("String currentComponent = %s;", Code.literal(conversion.node().name()));
    code.line(
        "String verdictText = isValid ? %s : %s;",
        java.text("VALID_MESSAGE", "\"\""), java.text("INVALID_MESSAGE", "\"\""));
    java.put(code, "DIFFERENCE", "isValid ? \"1\" : \"0\"");
    java.put(code, "VALID", "Boolean.valueOf(isValid)");
    java.put(code, "ERROR_MESSAGE", "verdictText");
    if (conversion.settings().flag("PRINT")) {
      code.line("transform.logMinimal(isValid ? verdictText : verdictText + \"\\n\" + xmlFaults);");
    }
    for (Link link : conversion.outputs()) {
      code.line("%s = new %s();", java.row(link), java.type(link));
      for (Column column : link.schema().columns()) {
        String value =
            switch (column.name()) {
              case "xsdfile", "dtdfile" -> "ruleFile";
              case "xmlfile" -> "xmlFile.toString()";
              case "moment" -> "new Date()";
              case "job" -> "jobName";
              case "component" -> "currentComponent";
              case "validate" -> "isValid ? 1 : 0";
              case "message" -> "verdictText";
              default -> ColumnJava.fallback(column);
            };
        code.line("%s.%s = %s;", link.name(), column.name(), value);
      }
      code.text(java.send(link));
    }
    java.finish();
  }

  private static void columns(Conversion conversion, TalendClass java) {
    String row = java.input();
    Schema schema = conversion.input().schema();
    Code code = java.in(Phase.ROW).line("String xmlFaults;");
    for (Settings check : conversion.settings().table("MANUALTABLE")) {
      String column = schema.required(check.text("INPUT_COLUMN")).name();
      code.line(
          "xmlFaults = xmlValidation.againstSchema(\n    new java.io.ByteArrayInputStream(%s.%s.toString().getBytes(%s)),\n    XmlValidation.location(transform, %s));",
          row,
          column,
          java.text("ENCODING", "\"UTF-8\""),
          JavaExpression.of(check.text("XSD_FILE", "\"\"")));
      code.open("if (!xmlFaults.isEmpty())")
          .line("xmlFaults = %s + xmlFaults;", Code.literal(column + ":"));
      if (conversion.outputs("REJECT").isEmpty()) {
        code.line("transform.logBasic(xmlFaults);");
      }
      // Talend's rejected row has the faulty column alone.
      for (Link reject : conversion.outputs("REJECT")) {
        code.line("%s = new %s();", java.row(reject), java.type(reject));
        code.line("%s.%s = %s.%2$s;", reject.name(), column, row);
        code.line("%s.errorMessage = xmlFaults;", reject.name()).text(java.send(reject));
      }
      code.line("return;").close();
    }
    java.forward(code, row, schema, conversion.mainOutputs());
    java.finish();
  }

  private static Code mainPart(Conversion conversion, TalendClass java) {
    conversion.optionalInput().ifPresent(link -> java.input());
    return java.in(conversion.optionalInput().isPresent() ? Phase.ROW : Phase.PRODUCE);
  }
}
