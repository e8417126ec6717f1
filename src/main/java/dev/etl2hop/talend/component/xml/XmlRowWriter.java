package dev.etl2hop.talend.component.xml;

import static java.util.stream.Collectors.joining;

import dev.etl2hop.hop.java.Code;
import dev.etl2hop.hop.java.Phase;
import dev.etl2hop.report.DataAccess;
import dev.etl2hop.talend.component.Conversion;
import dev.etl2hop.talend.component.TalendClass;
import dev.etl2hop.talend.component.delimited.DelimitedComponents;
import dev.etl2hop.talend.component.document.DrawnTree;
import dev.etl2hop.talend.component.document.Records;
import dev.etl2hop.talend.java.JavaExpression;
import dev.etl2hop.talend.model.Column;
import dev.etl2hop.talend.model.Link;
import dev.etl2hop.talend.model.Settings;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** tFileOutputXML. Hop's XML Output has no groups or second root tag, and leaves out a null. */
final class XmlRowWriter {
  private XmlRowWriter() {}

  static void convert(Conversion conversion) {
    conversion.outcome().writes(DataAccess.Kind.FILE, conversion.text().shown("FILENAME"));
    Settings settings = conversion.settings();
    TalendClass java = conversion.java();
    String row = java.input();
    boolean documents = settings.flag("INPUT_IS_DOCUMENT");
    String encoding = java.text("ENCODING", DelimitedComponents.ENCODING);
    String roots =
        settings.table("ROOT_TAGS").stream()
            .map(tag -> JavaExpression.of(tag.text("TAG", "\"root\"")).java())
            .collect(joining(", "));
    java.fields().line("XmlRowOutput fileOutput;");
    Code begin = java.in(Phase.BEGIN);
    begin.line(
        "fileOutput = new XmlRowOutput(%s, new String[] {%s});",
        encoding, documents ? "" : roots.isEmpty() ? "\"root\"" : roots);
    Records.set(begin, "fileOutput.createFolder", settings.flag("CREATE", true), false);
    Records.set(begin, "fileOutput.deleteEmpty", settings.flag("DELETE_EMPTYFILE"), false);
    if (settings.flag("SPLIT") && !documents) {
      begin.line("fileOutput.splitEvery = %s;", java.expression("SPLIT_EVERY", "1000"));
    }
    begin.line("fileOutput.open(%s);", java.file("FILENAME"));
    Code code = java.in(Phase.ROW);
    if (documents) {
      java.fields()
          .line("final XmlParser xmlParser = new XmlParser();")
          .line("final XmlWriter xmlWriter = new XmlWriter();");
      begin.line("xmlWriter.pretty = true;").line("xmlWriter.blankLineAfterDeclaration = false;");
      begin.line("xmlParser.keepsTagPairs = true;");
      begin.line("xmlWriter.encoding = %s;", encoding);
      Records.set(begin, "xmlWriter.trim", settings.flag("TRIM"), false);
      String column = conversion.input().schema().required(settings.text("DOCUMENT_COL")).name();
      code.line("fileOutput.write(xmlWriter.file(xmlParser.parseDocument(%s.%s)));", row, column);
    } else {
      writeColumns(conversion, java, code);
    }
    code.line("fileOutput.endRow();");
    java.forward(code, row, conversion.input().schema(), conversion.outputs());
    java.in(Phase.END).line("fileOutput.finish();");
    java.after("NB_LINE", "fileOutput.rows");
    java.in(Phase.CLOSE).line("if (fileOutput != null) fileOutput.close();");
    java.finish();
  }

  private static void writeColumns(Conversion conversion, TalendClass java, Code code) {
    Settings settings = conversion.settings();
    List<Settings> mappings = settings.table("MAPPING");
    List<Column> columns = conversion.schema().columns();
    Map<Column, Settings> rest = new LinkedHashMap<>();
    for (int index = 0; index < columns.size(); index++) {
      rest.put(columns.get(index), index < mappings.size() ? mappings.get(index) : Settings.NONE);
    }
    for (Settings group :
        settings.flag("USE_DYNAMIC_GROUPING") ? settings.table("GROUP_BY") : List.<Settings>of()) {
      Column column = conversion.schema().required(group.text("COLUMN"));
      String tag = tag(column, Objects.requireNonNullElse(rest.remove(column), Settings.NONE));
      String name = JavaExpression.of(group.text("LABEL", "\"\"")).java();
      code.line("fileOutput.group(%s + %s);", tag, attribute(conversion, name, column));
    }
    code.line("String rowTag = %s;", java.text("ROW_TAG", "\"row\""));
    code.line("fileOutput.write(\"<\" + rowTag);");
    Code elements = new Code();
    rest.forEach((column, mapping) -> {
      String tag = tag(column, mapping);
      if (mapping.flag("AS_ATTRIBUTE")) {
        code.line("fileOutput.write(%s);", attribute(conversion, tag, column));
      } else {
        elements.line("fileOutput.element(%s, %s);", tag, text(conversion, column, true));
      }
    });
    if (elements.isEmpty()) {
      code.line("fileOutput.line(\"/>\");");
    } else {
      code.line("fileOutput.line(\">\");")
          .add(elements)
          .line("fileOutput.line(\"</\" + rowTag + \">\");");
    }
  }

  private static String tag(Column column, Settings mapping) {
    return mapping.flag("SCHEMA_COLUMN_NAME", true)
        ? Code.literal(column.name())
        : JavaExpression.of(mapping.text("LABEL", "\"label\"")).java();
  }

  private static String attribute(Conversion conversion, String name, Column column) {
    return "XmlRowOutput.attribute(%s, %s)".formatted(name, text(conversion, column, false));
  }

  /** Talend escapes no Object, so that such a column can hold markup. */
  private static String text(Conversion conversion, Column column, boolean inElement) {
    Link input = conversion.input();
    String text = DrawnTree.text(conversion, input, column);
    return switch (column.type()) {
      case OBJECT -> text;
      case DOCUMENT -> "XmlRowOutput.rootOf(" + text + ")";
      default -> "XmlRowOutput.escaped(%s, %b)".formatted(text, inElement);
    };
  }
}
