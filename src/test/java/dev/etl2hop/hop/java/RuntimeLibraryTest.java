package dev.etl2hop.hop.java;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.io.Resources;
import dev.etl2hop.hop.model.JavaClass;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

class RuntimeLibraryTest {
  @Test
  void janinoCompilesEveryRuntimeClassAsHopWillSeeIt() throws IOException {
    for (Map.Entry<String, String> type : RuntimeLibrary.classes().entrySet()) {
      String source =
          Resources.toString(
              Resources.getResource(type.getValue().replace('.', '/') + ".java"),
              StandardCharsets.UTF_8);
      assertThat(source)
          .as("a class definition in Hop cannot have supertypes")
          .containsPattern("public (final )?class " + type.getKey() + "(<[^>]+>)? \\{");
      List<JavaClass.Helper> helpers = RuntimeLibrary.reachedFrom(Identifiers.in(source));
      int index = helpers.stream().map(JavaClass.Helper::name).toList().indexOf(type.getKey());
      Set<String> used = Identifiers.in(helpers.get(index).source()).unqualified();
      assertThat(helpers.subList(index + 1, helpers.size()))
          .as("a cycle through %s", type.getKey())
          .noneMatch(later -> used.contains(later.name()));
      assertThat(Janino.check(source)).as(type.getKey()).isEmpty();
    }
  }

  @Test
  void aClassCarriesOnlyTheMethodsThatItReaches() {
    List<JavaClass.Helper> helpers =
        RuntimeLibrary.reachedFrom(Identifiers.in("StringHandling.UPCASE(name) // LPAD"));
    assertThat(helpers)
        .singleElement()
        .extracting(JavaClass.Helper::source)
        .asString()
        .contains("UPCASE")
        .doesNotContain("LPAD");
  }
}
