package dev.etl2hop.runtime.flow;

import java.io.File;
import org.apache.hop.pipeline.transforms.userdefinedjavaclass.TransformClassBase;

/** Hop's scripts change to Hop's own folder, so a relative path needs another start. */
public final class BaseFolder {
  private BaseFolder() {}

  public static File file(TransformClassBase transform, String path) {
    File file = new File(path);
    String base = transform.getPipeline().resolve("${BASE_FOLDER}");
    boolean rooted = file.isAbsolute() || path.startsWith("/") || path.startsWith("\\");
    return rooted || base.startsWith("${") ? file.getAbsoluteFile() : new File(base, path);
  }
}
