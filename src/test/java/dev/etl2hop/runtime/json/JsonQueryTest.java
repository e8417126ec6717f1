package dev.etl2hop.runtime.json;

import static org.assertj.core.api.Assertions.assertThat;

import com.jayway.jsonpath.JsonPath;
import com.jayway.jsonpath.PathNotFoundException;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.function.Supplier;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Compares the answers with those of the library that Talend uses. */
class JsonQueryTest {
  private static final Object JSON =
      JsonPath.parse(
              """
              {"a": [{"a": [1, 2, 3], "b": "x", "n": 1}, {"b": null, "n": 2.5}, {"b": {"a": {"n": 7}}}],
               "b": {"a": [], "b": "y", "n": 2}, "n": 2}
              """)
          .json();

  @Property(seed = "1", tries = 500)
  void pathsOfNamesIndexesAndWildcards(@ForAll("paths") String path) {
    assertThat(matches(() -> new JsonQuery(path).read(JSON)))
        .isEqualTo(matches(() -> JsonPath.read(JSON, path)));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "a[0].a.length()",
        "$.a[0].a.sum()",
        "$..n",
        "$..a[0]",
        "$.a.[*].b",
        "$.b['b','n']",
        "$.a[?(@.n > 1)].n",
        "$.a[?(@.b == 'x' || @.n >= $.n)].n",
        "$.a[?(!@.n)]",
        "$.a[?(@.b != 'x')].n",
        "$.a[?(@.b =~ /X/i)].n",
        "$.a[?(@.b in ['x', 'z'])].n",
        "$.b[?(@.n == 2)].b",
        "$.a[?((@.n < 2) && (@.a))].b"
      })
  void scansFiltersAndFunctions(String path) {
    assertThat(new JsonQuery(path).read(JSON)).isEqualTo(JsonPath.read(JSON, path));
  }

  @Provide
  Arbitrary<String> paths() {
    return Arbitraries.of(".a", ".b", "['n']", "[0]", "[-1]", "[*]", ".*", "[1:]", "[:2]", "[0,2]")
        .list()
        .ofMaxSize(4)
        .map(steps -> "$" + String.join("", steps));
  }

  /** Releases of the library differ on whether a path that finds nothing is a fault. */
  private static Object matches(Supplier<Object> query) {
    try {
      return query.get();
    } catch (PathNotFoundException | NoSuchElementException absent) {
      return List.of();
    }
  }
}
