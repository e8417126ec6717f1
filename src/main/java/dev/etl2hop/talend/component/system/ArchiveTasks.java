package dev.etl2hop.talend.component.system;

import static dev.etl2hop.report.DataAccess.Direction.READS;
import static dev.etl2hop.report.DataAccess.Direction.WRITES;

import dev.etl2hop.hop.java.Code;
import dev.etl2hop.report.FindingKind;
import dev.etl2hop.talend.component.Conversion;
import dev.etl2hop.talend.component.task.Task;
import dev.etl2hop.talend.model.Settings;

/** tFileArchive and tFileUnarchive. */
final class ArchiveTasks {
  static final FindingKind STAYS_IN_FOLDER =
      FindingKind.note(
          "archive-entries", "For safety, an entry that would leave the folder is an error.");

  private ArchiveTasks() {}

  static void pack(Conversion conversion) {
    Task task = new Task(conversion);
    Settings settings = conversion.settings();
    String format = settings.text("ARCHIVE_FORMAT", "zip");

    Code code = task.code().line("String archivePath = %s;", task.path("TARGET", WRITES));
    task.put("ARCHIVE_FILEPATH", "archivePath");
    task.put("ARCHIVE_FILENAME", "new java.io.File(archivePath).getName()");
    code.line(
        "boolean mayOverwrite = %s, makesFolder = %s;",
        settings.flag("OVERWRITE", true), task.flag("MKDIR"));
    code.line(
        "ArchiveWriter archiveWriter = new ArchiveWriter(transform, archivePath, mayOverwrite, makesFolder);");
    if (format.equals("gzip")) {
      code.line("archiveWriter.gzip(%s);", task.path("SOURCE_FILE", READS));
      task.finish();
      return;
    }
    code.line(
        "archiveWriter.choose(%s, %s, new String[] {%s});",
        task.path("SOURCE", READS),
        format.equals("tgz") || settings.flag("SUB_DIRECTROY", true),
        settings.flag("ALL_FILES", true)
            ? "\"*\""
            : String.join(", ", task.column("MASK", "FILEMASK")));
    if (format.equals("tgz")) {
      code.line("archiveWriter.tarGzip();");
    } else {
      if (task.flag("ENCRYPT_FILES")) {
        lock(task);
      }
      String zip64 =
          switch (settings.text("ZIP64_MODE")) {
            case "ALWAYS" -> "Always";
            case "NEVER" -> "Never";
            default -> "AsNeeded";
          };
      code.line(
          "archiveWriter.zip(%s, %s, \"%s\");",
          task.number("LEVEL", 4), task.text("ENCODING", "\"ISO-8859-15\""), zip64);
    }
    task.finish();
  }

  private static void lock(Task task) {
    String method = task.settings().text("ENCRYPT_METHOD");
    Task.refuse(!method.matches(".*(AES|STANDARD).*"), "Talend's own encryption");
    int aesStrength = task.settings().text("AES_KEY_STRENGTH").endsWith("128") ? 1 : 3;
    task.code().line("archiveWriter.password = %s;", task.secret("PASSWORD"));
    task.code().line("archiveWriter.strength = %d;", method.contains("AES") ? aesStrength : 0);
  }

  static void unpack(Conversion conversion) {
    Task task = new Task(conversion);
    Settings settings = conversion.settings();
    Task.refuse(
        task.flag("CHECKPASSWORD")
            && !settings.text("DECRYPT_METHOD").matches("ZIP4J_DECRYPT|AES256"),
        "Talend's own encryption");
    Code code = task.code().line("ArchiveReader archiveReader = new ArchiveReader(transform);");
    code.line("archiveReader.keepPaths = %s;", settings.flag("EXTRACTPATH", true));
    code.line("archiveReader.ownFolder = %s;", task.flag("ROOTNAME"));
    code.line("archiveReader.checkFirst = %s;", task.flag("INTEGRITY"));
    code.line("archiveReader.printNames = %s;", task.flag("PRINTOUT"));
    if (task.flag("CHECKPASSWORD")) {
      code.line("archiveReader.password = %s;", task.secret("PASSWORD"));
    }
    if (task.flag("USE_ENCODING")) {
      code.line("archiveReader.encoding = %s;", task.text("ENCORDING", "\"UTF-8\""));
    }
    if (settings.flag("EXTRACTPATH", true)) {
      conversion.outcome().add(STAYS_IN_FOLDER.with());
    }
    task.guarded(
        settings.flag("DIE_ON_ERROR", true),
        () ->
            code.line(
                "archiveReader.unpack(%s, %s);",
                task.path("ZIPFILE", READS), task.path("DIRECTORY", WRITES)));
    code.open("for (java.io.File unpackedFile : archiveReader.unpacked())");
    task.put("CURRENT_FILE", "unpackedFile.getName()");
    task.put("CURRENT_FILEPATH", "unpackedFile.getPath()");
    task.java().iterate(code);
    code.close();
    task.java().finish();
  }
}
