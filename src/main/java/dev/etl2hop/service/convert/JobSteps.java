package dev.etl2hop.service.convert;

import com.google.common.base.Throwables;
import dev.etl2hop.hop.model.HopDocument;
import dev.etl2hop.hop.project.ProjectFile;
import dev.etl2hop.hop.render.ClassDefinitions;
import dev.etl2hop.hop.render.HopXml;
import dev.etl2hop.report.FindingKind;
import dev.etl2hop.report.JobReport;
import dev.etl2hop.source.Causes;
import dev.etl2hop.source.ConvertedJob;
import dev.etl2hop.source.OverLimit;
import dev.etl2hop.source.SafeXml;
import dev.etl2hop.source.SourceJob;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.stream.Stream;
import javax.xml.transform.Source;
import javax.xml.transform.sax.SAXSource;
import org.apache.camel.Body;
import org.apache.camel.ExchangeException;
import org.apache.camel.ExchangeProperty;
import org.apache.camel.Header;
import org.apache.camel.Message;

/** The steps of the route "job". */
public final class JobSteps {
  private final JobClock clock;

  public JobSteps(JobClock clock) {
    this.clock = clock;
  }

  /** The parser closes the job's stream, also when it fails. */
  public Source read(@Body SourceJob job, Message message) throws IOException {
    message.setHeader("stylesheet", job.stylesheet());
    return new SAXSource(SafeXml.reader(), SafeXml.source(job.open()));
  }

  public ConvertedJob convert(@Body byte[] normalised, @ExchangeProperty("job") SourceJob job)
      throws OverLimit, ExecutionException {
    return clock.within(() -> job.convert(normalised));
  }

  public List<HopDocument> documents(@ExchangeProperty("converted") ConvertedJob converted) {
    return converted.documents();
  }

  public Source describe(@Body HopDocument document, Message message) {
    message.setHeader("document", document);
    return HopXml.of(document);
  }

  public ProjectFile file(@Body byte[] rendered, @Header("document") HopDocument document) {
    return ProjectFile.of(document.path(), ClassDefinitions.insert(document, rendered));
  }

  public RenderedJob finish(
      @Body List<ProjectFile> rendered, @ExchangeProperty("converted") ConvertedJob converted) {
    return new RenderedJob(
        converted.report(),
        Stream.concat(rendered.stream(), converted.files().stream()).toList(),
        converted.variables());
  }

  public RenderedJob fail(
      @ExchangeProperty("job") SourceJob job, @ExchangeException Exception failure) {
    Traces.print(failure);
    FindingKind kind =
        Throwables.getRootCause(failure) instanceof OverLimit
            ? OverLimit.FINDING
            : JobReport.UNREADABLE;
    return new RenderedJob(
        JobReport.failed(job.name(), kind.with(Causes.of(failure))), List.of(), List.of());
  }
}
