package dev.etl2hop.hop.project;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.ObjectWriter;
import java.io.IOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;

/** Writes the JSON files of a project, with the same bytes on every system. */
public final class Json {
  private static final ObjectWriter WRITER =
      new ObjectMapper()
          .writer(
              indenting(
                  Separators.createDefaultInstance()
                      .withObjectFieldValueSpacing(Separators.Spacing.AFTER)
                      .withArrayEmptySeparator("")));

  private Json() {}

  static DefaultPrettyPrinter indenting(Separators separators) {
    DefaultIndenter indent = new DefaultIndenter("  ", "\n");
    return new DefaultPrettyPrinter(separators)
        .withObjectIndenter(indent)
        .withArrayIndenter(indent);
  }

  public static byte[] pretty(Record value) {
    try {
      return (WRITER.writeValueAsString(value) + "\n").getBytes(StandardCharsets.UTF_8);
    } catch (JsonProcessingException e) {
      throw new IllegalStateException(e);
    }
  }

  /** Leaves the output open. */
  static void pretty(Record value, Writer output) throws IOException {
    WRITER.without(JsonGenerator.Feature.AUTO_CLOSE_TARGET).writeValue(output, value);
    output.write("\n");
  }
}
