package dev.etl2hop.talend.component.control;

import dev.etl2hop.hop.java.Code;
import dev.etl2hop.hop.java.Phase;
import dev.etl2hop.report.DataAccess;
import dev.etl2hop.talend.component.Conversion;
import dev.etl2hop.talend.component.TalendClass;
import dev.etl2hop.talend.java.JavaExpression;
import dev.etl2hop.talend.model.Column;
import dev.etl2hop.talend.model.Link;
import dev.etl2hop.talend.model.Settings;
import java.util.stream.Stream;

/** The loops over files. */
final class FileLoops {
  private FileLoops() {}

  static void list(Conversion conversion) {
    Settings settings = conversion.settings();
    conversion.outcome().reads(DataAccess.Kind.FILE, conversion.text().shown("DIRECTORY"));
    TalendClass java = conversion.java();
    Code code = java.in(Phase.PRODUCE).line("FileListing fileListing = new FileListing();");
    String mode = settings.text("LIST_MODE", "FILES");
    code.line("fileListing.glob = %b;", settings.flag("GLOBEXPRESSIONS", true));
    code.line(
        "fileListing.caseSensitive = %b;", settings.text("CASE_SENSITIVE", "YES").equals("YES"));
    code.line("fileListing.subfolders = %b;", settings.flag("INCLUDSUBDIR"));
    if (!mode.equals("FILES")) {
      code.line("fileListing.folders = true;").line("fileListing.files = %b;", mode.equals("BOTH"));
    }
    settings
        .table("FILES")
        .forEach(row ->
            code.line("fileListing.include(%s);", JavaExpression.of(row.text("FILEMASK", "\"\""))));
    if (settings.flag("IFEXCLUDE")) {
      code.line("fileListing.exclude(%s);", java.text("EXCLUDEFILEMASK", "\"\""));
    }
    String order =
        Stream.of("NOTHING", "FILENAME", "FILESIZE", "MODIFIEDDATE")
            .filter(by -> settings.flag("ORDER_BY_" + by))
            .findFirst()
            .orElse("NOTHING");
    String folder = java.text("DIRECTORY", "\"\"");
    String slashes = settings.flag("FORMAT_FILEPATH_TO_SLASH") ? ".replace('\\\\', '/')" : "";
    code.line("java.io.File listedFolder = %s;", java.file("DIRECTORY")).line("int fileCount = 0;");
    code.open(
        "for (java.io.File listedFile : fileListing.list(listedFolder, \"%s\", %b))",
        order, settings.flag("ORDER_ACTION_ASC", true));
    code.line("fileCount++;");
    java.put(code, "CURRENT_FILE", "listedFile.getName()");
    java.put(code, "CURRENT_FILEPATH", "listedFile.getPath()" + slashes);
    java.put(
        code,
        "CURRENT_FILEDIRECTORY",
        "FileListing.folderOf(listedFile, listedFolder, " + folder + ")" + slashes);
    java.put(code, "CURRENT_FILEEXTENSION", "FileListing.extensionOf(listedFile)");
    java.put(code, "NB_FILE", "fileCount");
    java.iterate(code);
    java.put(code.close(), "NB_FILE", "fileCount");
    if (settings.flag("ERROR")) {
      code.line(
          "if (fileCount == 0) throw new RuntimeException(\"No file found in directory \" + %s);",
          folder);
    }
    java.finish();
  }

  static void waitFor(Conversion conversion) {
    Settings settings = conversion.settings();
    TalendClass java = conversion.java();
    String action = settings.text("ACTION_ON", "filecreated");
    boolean unchanged = action.equals("fileupdated") && settings.flag("NON_UPDATE");
    Code code = java.in(Phase.PRODUCE);
    code.line(
        "FolderWatch folderWatch = new FolderWatch(%s,\n    %s, %b, %b, %s);",
        java.file("DIRECTORY"),
        java.text("FILEMASK", "\"*\""),
        settings.flag("CASE_SENSITIVE", true),
        settings.flag("INCLUDE_SUBDIR"),
        Code.literal(unchanged ? "unchanged" : action));
    if (settings.flag("WAIT_RELEASE")) {
      code.line("folderWatch.settle = %s;", java.expression("INTERVAL_CHECK", "1000"));
    }
    code.line("folderWatch.start(%b);", settings.flag("INCLUDE_PRESENT"));
    code.open(
        "for (int turnNumber = 1; turnNumber - 1 != %s; turnNumber++)",
        java.expression("MAX_ITERATIONS", "-1"));
    code.line("checkRunning();").line("java.io.File foundFile = folderWatch.look();");
    java.put(code, "CURRENT_ITERATION", "turnNumber");
    code.open("if (foundFile == null)")
        .line("Thread.sleep((%s) * 1000L);", java.expression("WAIT", "1"))
        .line("continue;")
        .close();
    String prefix = conversion.node().name() + "_";
    code.line("globalMap.put(%s, foundFile.getName());", Code.literal(prefix + "FILENAME"));
    code.line("globalMap.put(%s + folderWatch.event, foundFile.getPath());", Code.literal(prefix));
    for (Link output : conversion.outputs()) {
      for (Column column : output.schema().columns()) {
        code.line(
            "%s.%s = %s;",
            java.row(output),
            column.name(),
            column.name().equals("CURRENT_ITERATION")
                ? "turnNumber"
                : "(%s) globalMap.get(%s)"
                    .formatted(column.type().javaType(true), Code.literal(prefix + column.name())));
      }
      code.text(java.send(output));
    }
    java.iterate(code);
    if (unchanged || settings.text("THEN").equals("exitloop")) {
      code.line("if (true) break;");
    }
    code.close();
    java.finish();
  }
}
