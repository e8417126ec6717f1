package dev.etl2hop.runtime.flat;

import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.Charset;
import java.nio.file.CopyOption;
import java.nio.file.Files;
import java.nio.file.StandardCopyOption;

/** The copying of tChangeFileEncoding. */
public final class Recoding {
  private Recoding() {}

  /** The two files may be one. The platform's encoding stands in for a null one. */
  public static void copy(File source, String from, File target, String to) throws IOException {
    Charset read = from == null ? Charset.defaultCharset() : Charset.forName(from);
    Charset written = Charset.forName(to);
    boolean inPlace = target.exists() && Files.isSameFile(source.toPath(), target.toPath());
    InputStream input = new FileInputStream(source);
    File copy = target;
    try {
      copy = inPlace ? File.createTempFile("recoded", null, target.getParentFile()) : target;
      OutputStream output = new FileOutputStream(copy);
      try {
        Writer writer = new OutputStreamWriter(output, written);
        new InputStreamReader(input, read).transferTo(writer);
        writer.close();
      } finally {
        output.close();
      }
    } finally {
      input.close();
    }
    if (inPlace) {
      Files.move(
          copy.toPath(), target.toPath(), new CopyOption[] {StandardCopyOption.REPLACE_EXISTING});
    }
  }
}
