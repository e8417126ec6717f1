package dev.etl2hop.runtime.routines;

import static org.assertj.core.api.Assertions.assertThat;

import java.text.DateFormat;
import java.text.ParsePosition;
import java.text.SimpleDateFormat;
import java.util.Date;
import java.util.Locale;
import java.util.TimeZone;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.LongRange;

class DigitDateFormatTest {
  @Provide
  Arbitrary<String> patterns() {
    return Arbitraries.of("dd-MM-yyyy", "yyyyMMddHHmmss", "MM/yyyy", "yyyy.MM.dd_HH:mm:ss.SSS");
  }

  @Property(tries = 300, seed = "1")
  void agreesWithTheJdkAlsoOnDamagedText(
      @ForAll("patterns") String pattern,
      @ForAll @LongRange(min = -90_000_000_000_000L, max = 300_000_000_000_000L) long time,
      @ForAll @IntRange(max = 6) int damaged,
      @ForAll @IntRange(min = ' ', max = ':') int character) {
    DateFormat quick = DigitDateFormat.of(pattern, Locale.US);
    DateFormat jdk = new SimpleDateFormat(pattern, Locale.US);
    quick.setTimeZone(TimeZone.getTimeZone("Europe/Paris"));
    jdk.setTimeZone(quick.getTimeZone());
    StringBuilder text = new StringBuilder(quick.format(new Date(time)));
    assertThat(text).hasToString(jdk.format(new Date(time)));

    text.setCharAt(damaged, (char) character);
    assertThat(quick.parse(text.toString(), new ParsePosition(0)))
        .isEqualTo(jdk.parse(text.toString(), new ParsePosition(0)));
  }
}
