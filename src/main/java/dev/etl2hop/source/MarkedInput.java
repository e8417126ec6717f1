package dev.etl2hop.source;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;

/** A stream, and the encoding that its byte order mark states. */
public record MarkedInput(InputStream rest, Optional<Charset> encoding) {
  public static MarkedInput of(InputStream input) throws IOException {
    BOMInputStream marked =
        BOMInputStream.builder()
            .setInputStream(input)
            .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
            .get();
    return new MarkedInput(
        marked, Optional.ofNullable(marked.getBOMCharsetName()).map(Charset::forName));
  }

  /** Without a mark, the text is UTF-8. */
  public Reader text() {
    return new InputStreamReader(rest, encoding.orElse(StandardCharsets.UTF_8));
  }
}
