package dev.etl2hop.service;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.etl2hop.service.convert.ConversionRequest;
import dev.etl2hop.service.convert.Progress;
import dev.etl2hop.source.Limits;
import dev.etl2hop.source.Zips;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.HashMap;
import java.util.Map;
import java.util.NavigableMap;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The example, with accents in it and a PowerCenter file beside it, as users' tools save it. */
class ResavedExportTest {
  private static final Charset WINDOWS = Charset.forName("windows-1252");
  private static final String WORKFLOW =
      """
      <?xml version="1.0" encoding="Windows-1252"?>
      <POWERMART><REPOSITORY NAME="R"><FOLDER NAME="Données"><WORKFLOW NAME="daily">
      <TASKINSTANCE NAME="Start" TASKNAME="Start" TASKTYPE="Start"/>
      </WORKFLOW></FOLDER></REPOSITORY></POWERMART>
      """;

  @TempDir static Path folder;
  private static Engine engine;
  private static NavigableMap<String, String> clean;

  @BeforeAll
  static void convertAsItIs() throws IOException {
    engine = new Engine(Installation.current().tools(), folder.resolve("scratch"), Limits.DEFAULT);
    engine.start();
    clean = convert(path -> path, ResavedExportTest::asDeclared, UTF_8);
    assertThat(clean.get("job-list.txt")).contains("jobs/ventes_été/", "jobs/Données/");
  }

  @AfterAll
  static void stop() {
    engine.close();
  }

  @Test
  void zippedOnWindows() throws IOException {
    assertThat(
            convert(
                path -> "My files (2)\\" + path.replace('/', '\\'),
                text -> asDeclared(text.replace("\n", "\r\n")),
                Charset.forName("IBM437")))
        .isEqualTo(clean);
  }

  @Test
  void zippedOnMacOs() throws IOException {
    assertThat(
            convert(
                path -> "process/" + Normalizer.normalize(path, Normalizer.Form.NFD),
                ResavedExportTest::asDeclared,
                UTF_8))
        .isEqualTo(clean);
  }

  @Test
  void savedByNotepad() throws IOException {
    assertThat(convert(path -> path, text -> ("\uFEFF" + text).getBytes(UTF_8), UTF_8))
        .isEqualTo(clean);
    assertThat(convert(path -> path, text -> text.getBytes(UTF_16), UTF_8)).isEqualTo(clean);
  }

  @Test
  void withExtensionsInCapitals() throws IOException {
    assertThat(
            convert(
                path -> path.replace(".item", ".ITEM").replace(".properties", ".PROPERTIES"),
                ResavedExportTest::asDeclared,
                UTF_8))
        .isEqualTo(clean);
  }

  private static byte[] asDeclared(String text) {
    return text.getBytes(text.contains("Windows-1252") ? WINDOWS : UTF_8);
  }

  private static NavigableMap<String, String> convert(
      UnaryOperator<String> rename, Function<String, byte[]> save, Charset names)
      throws IOException {
    Map<String, String> texts = Zips.contents(Path.of("docs/example"));
    texts.put("daily.xml", WORKFLOW);
    Map<String, byte[]> files = new HashMap<>();
    texts.forEach((path, text) ->
        files.put(
            rename.apply(path.replace("/sales/", "/ventes été/")),
            save.apply(
                text.replace("\"sales\"", "\"ventes été\"").replace("orders.csv", "reçus.csv"))));
    Path outbox = Files.createTempDirectory(folder, "outbox");
    Path zip = Files.write(outbox.resolve("shop.zip"), Zips.ofBytes(files, names));
    engine.convert(new ConversionRequest(zip, "shop", outbox, Progress.UNWATCHED));
    return Zips.contents(outbox.resolve("shop"));
  }
}
