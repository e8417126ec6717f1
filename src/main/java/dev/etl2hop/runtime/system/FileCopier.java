package dev.etl2hop.runtime.system;

import dev.etl2hop.runtime.flow.BaseFolder;
import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import org.apache.hop.pipeline.transforms.userdefinedjavaclass.TransformClassBase;

/** Copies or moves a file, or copies a folder, as tFileCopy does. */
public final class FileCopier {
  public boolean replace;
  public boolean removeSource;
  public boolean makeFolder;
  public boolean keepTime;
  public boolean failOnError;

  /** The last failure that did not stop the job. */
  public String error;

  private final TransformClassBase transform;

  public FileCopier(TransformClassBase transform) {
    this.transform = transform;
  }

  /** Gives the destination as the job names it. */
  public File copy(String source, String folder, String name) {
    File named = new File(folder, name.trim().isEmpty() ? "NewName.temp" : name);
    File from = BaseFolder.file(transform, source);
    File to = BaseFolder.file(transform, named.getPath());
    if (!from.isFile()) {
      fail("The source File \"" + source + "\" does not exist or is not a file.");
    }
    if (replace || !to.exists()) {
      if (makeFolder) {
        to.getParentFile().mkdirs();
      }
      if (from.isFile() && transfer(from, to) && removeSource && !from.delete()) {
        fail("The source file \"" + source + "\" could not be removed from the folder.");
      }
    }
    return named;
  }

  /** The folder itself goes into the destination, not only its content. */
  public void copyFolder(String source, String destination) throws IOException {
    File from = BaseFolder.file(transform, source);
    File to =
        BaseFolder.file(transform, new File(destination, new File(source).getName()).getPath());
    if (source.isEmpty() || !from.isDirectory()) {
      fail("Path name \"" + source + "\" does not denote a directory, or if an I/O error occurs.");
    } else {
      copyTree(from, to, to.getCanonicalFile());
    }
  }

  private void copyTree(File from, File to, File root) throws IOException {
    File[] children = from.listFiles();
    if (children == null) {
      fail("Path name \"" + from + "\" does not denote a directory, or if an I/O error occurs.");
      return;
    }
    to.mkdirs();
    for (File child : children) {
      if (!child.isDirectory()) {
        transfer(child, new File(to, child.getName()));
      } else if (!child.getCanonicalFile().equals(root)) {
        copyTree(child, new File(to, child.getName()), root);
      }
    }
  }

  private boolean transfer(File from, File to) {
    try {
      if (to.exists() && Files.isSameFile(from.toPath(), to.toPath())) {
        return false;
      }
      OutputStream bytes = new FileOutputStream(to);
      try {
        Files.copy(from.toPath(), bytes);
      } finally {
        bytes.close();
      }
      if (keepTime) {
        to.setLastModified(from.lastModified());
      }
      return true;
    } catch (IOException failure) {
      fail(failure.getMessage());
      return false;
    }
  }

  private void fail(String message) {
    if (failOnError) {
      throw new RuntimeException(message);
    }
    error = message;
    System.err.println(message);
  }
}
