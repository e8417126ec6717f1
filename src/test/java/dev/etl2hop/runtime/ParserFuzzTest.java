package dev.etl2hop.runtime;

import static dev.etl2hop.fixture.Fuzz.assertReadOrRefused;
import static org.assertj.core.api.Assertions.assertThat;

import dev.etl2hop.fixture.Fuzz;
import dev.etl2hop.runtime.fields.GlobPattern;
import dev.etl2hop.runtime.json.JsonQuery;
import dev.etl2hop.runtime.powercenter.DateMask;
import dev.etl2hop.runtime.powercenter.FlatFormat;
import dev.etl2hop.runtime.powercenter.RowErrors;
import java.util.NoSuchElementException;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;
import net.minidev.json.JSONValue;

/** The parsers that generated classes carry, on text that is nearly right. */
@PropertyDefaults(tries = 1500)
class ParserFuzzTest {
  private static final Object JSON =
      JSONValue.parse("{\"a\": [{\"a\": [1, 2], \"b\": \"x\"}, {\"b\": null}], \"b\": 2.5}");

  @Property(seed = "1")
  void aJsonPathIsAnsweredOrRefused(@ForAll("paths") String path) {
    assertReadOrRefused(
        () -> new JsonQuery(path).read(JSON),
        IllegalArgumentException.class,
        NoSuchElementException.class);
  }

  @Property(seed = "1")
  void aJsonPathFilterIsAnsweredOrRefused(@ForAll("conditions") String condition) {
    assertReadOrRefused(
        () -> new JsonQuery("$.a[?(@.b" + condition + ")]").read(JSON),
        IllegalArgumentException.class);
  }

  @Property(seed = "1")
  void anyTextIsADateOrNoneUnderAnyMask(
      @ForAll("dates") String text, @ForAll("masks") String mask) {
    assertReadOrRefused(
        () -> assertThat(DateMask.isDate(text, mask).intValue()).isIn(0, 1),
        IllegalArgumentException.class);
  }

  @Property(seed = "1")
  void aZonedNumberIsReadOrRefused(@ForAll("zoned") String text) {
    assertReadOrRefused(() -> FlatFormat.zoned(text, 2), RowErrors.Skip.class);
  }

  @Property(seed = "1")
  void aGlobWithoutWildcardsMatchesItself(@ForAll("literals") String text) {
    assertThat(text).matches(GlobPattern.toRegex(text));
  }

  @Provide
  Arbitrary<String> paths() {
    return Fuzz.texts("$ . .. a b * [ ] [0] ['a'] ' , : - 1 ?( ) @ length() sum()");
  }

  @Provide
  Arbitrary<String> conditions() {
    return Fuzz.texts("@.a @.b $.b == != < =~ && || ! ( ) 1 'x' /x/ /(/ [1] in null");
  }

  @Provide
  Arbitrary<String> dates() {
    return Fuzz.texts("1 02 31 2024 99999999999 / - : . Jan PM Monday");
  }

  @Provide
  Arbitrary<String> masks() {
    return Fuzz.texts("YYYY RR MM MON DD DDD DY HH HH24 MI SS SSSSS MS NS AM J \" / - :");
  }

  @Provide
  Arbitrary<String> zoned() {
    return Fuzz.texts("0 12 { } A R p + - .");
  }

  @Provide
  Arbitrary<String> literals() {
    return Fuzz.texts("a . + ( ) | ^ $ { } ] \\d");
  }
}
