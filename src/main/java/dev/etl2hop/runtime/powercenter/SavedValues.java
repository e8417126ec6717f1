package dev.etl2hop.runtime.powercenter;

import dev.etl2hop.runtime.flow.BaseFolder;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Properties;
import org.apache.hop.pipeline.transforms.userdefinedjavaclass.TransformClassBase;

/** Values that PowerCenter keeps in its repository from run to run, in a file of their owner. */
public final class SavedValues {
  private static final String VERSION = "format.version";

  private final Path file;
  private final Properties values = new Properties();

  public SavedValues(TransformClassBase transform, String owner) throws IOException {
    String folder = transform.getPipeline().resolve("${PMStorageDir}/");
    String name = owner.replaceAll("[^\\p{L}\\p{N}_-]", "_");
    file = BaseFolder.file(transform, folder + name + ".properties").toPath();
    if (file.toFile().exists()) {
      InputStream input = new java.io.ByteArrayInputStream(Files.readAllBytes(file));
      values.load(input);
    }
  }

  /** Null when none was saved. */
  public String get(String name) {
    return values.getProperty(name);
  }

  public void save(String name, String value) throws IOException {
    values.setProperty(VERSION, "1");
    values.setProperty(name, value);
    file.toFile().getParentFile().mkdirs();
    Path draft = file.resolveSibling(file.getFileName() + ".new");
    OutputStream output = new java.io.FileOutputStream(draft.toFile());
    try {
      values.store(output, null);
    } finally {
      output.close();
    }
    Files.move(draft, file, new java.nio.file.CopyOption[] {StandardCopyOption.ATOMIC_MOVE});
  }
}
