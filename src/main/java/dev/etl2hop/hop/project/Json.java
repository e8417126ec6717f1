package dev.etl2hop.hop.project;

import java.io.IOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import tools.jackson.core.StreamWriteFeature;
import tools.jackson.core.util.DefaultIndenter;
import tools.jackson.core.util.DefaultPrettyPrinter;
import tools.jackson.core.util.Separators;
import tools.jackson.databind.ObjectWriter;
import tools.jackson.databind.json.JsonMapper;

/** Writes the JSON files of a project, with the same bytes on every system. */
public final class Json {
  private static final ObjectWriter WRITER =
      new JsonMapper()
          .writer()
          .with(
              indenting(
                  Separators.createDefaultInstance()
                      .withObjectNameValueSpacing(Separators.Spacing.AFTER)
                      .withArrayEmptySeparator("")));

  private Json() {}

  static DefaultPrettyPrinter indenting(Separators separators) {
    DefaultIndenter indent = new DefaultIndenter("  ", "\n");
    return new DefaultPrettyPrinter(separators)
        .withObjectIndenter(indent)
        .withArrayIndenter(indent);
  }

  public static byte[] pretty(Record value) {
    return (WRITER.writeValueAsString(value) + "\n").getBytes(StandardCharsets.UTF_8);
  }

  /** Leaves the output open. */
  static void pretty(Record value, Writer output) throws IOException {
    WRITER.without(StreamWriteFeature.AUTO_CLOSE_TARGET).writeValue(output, value);
    output.write("\n");
  }
}
