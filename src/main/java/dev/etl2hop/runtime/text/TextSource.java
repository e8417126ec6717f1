package dev.etl2hop.runtime.text;

import dev.etl2hop.runtime.flow.BaseFolder;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PushbackInputStream;
import java.io.Reader;
import java.util.Arrays;
import org.apache.hop.pipeline.transforms.userdefinedjavaclass.TransformClassBase;

/** Opens what a file input's name stands for. */
public final class TextSource {
  private TextSource() {}

  /** Talend takes a stream wherever it takes a file's name. */
  public static InputStream open(TransformClassBase transform, Object name) throws IOException {
    return name instanceof InputStream
        ? (InputStream) name
        : (InputStream) new FileInputStream(BaseFolder.file(transform, String.valueOf(name)));
  }

  /** As {@link #open}, for a reader that does better with the File itself. */
  public static Object fileOrStream(TransformClassBase transform, Object name) {
    return name instanceof InputStream
        ? name
        : (Object) BaseFolder.file(transform, String.valueOf(name));
  }

  /** In Talend a byte order mark overrules the stated encoding. */
  public static Reader reader(InputStream bytes, String encoding) throws IOException {
    PushbackInputStream stream = new PushbackInputStream(bytes, 4);
    byte[] start = stream.readNBytes(4);
    String charset = encoding;
    int skipped = 0;
    for (String candidate : "UTF-8 UTF-16BE UTF-16LE UTF-32BE UTF-32LE".split(" ")) {
      byte[] mark = "\uFEFF".getBytes(candidate);
      if (start.length >= mark.length && Arrays.equals(mark, Arrays.copyOf(start, mark.length))) {
        charset = candidate;
        skipped = mark.length;
      }
    }
    stream.unread(start, skipped, start.length - skipped);
    return new InputStreamReader(stream, charset);
  }
}
