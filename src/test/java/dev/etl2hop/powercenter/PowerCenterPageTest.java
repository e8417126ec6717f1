package dev.etl2hop.powercenter;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.etl2hop.powercenter.transformation.Transformations;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class PowerCenterPageTest {
  private static final Path PAGE = Path.of("docs/powercenter.md");
  private static final Pattern GENERATED =
      Pattern.compile("(?s)(<!-- generated:.*?-->\\R).*(<!-- end -->)");

  @Test
  void thePageListsEveryTransformationAndFunction() throws IOException {
    String tables =
        Transformations.descriptions().stream()
                .map(row -> "| %s | %s |\n".formatted(row.type(), row.becomes()))
                .collect(joining("", "\n| Type | Becomes |\n|---|---|\n", "\n"))
            + "Expressions may call "
            + String.join(", ", Transformations.functions())
            + " and `:LKP`.\n\n";
    Matcher part = GENERATED.matcher(Files.readString(PAGE));
    assertThat(part.find()).isTrue();
    String page = part.replaceFirst("$1" + Matcher.quoteReplacement(tables) + "$2");
    if (Boolean.getBoolean("etl2hop.updateDocs")) {
      Files.writeString(PAGE, page);
    }
    assertThat(Files.readString(PAGE))
        .as("docs/powercenter.md; update it with -Detl2hop.updateDocs=true")
        .isEqualToNormalizingNewlines(page);
  }
}
