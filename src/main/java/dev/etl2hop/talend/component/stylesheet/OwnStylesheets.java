package dev.etl2hop.talend.component.stylesheet;

import dev.etl2hop.report.CannotConvert;
import dev.etl2hop.report.FindingKind;
import dev.etl2hop.talend.component.Registry;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.sf.saxon.s9api.streams.Steps;

/** The converters that users keep in a folder, one a stylesheet. */
public final class OwnStylesheets {
  static final FindingKind DECLINED =
      FindingKind.unsupported(
          "stylesheet-declined",
          "The stylesheet %s wrote nothing for it.",
          "Extend the stylesheet, or rebuild it in Hop where its placeholder stands.");

  private OwnStylesheets() {}

  /**
   * Registers each stylesheet for the types that it names, over any converter that they have.
   *
   * @throws BadStylesheet for the first that is broken
   */
  public static Registry addTo(Registry registry, Path folder) {
    Map<String, Path> taken = new HashMap<>();
    for (Path file : stylesheetsIn(folder)) {
      ConverterStylesheet stylesheet = new ConverterStylesheet(file.toUri().toString());
      String types =
          stylesheet
              .source()
              .select(
                  Steps.child(StylesheetFunctions.NAMESPACE, "converts")
                      .then(Steps.attribute("types")))
              .map(attribute -> attribute.getStringValue())
              .collect(Collectors.joining(" "));
      if (types.isBlank()) {
        throw stylesheet.bad("it names no component: add <e:converts types=\"tName\"/>");
      }
      for (String type : types.strip().split("\\s+", -1)) {
        Path earlier = taken.put(type, file);
        if (earlier != null) {
          throw stylesheet.bad(earlier.getFileName() + " converts " + type + " too");
        }
        register(registry, type, stylesheet, file.getFileName().toString());
      }
    }
    return registry;
  }

  private static void register(
      Registry registry, String type, ConverterStylesheet stylesheet, String name) {
    // A loop's own converter needs its links planned otherwise, so it cannot step in.
    Optional<Registry.Entry> replaced = registry.find(type).filter(entry -> !entry.loop());
    registry.add(
        type,
        name,
        conversion -> {
          if (!stylesheet.convert(conversion)) {
            replaced
                .orElseThrow(() -> new CannotConvert(DECLINED.with(name)))
                .converter()
                .convert(conversion);
          }
        });
  }

  private static List<Path> stylesheetsIn(Path folder) {
    if (!Files.isDirectory(folder)) {
      return List.of();
    }
    try (Stream<Path> files = Files.list(folder)) {
      return files
          .filter(file -> file.getFileName().toString().matches("(?i)[^.].*\\.xslt?"))
          .sorted()
          .toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
