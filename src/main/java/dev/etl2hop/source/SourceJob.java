package dev.etl2hop.source;

import dev.etl2hop.report.JobName;
import java.io.IOException;
import java.io.InputStream;

/** One job on its way through the stages. Jobs of an export are converted in parallel. */
public interface SourceJob {
  JobName name();

  /** The class path resource of the stylesheet that normalises {@link #open}. */
  String stylesheet();

  /** The job's XML as its tool wrote it. */
  InputStream open() throws IOException;

  /** Plans, converts and checks the job, given the stylesheet's output. */
  ConvertedJob convert(byte[] normalised);
}
