package dev.etl2hop.runtime.flat;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import org.apache.commons.io.FileUtils;

/**
 * A file as one value: that of tFileInputRaw, or of tFileOutputRaw, which replaces it with each
 * row.
 */
public final class RawFile {
  private RawFile() {}

  /** Content that is no text, bytes or stream leaves the file as it is. */
  public static void write(File file, Object content, String encoding) throws IOException {
    if (content instanceof String) {
      FileUtils.writeStringToFile(file, (String) content, encoding);
    } else if (content instanceof byte[]) {
      FileUtils.writeByteArrayToFile(file, (byte[]) content);
    } else if (content instanceof InputStream) {
      FileUtils.copyInputStreamToFile((InputStream) content, file);
    }
  }

  @SuppressWarnings("deprecation")
  public static InputStream stream(File file) throws IOException {
    return new org.apache.commons.io.input.AutoCloseInputStream(FileUtils.openInputStream(file));
  }
}
