package dev.etl2hop.talend.read;

import static org.assertj.core.api.Assertions.assertThat;

import dev.etl2hop.report.Status;
import dev.etl2hop.source.SourceJob;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class ExampleTest {
  @Test
  void everyJobOfTheExampleIsAuto() throws IOException {
    List<SourceJob> jobs = new ExportFolder(Path.of("docs/example")).index().jobs();
    assertThat(jobs).hasSize(3);
    for (SourceJob job : jobs) {
      assertThat(ItemReader.convert(job).report().status())
          .as(job.name().name())
          .isEqualTo(Status.AUTO);
    }
  }
}
