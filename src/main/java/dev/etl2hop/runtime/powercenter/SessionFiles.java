package dev.etl2hop.runtime.powercenter;

import dev.etl2hop.runtime.flow.BaseFolder;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.attribute.FileAttribute;
import java.util.ArrayList;
import java.util.List;
import org.apache.hop.pipeline.transforms.userdefinedjavaclass.TransformClassBase;

/** The files and commands that a session's sources and targets stand for. */
public final class SessionFiles {
  private SessionFiles() {}

  /** As in PowerCenter, either slash separates folders, and a full name needs no folder. */
  public static File named(TransformClassBase transform, String folder, String name) {
    boolean full = folder.isEmpty() || name.matches("([A-Za-z]:)?[/\\\\].*");
    return BaseFolder.file(transform, (full ? name : folder + "/" + name).replace('\\', '/'));
  }

  public static File[] direct(TransformClassBase transform, String folder, String name) {
    return new File[] {named(transform, folder, name)};
  }

  public static File[] listed(TransformClassBase transform, String folder, String name)
      throws IOException {
    return listedIn(transform, folder, named(transform, folder, name));
  }

  public static File[] listedBy(TransformClassBase transform, String folder, String command)
      throws IOException, InterruptedException {
    return listedIn(transform, folder, printedBy(transform, folder, command)[0]);
  }

  /** Runs the command in the source's folder, and gives a temporary file with what it printed. */
  public static File[] printedBy(TransformClassBase transform, String folder, String command)
      throws IOException, InterruptedException {
    File output = temporary();
    run(shell(transform, folder, command).redirectOutput(output));
    return new File[] {output};
  }

  /** Gives a file to a command as its input, and then deletes it. */
  public static void feed(TransformClassBase transform, String folder, String command, File rows)
      throws IOException, InterruptedException {
    try {
      run(shell(transform, folder, command).redirectInput(rows));
    } finally {
      rows.delete();
    }
  }

  /** A file that only its owner can read. */
  public static File temporary() throws IOException {
    File file = Files.createTempFile("rows", ".txt", new FileAttribute<?>[0]).toFile();
    file.deleteOnExit();
    return file;
  }

  private static ProcessBuilder shell(TransformClassBase transform, String folder, String command) {
    String[] words =
        File.separatorChar == '/'
            ? new String[] {"/bin/sh", "-c", command}
            : new String[] {"cmd", "/c", command};
    return new ProcessBuilder(words)
        .directory(named(transform, folder, "."))
        .redirectOutput(ProcessBuilder.Redirect.INHERIT)
        .redirectError(ProcessBuilder.Redirect.INHERIT);
  }

  private static void run(ProcessBuilder command) throws IOException, InterruptedException {
    Process process = command.start();
    process.getOutputStream().close();
    if (process.waitFor() != 0) {
      throw new IOException("The command ended with " + process.exitValue());
    }
  }

  private static File[] listedIn(TransformClassBase transform, String folder, File list)
      throws IOException {
    List<File> files = new ArrayList<File>();
    for (Object line : Files.readAllLines(list.toPath(), StandardCharsets.UTF_8)) {
      if (!((String) line).isBlank()) {
        files.add(named(transform, folder, ((String) line).trim()));
      }
    }
    return (File[]) files.toArray(new File[0]);
  }
}
