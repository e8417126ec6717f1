package dev.etl2hop.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;

class JobNamesTest {
  @Property(tries = 200, seed = "1")
  void stemsAreSafeAndDiffer(@ForAll @Size(max = 5) List<String> names, @ForAll String folder) {
    JobNames claimed = new JobNames();
    List<String> stems =
        Stream.concat(names.stream(), names.stream().map(name -> name.toUpperCase(Locale.ROOT)))
            .map(name ->
                claimed.claim(name, "0.1", folder + "/../..").stem().toLowerCase(Locale.ROOT))
            .toList();
    assertThat(stems)
        .doesNotHaveDuplicates()
        .allMatch(stem -> stem.matches("jobs(/[\\p{L}\\p{M}\\p{N}_-]+)+"));
  }

  @Test
  void foldersSuitWindowsAndMacOs() {
    JobNames names = new JobNames();
    assertThat(names.claim("a", "", "Café/aux").stem()).isEqualTo("jobs/Café/_aux/a");
    assertThat(names.claim("b", "", "cafe\u0301").stem()).isEqualTo("jobs/Café/b");
  }
}
