package dev.etl2hop.hop.project;

import com.google.common.io.ByteSource;
import com.google.common.io.CountingOutputStream;
import java.io.BufferedWriter;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import org.apache.commons.io.function.IOConsumer;

/**
 * A file to write into a Hop project.
 *
 * @param path relative to the project, with forward slashes
 */
public record ProjectFile(String path, ByteSource content, Access access) {
  /** Who may do what with the file. */
  public enum Access {
    PLAIN,
    EXECUTABLE,
    OWNER_ONLY
  }

  public static ProjectFile of(String path, byte[] content) {
    return new ProjectFile(path, ByteSource.wrap(content), Access.PLAIN);
  }

  public static ProjectFile of(String path, String text) {
    return of(path, text.getBytes(StandardCharsets.UTF_8));
  }

  /** A text that grows with the project, and so is made only as it is written. */
  public static ProjectFile streamed(String path, Access access, IOConsumer<Writer> text) {
    return new ProjectFile(path, new Streamed(text), access);
  }

  private static final class Streamed extends ByteSource {
    private final IOConsumer<Writer> text;

    Streamed(IOConsumer<Writer> text) {
      this.text = text;
    }

    @Override
    public long copyTo(OutputStream output) throws IOException {
      CountingOutputStream counted = new CountingOutputStream(output);
      Writer writer = new BufferedWriter(new OutputStreamWriter(counted, StandardCharsets.UTF_8));
      text.accept(writer);
      writer.flush();
      return counted.getCount();
    }

    @Override
    public InputStream openStream() throws IOException {
      ByteArrayOutputStream bytes = new ByteArrayOutputStream();
      copyTo(bytes);
      return new ByteArrayInputStream(bytes.toByteArray());
    }
  }
}
