package dev.etl2hop.talend.component.flat;

import dev.etl2hop.hop.java.Code;
import dev.etl2hop.hop.java.Phase;
import dev.etl2hop.report.DataAccess;
import dev.etl2hop.talend.component.Conversion;
import dev.etl2hop.talend.component.TalendClass;
import dev.etl2hop.talend.model.Link;
import dev.etl2hop.talend.model.Schema;
import java.util.List;

/** tFileInputProperties and tFileOutputProperties, for properties and INI files. */
final class KeyValueFile {

  private static final List<String> ENTRY = List.of("key", "value", "section");

  private KeyValueFile() {}

  /** Hop's Property Input resolves variables in values, and reads INI files by other rules. */
  static void read(Conversion conversion) {
    FlatFile file = FlatFile.reading(conversion, "FILENAME");
    TalendClass java = file.java();
    Code code = declare(file, java.in(Phase.PRODUCE));
    String mode = isIni(file) ? file.settings().text("RETRIVE_MODE", "RETRIVE_BY_SECTION") : "";
    if (conversion.plan().graph().hopsFrom(conversion.node()).size()
            + conversion.plan().graph().from(conversion.node(), Link.Kind.ITERATE).size()
        > 0) {
      code.line("keyFile.load(%s);", java.file("FILENAME"));
    }
    code.open(
        "for (Object eachEntry : keyFile.%s)",
        switch (mode) {
          case "" -> "entries()";
          case "RETRIVE_ALL" -> "entries(null)";
          case "RETRIVE_SECTIONS" -> "sections()";
          default -> "entries(" + java.text("SECTION_NAME", "\"section\"") + ")";
        });
    java.count(code, "NB_LINE");
    file.newRow(code);
    for (String name : mode.matches("RETRIVE_(ALL|SECTIONS)") ? ENTRY : ENTRY.subList(0, 2)) {
      conversion
          .schema()
          .column(name)
          .ifPresent(column ->
              code.line("parsedRow.%s = ((String[]) eachEntry)[%d];", name, ENTRY.indexOf(name)));
    }
    file.sendRow(code);
    code.close();
    java.finish();
  }

  static void write(Conversion conversion) {
    Schema input = conversion.input().schema();
    conversion.outcome().writes(DataAccess.Kind.FILE, conversion.text().shown("FILENAME"));
    FlatFile file = FlatFile.of(conversion);
    TalendClass java = file.java();

    java.fields().line("java.io.File targetFile;");
    Code begin =
        declare(file, java.in(Phase.BEGIN)).line("targetFile = %s;", java.file("FILENAME"));
    if (file.settings().flag("APPEND")) {
      begin.line("keyFile.extend(targetFile);");
    }
    String row = java.input();
    Code code = java.in(Phase.ROW);
    code.line(
        "keyFile.put(%s%s.%s, %2$s.%s);",
        isIni(file) ? java.expression("SECTION_NAME", "\"section\"") + ", " : "",
        row,
        input.required("key").name(),
        input.required("value").name());
    java.count(code, "NB_LINE");
    java.forward(code, row, input, conversion.outputs());
    java.in(Phase.END).line("keyFile.store(targetFile);");
    java.finish();
  }

  private static Code declare(FlatFile file, Code code) {
    String type = isIni(file) ? "IniFile" : "PropertiesFile";
    file.java().fields().line("%s keyFile;", type);
    return code.line("keyFile = new %s(%s);", type, isIni(file) ? file.encoding() : "");
  }

  private static boolean isIni(FlatFile file) {
    return file.settings().text("FILE_FORMAT").equals("INI_FORMAT");
  }
}
