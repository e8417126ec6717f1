package dev.etl2hop.runtime.flat;

import static org.assertj.core.api.Assertions.assertThat;

import dev.etl2hop.runtime.fields.FixedWidths;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.AlphaChars;
import net.jqwik.api.constraints.Size;
import net.jqwik.api.constraints.StringLength;

class FixedLineTest {
  @Property(seed = "6", tries = 200)
  void whatIsWrittenToWidthsIsCutBackOut(
      @ForAll @Size(min = 1, max = 6) List<@AlphaChars @StringLength(max = 8) String> values)
      throws IOException {
    FixedLine line = new FixedLine("", null);
    for (String value : values) {
      line.field(5, " ", 'C', 'L');
      line.add(value);
    }
    String[] fields =
        new FixedWidths("5,".repeat(values.size()), null).cut(line.finish(), values.size());
    assertThat(Stream.of(fields).map(String::trim))
        .containsExactlyElementsOf(
            values.stream().map(value -> value.substring(0, Math.min(5, value.length()))).toList());
  }
}
