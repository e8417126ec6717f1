package dev.etl2hop.talend.component.system;

import dev.etl2hop.talend.component.Registry;

/** The components that work on files, run programs and send mail. */
public final class SystemComponents {
  private SystemComponents() {}

  public static void register(Registry registry) {
    String java = "Java class";
    registry.add("tFileCopy", java, FileTasks::copy);
    registry.add("tFileExist tFileExists", java, FileTasks::exists);
    registry.add("tFileTouch", java, FileTasks::touch);
    registry.add("tFileProperties", java, FileTasks::properties);
    registry.add("tFileCompare", java, FileTasks::compare);
    registry.add("tCreateTemporaryFile", java, FileTasks::temporary);
    registry.add("tFileArchive", java, ArchiveTasks::pack);
    registry.addLoop("tFileUnarchive", java, ArchiveTasks::unpack);
    registry.add("tSystem", java, SystemTasks::command);
    registry.add("tServerAlive", java, SystemTasks::probe);
    registry.add("tSendMail", "Java class on Hop's Jakarta Mail", SendMail::convert);
  }
}
