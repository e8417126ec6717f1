package dev.etl2hop.talend;

import dev.etl2hop.report.JobName;
import dev.etl2hop.source.ConvertedJob;
import dev.etl2hop.talend.assemble.JobAssembly;
import dev.etl2hop.talend.component.Converters;
import dev.etl2hop.talend.component.Registry;
import dev.etl2hop.talend.model.Job;
import dev.etl2hop.talend.model.TalendProject;
import dev.etl2hop.talend.plan.JobPlan;

/** Plans, converts and checks one Talend job. */
public final class TalendJobConverter {
  private static final Registry BUILT_IN = Converters.builtIn();

  private TalendJobConverter() {}

  public static ConvertedJob convert(JobName name, Job job, TalendProject project) {
    return convert(name, job, project, BUILT_IN);
  }

  public static ConvertedJob convert(
      JobName name, Job job, TalendProject project, Registry registry) {
    return JobAssembly.of(new JobPlan(name, job, project, registry::isLoop), registry);
  }
}
