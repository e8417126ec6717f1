package dev.etl2hop.talend.component.json;

import dev.etl2hop.hop.java.Code;
import dev.etl2hop.hop.java.Phase;
import dev.etl2hop.report.DataAccess;
import dev.etl2hop.talend.component.Conversion;
import dev.etl2hop.talend.component.TalendClass;
import dev.etl2hop.talend.component.document.FieldWriter;
import dev.etl2hop.talend.component.document.Records;
import dev.etl2hop.talend.java.ColumnJava;
import dev.etl2hop.talend.model.Column;
import dev.etl2hop.talend.model.Settings;
import dev.etl2hop.talend.model.TalendType;
import java.util.Optional;

/** tFileOutputJSON and tWriteJSONField. */
final class JsonWriters {
  private JsonWriters() {}

  static void file(Conversion conversion) {
    conversion.outcome().writes(DataAccess.Kind.FILE, conversion.text().shown("FILENAME"));
    Settings settings = conversion.settings();
    TalendClass java = conversion.java();
    String row = java.input();
    boolean bare = settings.flag("GENERATE_JSON_ARRAY");
    java.fields().line("TextOutput fileOutput;");
    Code begin =
        java.in(Phase.BEGIN)
            .line("fileOutput = new TextOutput(%s);", java.text("ENCODING", "\"UTF-8\""));
    Records.set(begin, "fileOutput.createFolder", settings.flag("CREATE", true), false);
    begin.line(
        "fileOutput.header = %s;",
        bare
            ? "\"[\""
            : "\"{\" + JsonText.of(%s) + \":[\"".formatted(java.text("DATABLOCKNAME", "\"data\"")));
    begin.line("fileOutput.open(%s);", java.file("FILENAME"));
    // Talend's keys come in the order of a HashMap.
    Code code = java.in(Phase.ROW).line("java.util.Map jsonRow = new java.util.HashMap();");
    for (Column column : conversion.schema().columns()) {
      String value = row + "." + conversion.input().schema().required(column.name()).name();
      boolean text =
          column.type() == TalendType.CHARACTER
              || (column.type() == TalendType.DATE && !column.pattern().isBlank());
      code.line(
          "jsonRow.put(%s, %s);",
          Code.literal(column.name()),
          text ? ColumnJava.print(column, value, Optional.empty()) : value);
    }
    code.line("fileOutput.write((fileOutput.rows == 0 ? \"\" : \",\") + JsonText.row(jsonRow));");
    java.count(code, "NB_LINE");
    java.forward(code, row, conversion.input().schema(), conversion.outputs());
    java.in(Phase.END).line("fileOutput.write(\"%s\");", bare ? "]" : "]}");
    java.in(Phase.CLOSE).line("if (fileOutput != null) fileOutput.close();");
    java.finish();
  }

  static void field(Conversion conversion) {
    Settings settings = conversion.settings();
    TalendClass java = conversion.java();
    java.fields().line("final XmlAsJson xmlAsJson = new XmlAsJson();");
    Records.set(java.constructor(), "xmlAsJson.removeRoot", settings.flag("REMOVE_ROOT"), false);
    Records.set(
        java.constructor(), "xmlAsJson.indented", !settings.flag("COMPACT_FORMAT", true), false);
    Records.set(
        java.constructor(), "xmlAsJson.emptyStrings", settings.flag("ALLOW_EMPTY_STRINGS"), false);
    Code print = new Code().line("String documentText = xmlAsJson.text(fieldTree.document);");
    FieldWriter.write(conversion, java, "JSONFIELD", print, true);
  }
}
