package dev.etl2hop.report;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Joiner;
import java.io.IOException;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/**
 * Keeps docs/findings.md in step with the code. With -Detl2hop.updateDocs=true it writes the page.
 */
public class FindingsPageTest {
  private static final Path SOURCES = Path.of("src/main/java");
  private static final Path PAGE = Path.of("docs/findings.md");
  private static final String INTRODUCTION =
      """
      # Findings

      Every finding in a [report](report.md) has one of these codes, which stay the same from release to release.
      A component has the worst level of its findings. `…` stands for what the report fills in.

      This page is generated: `mvn test -Dtest=FindingsPageTest -Detl2hop.updateDocs=true`.
      """;

  @Test
  void codesAreUniqueAndWellFormed() throws Exception {
    assertThat(kinds())
        .extracting(FindingKind::code)
        .contains(JobReport.UNREADABLE.code())
        .doesNotHaveDuplicates()
        .allMatch(code -> code.matches("[a-z0-9]+(-[a-z0-9]+)*"));
  }

  @Test
  void thePageListsEveryFinding() throws Exception {
    String page = page(kinds());
    if (Boolean.getBoolean("etl2hop.updateDocs")) {
      Files.writeString(PAGE, page);
    }
    assertThat(Files.readString(PAGE))
        .as("docs/findings.md; update it with -Detl2hop.updateDocs=true")
        .isEqualToNormalizingNewlines(page);
  }

  private static String page(List<FindingKind> kinds) {
    StringBuilder page = new StringBuilder(INTRODUCTION);
    for (Status level : Status.values()) {
      List<FindingKind> own = kinds.stream().filter(kind -> kind.level() == level).toList();
      if (!own.isEmpty()) {
        page.append("\n## ")
            .append(level)
            .append("\n\n| Code | Message | Remedy |\n|---|---|---|\n");
      }
      for (FindingKind kind : own) {
        page.append(
            "| `%s` | %s | %s |\n".formatted(kind.code(), wording(kind), cell(kind.remedy())));
      }
    }
    return page.toString();
  }

  /** A message as a table's cell. */
  public static String wording(FindingKind kind) {
    return cell(kind.message().replaceAll("%(\\d\\$|<)?[,.\\d]*[sdf]", "…").replace("%%", "%"));
  }

  private static String cell(String text) {
    return text.replaceAll("[\\\\|<*`$]", "\\\\$0").replace('\n', ' ');
  }

  private static List<FindingKind> kinds() throws IOException, ReflectiveOperationException {
    List<FindingKind> kinds = new ArrayList<>();
    try (Stream<Path> files = Files.walk(SOURCES)) {
      for (Path file : files.filter(path -> path.toString().endsWith(".java")).toList()) {
        if (Files.readString(file).contains("FindingKind")) {
          String name = Joiner.on('.').join(SOURCES.relativize(file)).replaceAll("\\.java$", "");
          collect(Class.forName(name), kinds);
        }
      }
    }
    // A constant may be another name for a kind that is declared elsewhere.
    return kinds.stream().distinct().sorted(Comparator.comparing(FindingKind::code)).toList();
  }

  private static void collect(Class<?> type, List<FindingKind> kinds)
      throws IllegalAccessException {
    for (Field field : type.getDeclaredFields()) {
      if (field.getType() == FindingKind.class && Modifier.isStatic(field.getModifiers())) {
        field.setAccessible(true);
        kinds.add((FindingKind) field.get(null));
      }
    }
    for (Class<?> nested : type.getDeclaredClasses()) {
      collect(nested, kinds);
    }
  }
}
