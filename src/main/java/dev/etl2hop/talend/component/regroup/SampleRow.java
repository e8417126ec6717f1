package dev.etl2hop.talend.component.regroup;

import static dev.etl2hop.hop.model.Tag.tag;

import com.google.common.collect.Range;
import com.google.common.collect.RangeSet;
import com.google.common.collect.TreeRangeSet;
import dev.etl2hop.hop.java.Code;
import dev.etl2hop.hop.java.Phase;
import dev.etl2hop.runtime.regroup.LineRanges;
import dev.etl2hop.talend.component.Conversion;
import dev.etl2hop.talend.component.TalendClass;
import dev.etl2hop.talend.java.JavaExpression;
import dev.etl2hop.talend.model.Schema;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** tSampleRow. */
final class SampleRow {
  private SampleRow() {}

  static void convert(Conversion conversion) {
    Schema input = conversion.input().schema();
    String setting = conversion.settings().text("RANGE");
    // Talend takes a range without letters as it stands, with or without quotes.
    JavaExpression range =
        JavaExpression.of(
            setting.matches(".*[a-zA-Z].*")
                ? setting
                : Code.literal(setting.replaceAll("\r?\n", ",").replace("\"", "")));
    Optional<String> merged =
        range
            .string()
            .filter(text -> !text.matches("(?s).*\\d{10}.*"))
            .map(SampleRow::merged)
            .filter(text -> !text.isEmpty());
    if (conversion.mayBeNative() && conversion.keepsLayout() && merged.isPresent()) {
      conversion.hop().then("", "SampleRows", input.fields(), tag("linesrange", merged.get()));
      return;
    }
    TalendClass java = conversion.java();
    String row = java.input();
    java.fields().line("LineRanges lineRanges;").line("int rowNumber;");
    java.in(Phase.BEGIN).line("lineRanges = new LineRanges(%s);", range).line("rowNumber = 0;");
    Code code = java.in(Phase.ROW).open("if (lineRanges.contains(++rowNumber))");
    java.forward(code, row, input, conversion.outputs());
    code.close();
    java.finish();
  }

  /** Hop refuses ranges that overlap or run backwards. */
  private static String merged(String text) {
    RangeSet<Integer> lines = TreeRangeSet.create();
    new LineRanges(text)
        .parts.stream()
            .filter(part -> part[0] <= part[1])
            .forEach(part -> lines.add(Range.closed(part[0], part[1])));
    return lines.asRanges().stream()
        .map(range ->
            Stream.of(range.lowerEndpoint(), range.upperEndpoint())
                .distinct()
                .map(String::valueOf)
                .collect(Collectors.joining("..")))
        .collect(Collectors.joining(","));
  }
}
