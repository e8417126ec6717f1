package dev.etl2hop.runtime.routines;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.lang.reflect.InvocationTargetException;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.codehaus.janino.ExpressionEvaluator;
import org.codehaus.janino.JavaSourceClassLoader;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs the routines as Hop does: compiled by Janino from their source. */
class RoutinesTest {
  private static final String PACKAGE = "dev.etl2hop.runtime.routines";
  private static final File SOURCES = new File("src/main/java");
  private static final ClassLoader JANINO =
      new JavaSourceClassLoader(
          ClassLoader.getPlatformClassLoader(), new File[] {SOURCES}, "UTF-8");

  static Stream<String> routines() {
    return Stream.of(new File(SOURCES, PACKAGE.replace('.', '/')).list())
        .map(file -> file.replace(".java", ""));
  }

  @ParameterizedTest
  @MethodSource("routines")
  void janinoCompiles(String routine) throws Exception {
    Class<?> compiled = Class.forName(PACKAGE + "." + routine, true, JANINO);
    assertThat(compiled.getClassLoader()).isSameAs(JANINO);
    assertThat(compiled.getSuperclass())
        .as("a class definition in Hop extends nothing")
        .isEqualTo(Object.class);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          ParserUtils.parseTo_Integer("+08")                       | 8
          ParserUtils.parseTo_Integer(" 7 ")                       | For input string: " 7 "
          ParserUtils.parseTo_Byte("0x1F")                         | 31
          ParserUtils.parseTo_Boolean("1")                         | true
          ParserUtils.parseTo_List("[a,,b]", ",")                  | [a, , b]
          ParserUtils.parseTo_Number("1.234,5", '.', ',')          | 1234.5
          ParserUtils.parseTo_Date(" ", null)                      | null
          ParserUtils.parseTo_Date("31-02-2024", null, false)      | Unparseable date: "31-02-2024"
          ParserUtils.parseTo_Date("01-02-2024x", null)            | Unparseable date: "01-02-2024x"
          FormatterUtils.format_Date(ParserUtils.parseTo_Date("31-02-2024", null), null) | 02-03-2024
          FormatterUtils.format_Number("-123456.789", " ", ",")    | -123 456,789
          FormatterUtils.formatUnwithE(1e-7)                       | 0.00000010
          TalendDate.formatDate("dd.MM.yyyy", TalendDate.parseDate("yyyy-MM-dd", "2024/01/05 and more")) | 05.01.2024
          TalendDate.parseDate("yyyy-MM-dd", "2024-02-31", false)  | null
          TalendDate.parseDate("yyyy-MM-dd", "2024-1-5")           | java.text.ParseException: Unparseable date: "2024-1-5"
          TalendDate.formatDate("HH:mm Z", TalendDate.parseDate("yyyy HH:mm Z", "2024 01:00 +0530")) | 01:00 +0530
          TalendDate.formatDateLocale("MMMM", TalendDate.parseDate("yyyyMM", "202403"), "FR") | mars
          TalendDate.getPartOfDate("MONTH", TalendDate.parseDate("yyyyMM", "202401")) | 0
          TalendDate.addDate("20240131", "yyyyMMdd", 1, "MM")      | 20240229
          TalendDate.addDate("20240131", "yyyyMMdd", 1, "hh")      | Can't support the dateType: hh
          TalendDate.diffDate(TalendDate.TO_DATE("20240101", "YYYYMMDD"), TalendDate.TO_DATE("20231231", "YYYYMMDD"), "yyyy") | 1
          TalendDate.diffDateFloor(TalendDate.parseDate("MMdd", "0115"), TalendDate.parseDate("MMdd", "0314"), "MM") | -1
          TalendDate.TO_CHAR(TalendDate.parseDate("yyyyMMdd", "20240105"), "DD/MM/YYYY") | 5/01/2024
          TalendDate.isDate("2024-02-30", "yyyy-MM-dd")            | false
          NumberText.of(1.2345679E8f) + NumberText.of(-1e16f)       | 1.23456792E8-1.00000003E16
          StringHandling.LEN(null)                                 | -1
          StringHandling.COUNT("aaa", "aa")                        | 2
          StringHandling.SUBSTR("abcdef", -3, 2)                   | de
          StringHandling.LPAD("x", 4, "ab")                        | abax
          StringHandling.RTRIM("", "x")                            | null
          StringHandling.INSTR("abab", "b", 3, 1)                  | 2
          Numeric.convertImpliedDecimalFormat("9V99", "123")       | 1.23
          Numeric.random(4, 4)                                     | 4
          Mathematical.FFIX(2.345678, 2)                           | 2.35
          DataOperation.XTD("ff")                                  | 255
          Relational.isNull(null)                                  | 1
          TalendString.removeAccents("Ærøß é")                     | AEr0B e
          TalendString.talendTrim("**a*b*", '*', 0)                | a*b
          TalendString.unionString("-", "a", null, 1)              | a-null-1
          TalendStringUtil.DECODE("b", "none", "a", "1", "b", "2") | 2
          TalendDataGenerator.getUsStateId().length()              | 2
          StringUtils.replaceAllStrictly("a.A.", "a.", "$", false, false) | $$
          """)
  void givesTalendsResultOrMessage(String expression, String expected) throws Exception {
    ExpressionEvaluator evaluator = new ExpressionEvaluator();
    evaluator.setParentClassLoader(JANINO);
    evaluator.setDefaultImports(PACKAGE + ".*");
    evaluator.setThrownExceptions(new Class<?>[] {Exception.class});
    evaluator.cook(expression);
    String result;
    try {
      result = String.valueOf(evaluator.evaluate());
    } catch (InvocationTargetException thrown) {
      result = thrown.getCause().getMessage();
    }
    assertThat(result).isEqualTo(expected);
  }

  @Test
  void threadsOfOneRunShareSequencesAndRunsDoNot() {
    Map<String, Integer> run = new HashMap<>();
    Numeric.useSequences(run);
    assertThat(Numeric.sequence("s", 10, 5)).isEqualTo(10);
    assertThat(nextInAnotherThread(run)).isEqualTo(15);
    assertThat(nextInAnotherThread(new HashMap<>())).isEqualTo(10);
    Numeric.resetSequence("s", 0);
    assertThat(Numeric.sequence("s", 10, 5)).isEqualTo(5);
    Numeric.removeSequence("s");
    assertThat(Numeric.sequence("s", 10, 5)).isEqualTo(10);
  }

  private static int nextInAnotherThread(Map<String, Integer> run) {
    return CompletableFuture.supplyAsync(
            () -> {
              Numeric.useSequences(run);
              return Numeric.sequence("s", 10, 5);
            })
        .join();
  }
}
