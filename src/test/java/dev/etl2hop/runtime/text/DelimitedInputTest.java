package dev.etl2hop.runtime.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;

class DelimitedInputTest {
  /** The size of the reader's buffer, at whose end a record is cut in two. */
  private static final int BUFFER = 16384;

  @Property(seed = "1", tries = 300)
  void plainFieldsComeBackWhereverTheBufferEnds(
      @ForAll("plainRecords") List<List<String>> records,
      @ForAll("fieldSeparators") String separator,
      @ForAll("lineEnds") String end,
      @ForAll @IntRange(min = BUFFER - 40, max = BUFFER) int padding)
      throws IOException {
    String text =
        records.stream().map(fields -> String.join(separator, fields) + end).collect(joining());
    DelimitedInput input = new DelimitedInput(PlainFields.of(separator, "\n", false));
    input.header = 1;

    assertThat(read(input, "h".repeat(padding) + end + text)).isEqualTo(records);
  }

  @Property(seed = "2", tries = 300)
  void quotedFieldsComeBackWhateverTheyHold(
      @ForAll("wildRecords") List<List<String>> records,
      @ForAll @IntRange(min = BUFFER - 40, max = BUFFER) int padding)
      throws IOException {
    String text =
        records.stream()
            .map(fields ->
                fields.stream()
                    .map(field -> '"' + field.replace("\"", "\"\"") + '"')
                    .collect(joining(";", "", "\n")))
            .collect(joining());
    DelimitedInput input = new DelimitedInput(CsvFields.of(";", "\n", "\"", "\""));
    input.header = 1;

    assertThat(read(input, "h".repeat(padding) + "\n" + text)).isEqualTo(records);
  }

  @Property(seed = "3", tries = 200)
  void headerFooterAndLimitLeaveTheMiddle(
      @ForAll @IntRange(max = 8) int lines,
      @ForAll @IntRange(max = 4) int header,
      @ForAll @IntRange(max = 4) int footer,
      @ForAll @IntRange(max = 6) int limit)
      throws IOException {
    DelimitedInput input = new DelimitedInput(PlainFields.of(";", "\n", false));
    input.header = header;
    input.footer = footer;
    input.limit = limit;

    assertThat(read(input, IntStream.range(0, lines).mapToObj(n -> n + "\n").collect(joining())))
        .isEqualTo(
            IntStream.range(header, lines - footer)
                .limit(limit)
                .mapToObj(n -> List.of(Integer.toString(n)))
                .toList());
  }

  @Property(seed = "4", tries = 1000)
  void anyTextEndsWithNoMoreRecordsThanItHasCharacters(@ForAll("wildText") String text)
      throws IOException {
    for (String escape : List.of("\"", "\\")) {
      assertThat(read(new DelimitedInput(CsvFields.of(";", "\n", "\"", escape)), text))
          .hasSizeLessThanOrEqualTo(text.length());
    }
  }

  @Provide
  Arbitrary<List<List<String>>> plainRecords() {
    return records(Arbitraries.strings().withChars("ab é€\"").ofMinLength(1).ofMaxLength(5));
  }

  @Provide
  Arbitrary<List<List<String>>> wildRecords() {
    return records(wildText().filter(text -> !text.isEmpty()));
  }

  @Provide
  Arbitrary<String> wildText() {
    return Arbitraries.strings().withChars("a é;\"\\\n\r").ofMaxLength(12);
  }

  @Provide
  Arbitrary<String> fieldSeparators() {
    return Arbitraries.of(";", "\t", "|~|");
  }

  @Provide
  Arbitrary<String> lineEnds() {
    return Arbitraries.of("\n", "\r\n");
  }

  private static Arbitrary<List<List<String>>> records(Arbitrary<String> field) {
    return field.list().ofMinSize(1).ofMaxSize(4).list().ofMaxSize(6);
  }

  private static List<List<String>> read(DelimitedInput input, String text) throws IOException {
    input.open(new ByteArrayInputStream(text.getBytes(UTF_8)), "UTF-8");
    List<List<String>> records = new ArrayList<>();
    while (input.next()) {
      records.add(IntStream.range(0, input.size()).mapToObj(input::get).toList());
    }
    return records;
  }
}
