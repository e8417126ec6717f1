package dev.etl2hop.talend.component.database;

import static org.assertj.core.api.Assertions.assertThat;

import dev.etl2hop.talend.java.JavaExpression;
import dev.etl2hop.talend.java.TextParts;
import java.util.List;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.AlphaChars;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.Size;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SqlTextTest {
  @Test
  void aSelectListGivesTheNamesOfItsColumns() {
    assertThat(
            new SelectList(
                    "with u as (select 1 x) select distinct `t`.`a b`, -- c, d\n ${schema}.t.[e], f AS \"G\", h i,"
                        + " max(a, b) j, case when a then 1 end k, a + 1 as l, 2 * m from t")
                .names(7))
        .contains(List.of("a b", "e", "G", "i", "j", "k", "l"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "SELECT z, * FROM t",
        "SELECT z, t.* FROM t",
        "SELECT z, a + b FROM t",
        "SELECT a, t.A FROM t",
        "SELECT z, a::double precision FROM t",
        "SELECT z, a + INTERVAL (1) DAY FROM t",
        "SELECT z, CASE WHEN a THEN (1) END FROM t",
        "SELECT z, ${java} FROM t",
        "SELECT z FROM t",
        "CALL p()",
        ""
      })
  void aQueryWithUncertainNamesGivesNone(String sql) {
    assertThat(new SelectList(sql).names(2)).isEmpty();
  }

  @Test
  void anEltExpressionKeepsItsQuotesAndEvaluatesItsJava() {
    assertThat(EltSelect.java("if(a, \"x\", \\\"y\\\") = context.n AND \"+pid+\"").java())
        .isEqualTo("\"if(a, \\\"x\\\", \\\"y\\\") = \" + context.n + \" AND \"+pid+\"\"");
  }

  @Property(tries = 200, seed = "5")
  void quotedNamesComeBackAsTheyAre(
      @ForAll @Size(min = 1, max = 5)
          List<
                  @AlphaChars @Chars({' ', ',', '-', '\'', '.', '*', '/'}) @StringLength(max = 9)
                  String>
              stems) {
    List<String> names =
        java.util.stream.IntStream.range(0, stems.size())
            .mapToObj(index -> index + stems.get(index))
            .toList();
    assertThat(
            new SelectList("SELECT t.\"" + String.join("\", t.\"", names) + "\" FROM t")
                .names(names.size()))
        .contains(names);
  }

  @Property(tries = 100, seed = "5")
  void aStatementOfAnyLengthIsTheSameTextInJava(
      @ForAll @AlphaChars @Chars({' ', '"', '\\', '\n', '%'}) @StringLength(max = 400) String sql) {
    String text =
        TextParts.of(JavaExpression.of(new SqlJava().text(sql).java()), List.of()).stream()
            .map(part -> ((TextParts.Literal) part).text())
            .collect(Collectors.joining());
    assertThat(text).isEqualTo(sql);
  }
}
