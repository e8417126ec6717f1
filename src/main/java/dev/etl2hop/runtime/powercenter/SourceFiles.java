package dev.etl2hop.runtime.powercenter;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import org.apache.hop.pipeline.transforms.userdefinedjavaclass.TransformClassBase;

/** Finds the files that a session's source stands for. */
public final class SourceFiles {
  private SourceFiles() {}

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
    File output = Files.createTempFile("source", ".txt", new java.nio.file.attribute.FileAttribute<?>[0]).toFile();
    output.deleteOnExit();
    String[] shell =
        File.separatorChar == '/'
            ? new String[] {"/bin/sh", "-c", command}
            : new String[] {"cmd", "/c", command};
    Process process =
        new ProcessBuilder(shell)
            .directory(named(transform, folder, "."))
            .redirectOutput(output)
            .redirectError(ProcessBuilder.Redirect.INHERIT)
            .start();
    process.getOutputStream().close();
    if (process.waitFor() != 0) {
      throw new IOException("The source's command ended with " + process.exitValue());
    }
    return new File[] {output};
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
