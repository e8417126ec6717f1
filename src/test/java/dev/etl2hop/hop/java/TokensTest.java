package dev.etl2hop.hop.java;

import static org.assertj.core.api.Assertions.assertThat;

import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

class TokensTest {
  @Provide
  Arbitrary<String> scraps() {
    return Arbitraries.of(
            "a",
            "é",
            "record",
            "yield",
            "sealed",
            "non-sealed",
            "when",
            "case",
            "_",
            " ",
            "\n",
            "\r",
            ".",
            "\"",
            "'",
            "\"\"\"\n",
            "\\",
            "\\u",
            "\\u0022",
            "/*",
            "*/",
            "//",
            "(",
            "->",
            "@",
            "<",
            "0x",
            "1e",
            "#",
            "\ud83d",
            "\u001a",
            ";")
        .list()
        .ofMaxSize(12)
        .map(parts -> String.join("", parts));
  }

  @Property(seed = "1", tries = 5_000)
  void anyTextGivesOnlyNamesThatItHas(@ForAll("scraps") String source) {
    assertThat(Identifiers.in(source).all()).allMatch(source::contains);
    assertThat(Shape.of(source)).isNotEqualTo(Shape.of(source + "x"));
  }

  @Test
  void findsTheNamesOutsideCommentsAndLiterals() {
    Identifiers names =
        Identifiers.in(
            "record.yield + when /* a */ + \"b\" + '\"' + _ // c\n + \"\"\"\nd\"\"\" + sealed . permits");
    assertThat(names.all()).containsOnly("record", "yield", "when", "_", "sealed", "permits");
    assertThat(names.unqualified()).containsOnly("record", "when", "_", "sealed");
  }

  @Test
  void aClassThatCompiledVouchesOnlyForThoseThatMust() {
    String code = "class A { int size(String text) { %s } }";
    String cases = "switch (text) { case \"a\": return 1; case \"%s\": return 2; } return 0;";
    assertThat(Janino.check(code.formatted(cases.formatted("b")))).isEmpty();
    assertThat(Janino.check(code.formatted(cases.formatted("a")))).isPresent();

    String length = "return '\"' + %s + \"%s\".length();";
    assertThat(Janino.check(code.formatted(length.formatted("1", "a")))).isEmpty();
    assertThat(Janino.check(code.formatted(length.formatted("absent", "a")))).isPresent();
    assertThat(Janino.check(code.formatted(length.formatted("1", "\\q")))).isPresent();
  }
}
