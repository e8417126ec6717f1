package dev.etl2hop.runtime.routines;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.collect.Lists;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WordEdgesTest {
  private static final List<String> CHARACTERS =
      List.of("a", "é", "_", "٣", "\u0301", " ", "-", "²", "語");

  /** Each digest is that of the plain expression's replacements on OpenJDK 17. */
  @ParameterizedTest
  @CsvSource({
    "\\b, 8280908fb54b0957",
    "\\B, 9dc17bd990244d82",
    "(?i)\\bA+\\b, 7cb88237e305e9de",
    "(?<=\\b.)\\B?, 473ee2d5edeae295"
  })
  void findsTheEdgesThatJava17Finds(String regex, String digest) {
    Pattern spelled = Pattern.compile(WordEdges.spelled(regex));
    Stream<String> replaced =
        Lists.cartesianProduct(Collections.nCopies(4, CHARACTERS)).stream()
            .map(text -> spelled.matcher(String.join("", text)).replaceAll("|"));
    assertThat(Digest.of(replaced)).isEqualTo(digest);
  }

  @Test
  void leavesWhatIsNoEdgeOfAsciiWords() {
    for (String regex : new String[] {"C:\\\\bin", "\\Q\\b\\E", "\\Q\\b", "\\b{g}", "(?iU)\\b"}) {
      assertThat(WordEdges.spelled(regex)).isEqualTo(regex);
    }
    assertThatThrownBy(() -> WordEdges.spelled("[\\b]")).hasMessageContaining("[\\b]");
  }
}
