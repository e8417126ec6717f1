package dev.etl2hop.runtime.system;

import dev.etl2hop.runtime.flow.BaseFolder;
import dev.etl2hop.runtime.job.RunEnd;
import dev.etl2hop.runtime.routines.TalendString;
import java.io.BufferedReader;
import java.io.Closeable;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.file.Files;
import java.util.Locale;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.io.FileUtils;
import org.apache.hop.pipeline.transforms.userdefinedjavaclass.TransformClassBase;

/** What Talend's small file components do, with their messages. */
public final class LocalFiles {
  private LocalFiles() {}

  /** To Talend an empty path names nothing, where it would now name the base folder. */
  public static boolean exists(TransformClassBase transform, String path) {
    return !path.isEmpty() && BaseFolder.file(transform, path).exists();
  }

  /** Deletes a file, a folder with its content, or either, and gives the status. */
  public static String delete(
      TransformClassBase transform, String path, boolean file, boolean folder, boolean mustExist) {
    File target = BaseFolder.file(transform, path);
    if (exists(transform, path) && file && target.isFile()) {
      return target.delete() ? "File deleted." : "No file deleted.";
    } else if (exists(transform, path) && folder && target.isDirectory()) {
      return FileUtils.deleteQuietly(target) ? "Path deleted." : "No path deleted.";
    }
    String status =
        (file ? (folder ? "File or path" : "File") : "Path") + " does not exist or is invalid.";
    if (mustExist) {
      throw new RuntimeException(status);
    }
    return status;
  }

  public static void touch(File file, boolean makeFolder) throws IOException {
    if (makeFolder) {
      file.getParentFile().mkdirs();
    }
    if (!file.createNewFile()) {
      file.setLastModified(System.currentTimeMillis());
    }
  }

  public static String mode(File file) {
    return (file.canRead() ? "r" : "-") + (file.canWrite() ? "w" : "-");
  }

  public static String md5(File file) throws IOException {
    InputStream bytes = new FileInputStream(file);
    try {
      return DigestUtils.md5Hex(bytes);
    } finally {
      bytes.close();
    }
  }

  public static boolean sameBytes(File first, File second) throws IOException {
    mustOpen(first, second);
    return FileUtils.contentEquals(first, second);
  }

  /** Line ends do not count, nor does the lack of the last one. */
  public static boolean sameLines(File first, File second, String encoding) throws IOException {
    mustOpen(first, second);
    BufferedReader left = lines(first, encoding);
    BufferedReader right = lines(second, encoding);
    try {
      for (String line = left.readLine(); line != null; line = left.readLine()) {
        if (!line.equals(right.readLine())) {
          return false;
        }
      }
      return right.readLine() == null;
    } finally {
      left.close();
      right.close();
    }
  }

  private static BufferedReader lines(File file, String encoding) throws IOException {
    return new BufferedReader(new InputStreamReader(new FileInputStream(file), encoding));
  }

  private static void mustOpen(File first, File second) throws IOException {
    new FileInputStream(first).close();
    new FileInputStream(second).close();
  }

  /** Each XXXX of the template becomes four random letters or digits. */
  public static File fromTemplate(File folder, String template, String suffix) {
    String name =
        template.replace("XXXX", TalendString.getAsciiRandomString(4).toUpperCase(Locale.ROOT));
    String extension = suffix.replace(".", "");
    return new File(folder, name + "." + (extension.isEmpty() ? "tmp" : extension));
  }

  public static File withPrefix(File folder, String prefix, String suffix) throws IOException {
    return File.createTempFile(
        prefix, suffix.isEmpty() ? null : "." + suffix.replace(".", ""), folder);
  }

  public static void deleteAtEnd(TransformClassBase transform, File file) {
    RunEnd.closes(transform, new Removal(file));
  }

  /** A mask as Talend reads it: a star is any text, a dot a dot, and the rest a pattern. */
  public static String pattern(String mask) {
    return mask.replace(".", "\\.").replace("*", ".*");
  }

  static final class Removal implements Closeable {
    private final File file;

    Removal(File file) {
      this.file = file;
    }

    @Override
    public void close() throws IOException {
      Files.deleteIfExists(file.toPath());
    }
  }
}
