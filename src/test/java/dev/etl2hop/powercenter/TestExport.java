package dev.etl2hop.powercenter;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.io.Resources;
import dev.etl2hop.fixture.Converted;
import dev.etl2hop.powercenter.read.PowerCenterTool;
import dev.etl2hop.source.ConvertedJob;
import dev.etl2hop.source.Export;
import dev.etl2hop.source.ExportIndex;
import dev.etl2hop.source.SourceJob;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.TreeSet;
import javax.xml.transform.stream.StreamSource;
import net.sf.saxon.s9api.Processor;
import net.sf.saxon.s9api.SaxonApiException;
import net.sf.saxon.s9api.XsltExecutable;

/** A folder of files that the tool indexes and converts as the routes do. */
final class TestExport {
  private static final Processor SAXON = new Processor(false);
  private static final Map<String, XsltExecutable> STYLESHEETS = new HashMap<>();

  private final Path root;
  private final NavigableSet<Path> files = new TreeSet<>();

  TestExport() {
    try {
      root =
          Files.createTempDirectory(
              Files.createDirectories(Path.of("target", "exports")), "export");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static String document(String encoding, String objects) {
    return """
    <?xml version="1.0" encoding="%s"?>
    <!DOCTYPE POWERMART SYSTEM "powrmart.dtd">
    <POWERMART><REPOSITORY NAME="Repository" CODEPAGE="UTF-8"><FOLDER NAME="Sales">
    %s</FOLDER></REPOSITORY></POWERMART>
    """
        .formatted(encoding, objects);
  }

  TestExport objects(String name, String objects) {
    return file(name, document("UTF-8", objects).getBytes(StandardCharsets.UTF_8));
  }

  TestExport file(String name, byte[] content) {
    try {
      Files.createDirectories(root.resolve(name).getParent());
      files.add(Files.write(root.resolve(name), content));
      return this;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  Optional<ExportIndex> index() {
    try {
      return new PowerCenterTool().index(new Export("export", root, List.copyOf(files)));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The connection db is an H2 database in the job's working folder. */
  Converted convert(String job) {
    ExportIndex index = index().orElseThrow();
    Converted converted =
        new Converted(
            index.jobs().stream()
                .sorted(Comparator.comparing(each -> !each.name().name().equals(job)))
                .map(TestExport::convert)
                .toList(),
            index.variables());
    assertThat(converted.report().job().name()).isEqualTo(job);
    return converted
        .variable("db_DRIVER", "org.h2.Driver")
        .variable("db_URL", "jdbc:h2:" + converted.work().resolve("db"));
  }

  private static synchronized ConvertedJob convert(SourceJob job) {
    ByteArrayOutputStream normalised = new ByteArrayOutputStream();
    try (InputStream input = job.open()) {
      if (!STYLESHEETS.containsKey(job.stylesheet())) {
        StreamSource source = new StreamSource(Resources.getResource(job.stylesheet()).toString());
        STYLESHEETS.put(job.stylesheet(), SAXON.newXsltCompiler().compile(source));
      }
      STYLESHEETS
          .get(job.stylesheet())
          .load30()
          .transform(new StreamSource(input), SAXON.newSerializer(normalised));
    } catch (IOException | SaxonApiException e) {
      throw new AssertionError(e);
    }
    return job.convert(normalised.toByteArray());
  }
}
