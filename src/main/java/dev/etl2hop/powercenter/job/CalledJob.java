package dev.etl2hop.powercenter.job;

import dev.etl2hop.report.JobName;

/**
 * A job that a workflow runs.
 *
 * @param owner the session or worklet, whose name starts the variables that are meant for it
 */
public record CalledJob(JobName name, String owner) {
  public String entry() {
    return name.stem() + ".hwf";
  }
}
