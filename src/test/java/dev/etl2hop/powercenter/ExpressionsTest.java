package dev.etl2hop.powercenter;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.base.Splitter;
import dev.etl2hop.fixture.Converted;
import dev.etl2hop.powercenter.expression.ExpressionParser;
import dev.etl2hop.powercenter.expression.Syntax;
import dev.etl2hop.report.CannotConvert;
import dev.etl2hop.report.Status;
import dev.etl2hop.runtime.powercenter.DateMask;
import dev.etl2hop.runtime.powercenter.FlatFormat;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.LongRange;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExpressionsTest {
  /** Each line is an expression and its value. The port nothing is null, and day is a date. */
  private static final String CASES =
      """
      1 + 2 * 3 - -1 => 8
      7 / 2 => 3.5
      0.1 + 0.2 => 0.3
      7 % 4 || MOD(9, 5) => 34
      1 / 0 => error
      1 + NULL => null
      'a' || nothing || 'b' => ab
      CONCAT(nothing, NULL) => null
      nothing = nothing => null
      (nothing = 'a') AND FALSE => 0
      (nothing = 'a') OR TRUE => 1
      NOT (nothing = 'a') => null
      2 AND 30 => 1
      1 ^= 2 AND 1 != 2 AND 'B' < 'a' => 1
      IIF(nothing = 'a', 'x') || '.' => .
      IIF(FALSE, 5) => 0
      IIF(TRUE, NULL, 5) => null
      IIF(ISNULL(nothing), 1, ERROR('no')) => 1
      DECODE(2, 1, 'one', 2, 'two', 'many') => two
      DECODE(TRUE, IS_NUMBER('x'), 1, 2 > 1, 2) => 2
      DECODE(3, 1, 'one') => null
      IN('b', 'A', 'B') || IN('b', 'A', 'B', 0) || IN(2, 1, 2) => 011
      SUBSTR('abcdef', 0, 2) || SUBSTR('abcdef', -2) || SUBSTR('abc', 5) || SUBSTR('abc', 1, -1) => abef
      INSTR('abcabc', 'b') || INSTR('abcabc', 'b', 1, 2) || INSTR('abcabc', 'b', -1) || INSTR('a', 'x') => 2550
      LPAD(7, 3, '0') || RPAD('abc', 2) || LPAD('a', 4, 'xy') => 007abxyxa
      LTRIM('xyxa', 'xy') || RTRIM('b  ') || LENGTH('abc') => ab3
      REPLACECHR(0, 'aAb.', 'a.', NULL) || REPLACECHR(1, 'aA', 'a', 'xy') => bxA
      REPLACESTR(1, 'abc', 'ab', 'bc', '*') => *c
      INITCAP('aNN o.b') || REVERSE('ab') || CHR(65) || ASCII('a') || UPPER('x') || LOWER('Y') => Ann O.BbaA97Xy
      IS_NUMBER(' -1.5e3 ') || IS_NUMBER('1x') || IS_NUMBER('') || IS_SPACES('  ') || IS_SPACES('') => 10010
      MD5('a') => 0CC175B9C0F1B6A831C399E269772661
      REG_EXTRACT('a-12', '(\\w)-(\\d+)', 2) || REG_MATCH('a', '\\d') || REG_REPLACE('a1', '\\d', '$') => 120a$
      TO_INTEGER('2.5') || TO_INTEGER(2.9, TRUE) || TO_INTEGER('x') => 320
      TO_INTEGER(3000000000) => error
      TO_BIGINT('9007199254740993') => 9007199254740993
      TO_DECIMAL('12.345x', 2) + TO_FLOAT('1') => 13.35
      ROUND(-2.5) || TRUNC(1.99, 1) || ROUND(1250, -2) || FLOOR(-1.5) || CEIL(1.1) => -31.91300-22
      ABS(-2) * SIGN(-3) + POWER(2, 3) + SQRT(9) + LOG(10, 100) + LN(EXP(0)) => 11
      GREATEST(1, 3, 2) || LEAST('b', 'a') => 3a
      TO_CHAR(day) => 01/31/2024 13:05:09.000000
      TO_CHAR(day, 'DY DD MON YY HH12:MI AM "Q"Q DDD') => Wed 31 Jan 24 01:05 PM Q1 031
      TO_CHAR(ADD_TO_DATE(day, 'MM', 1), 'YYYY-MM-DD') => 2024-02-29
      TO_CHAR(LAST_DAY(TRUNC(ADD_TO_DATE(day, 'D', 1), 'MM')), 'MM/DD HH24') => 02/29 00
      TO_CHAR(ROUND(day), 'MMDD') || TO_CHAR(SET_DATE_PART(day, 'HH', 3), 'HH24') => 020103
      GET_DATE_PART(day, 'YYYY') || DATE_COMPARE(day, SYSDATE) || (SESSSTARTTIME <= SYSTIMESTAMP()) => 2024-11
      DATE_DIFF(TO_DATE('2024-02-02 12', 'YYYY-MM-DD HH24'), TRUNC(day), 'DD') => 2.5
      IS_DATE('02/30/2024', 'MM/DD/YYYY') || IS_DATE('2/3/2024', 'MM/DD/YYYY') || IS_DATE('2/3/24', 'MM/DD/YYYY') => 010
      TO_CHAR(TO_DATE('01/02/98', 'MM/DD/RR'), 'YYYY') => 1998
      TO_DATE('x', 'YYYY') => error
      '"\\u000a*/' // a comment with \\u000a => "\\u000a*/
      $PMMappingName || $$Rate * 2 || $PMout@TableName => m3out
      """;

  @Test
  void expressionsHaveTheirDocumentedValuesOnHop() {
    List<String> sources =
        CASES.lines().map(line -> line.substring(0, line.lastIndexOf(" => "))).toList();
    StringBuilder ports = new StringBuilder("nothing string INPUT; day date/time INPUT;");
    StringBuilder columns = new StringBuilder();
    StringBuilder shown = new StringBuilder();
    for (int i = 0; i < sources.size(); i++) {
      ports.append("p%d string(99) DEFAULTVALUE='error' := %s;".formatted(i, sources.get(i)));
      shown.append("p%d string(99) DEFAULTVALUE='null';".formatted(i));
      columns.append("p%d string(99);".formatted(i));
    }
    String values =
        new TestMapping("m")
            .variable("NAME=$$Rate", "DATATYPE=decimal", "DEFAULTVALUE=1.5")
            .file("in", "nothing string; day date/time")
            .transformation("Expression", "e", ports.toString())
            .transformation("Expression", "shown", shown.toString())
            .toFile("out", columns.toString())
            .chain("in", "e", "shown", "out")
            .convert()
            .file("SrcFiles/in.csv", ",01/31/2024 13:05:09\n")
            .run()
            .succeeds()
            .text("TgtFiles/out.csv");
    List<String> results = Splitter.on(',').splitToList(values.strip());
    assertThat(
            IntStream.range(0, sources.size())
                .mapToObj(i -> sources.get(i) + " => " + results.get(i)))
        .containsExactlyElementsOf(CASES.lines().toList());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '"',
      value = {
        "day + 1; a date stands where a number is needed", "other; other is not known here",
            "SUM(1); SUM has no translation",
        "UPPER(); does not take 0 arguments", "(1; a ) is missing", "'open; a stray '"
      })
  void aFaultyExpressionIsNamedAndQuoted(String source, String message) {
    Converted job =
        new TestMapping("m")
            .file("in", "day date/time")
            .transformation("Expression", "e", "day date/time INPUT; x string := " + source)
            .toFile("out", "x string")
            .chain("in", "e", "out")
            .convert()
            .hasStatus(Status.MANUAL);
    assertThat(job.findings())
        .singleElement()
        .satisfies(finding -> {
          assertThat(finding.message()).contains(message);
          assertThat(List.of(finding.place(), finding.source())).containsExactly("x", source);
        });
  }

  @Test
  void deepNestingIsRefused() {
    assertThat(ExpressionParser.parse("(".repeat(199) + "1" + ")".repeat(199))).isPresent();
    assertThatThrownBy(() -> ExpressionParser.parse("(".repeat(200) + "1" + ")".repeat(200)))
        .hasMessageContaining("nests deeper");
  }

  @Property(tries = 500, seed = "8")
  void anyTextIsRefusedOrMeansTheSameInBrackets(
      @ForAll
          @StringLength(max = 8)
          @Chars({'a', '1', '.', '(', ')', '-', '*', '|', '<', '=', ',', '\'', ' '})
          String text) {
    Optional<Syntax> parsed;
    try {
      parsed = ExpressionParser.parse(text);
    } catch (CannotConvert refusal) {
      assertThat(refusal.finding().code()).isEqualTo("expression-invalid");
      return;
    }
    parsed.ifPresent(
        syntax -> assertThat(ExpressionParser.parse("(" + text + "\n)")).contains(syntax));
  }

  @Property(tries = 300, seed = "8")
  void aWrittenDateIsReadBack(@ForAll @LongRange(max = 4_000_000_000_000L) long milliseconds) {
    java.sql.Timestamp date = new java.sql.Timestamp(milliseconds);
    for (String mask :
        List.of("YYYYMMDDHH24MISSMS", "DAY, MONTH DD YYYY HH12:MI:SS.US AM", "J SSSSS.NS")) {
      assertThat(DateMask.parse(DateMask.format(date, mask), mask).toLocalDateTime())
          .isEqualTo(date.toLocalDateTime());
    }
  }

  @Property(tries = 300, seed = "8")
  void aZonedNumberIsReadBack(@ForAll @LongRange(min = -9_999_999, max = 9_999_999) long cents) {
    BigDecimal amount = BigDecimal.valueOf(cents, 2);
    assertThat(FlatFormat.zoned(FlatFormat.toZoned(amount, 7, 2, true), 2)).isEqualTo(amount);
  }
}
