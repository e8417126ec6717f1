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
            SelectList.namesIn(
                "select distinct `t`.`a b`, -- c, d\n ${schema}.t.[e], f AS \"G\", h i from t"))
        .contains(List.of("a b", "e", "G", "i"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "SELECT * FROM t",
        "SELECT t.* FROM t",
        "SELECT a + 1 b FROM t",
        "SELECT a, t.A FROM t",
        "SELECT NULL a FROM t",
        "SELECT 'x' a FROM t",
        "SELECT a::text FROM t",
        "SELECT a FROM t UNION SELECT b FROM u",
        "SELECT ${java} FROM t",
        "CALL p()",
        ""
      })
  void aQueryWithUncertainNamesOrTypesGivesNone(String sql) {
    assertThat(SelectList.namesIn(sql)).isEmpty();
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
    assertThat(SelectList.namesIn("SELECT t.\"" + String.join("\", t.\"", names) + "\" FROM t"))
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
