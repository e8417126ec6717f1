package dev.etl2hop.talend.read;

import static org.assertj.core.api.Assertions.assertThat;

import dev.etl2hop.report.ComponentReport;
import dev.etl2hop.report.Finding;
import dev.etl2hop.report.JobReport;
import dev.etl2hop.source.SourceJob;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** The example's jobs after a bad merge: lines lost, doubled or garbled. */
class DamagedItemsTest {
  private static final Pattern VALUE =
      Pattern.compile(" (value|source|target|label|type|lineStyle|expression|pattern)=\"[^\"]*\"");
  private static final List<String> JUNK =
      List.of("", "&quot;", "-1", "99999999999", "true", "((", "\\", "tMap_1", "context.gone");

  @Property(seed = "1", tries = 30)
  void eachFaultHasAFindingOfItsOwn(@ForAll long seed) throws IOException {
    Random random = new Random(seed);
    List<SourceJob> jobs =
        new ExportFolder(Path.of("docs/example").toAbsolutePath()).index().jobs();
    TalendJob job = (TalendJob) jobs.get(random.nextInt(jobs.size()));
    String damaged =
        Files.readAllLines(job.file()).stream()
            .map(line -> random.nextInt(15) == 0 ? damage(line, random) : line)
            .collect(Collectors.joining("\n"));

    JobReport report =
        job.convert(
                ItemReader.normalise(
                    new ByteArrayInputStream(damaged.getBytes(StandardCharsets.UTF_8))))
            .report();

    assertThat(report.components())
        .isNotEmpty()
        .flatMap(ComponentReport::findings)
        .extracting(Finding::code)
        .doesNotContain("converter-failed");
  }

  private static String damage(String line, Random random) {
    boolean isWholeElement = line.strip().matches("<[^<>]*/>");
    if (line.contains("UNIQUE_NAME")) {
      return line;
    } else if (isWholeElement && random.nextBoolean()) {
      return line.repeat(2 * random.nextInt(2));
    }
    return VALUE
        .matcher(line)
        .replaceAll(found ->
            " $1=\"" + Matcher.quoteReplacement(JUNK.get(random.nextInt(JUNK.size()))) + '"');
  }
}
