package dev.etl2hop.talend;

import dev.etl2hop.source.ConvertedJob;
import dev.etl2hop.talend.model.Job;
import dev.etl2hop.report.JobName;
import dev.etl2hop.report.JobReport;
import java.util.List;
import dev.etl2hop.talend.model.TalendProject;

/** Plans, converts and checks one Talend job. */
public final class TalendJobConverter {
  private TalendJobConverter() {}

  public static ConvertedJob convert(JobName name, Job job, TalendProject project) {
    return new ConvertedJob(
        JobReport.failed(name, "no converters"), List.of(), List.of(), List.of());
  }
}
