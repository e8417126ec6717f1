package dev.etl2hop.runtime.job;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Paths;
import org.apache.hop.pipeline.engine.IPipelineEngine;
import org.apache.hop.pipeline.transform.ITransform;
import org.apache.hop.pipeline.transforms.userdefinedjavaclass.TransformClassBase;
import org.apache.hop.workflow.engine.IWorkflowEngine;

/** Hop ends with 1 for every failure, so the project's run script takes tDie's code from a file. */
public final class JobExit {
  /** The environment variable by which the script names the file. */
  public static final String CODE_FILE = "ETL2HOP_EXIT_FILE";

  private JobExit() {}

  /** The code of a child job is for its parent alone. */
  public static void endWith(JobRun job, Integer code) throws IOException {
    if (JobRun.parentOf(job.entry()) == null) {
      write(code);
    }
  }

  /** Stops this job and those that called it, as the end of Talend's JVM did. Hop goes on. */
  public static void stopAll(TransformClassBase transform, Integer code) throws IOException {
    write(code);
    stopFrom(transform.getPipeline());
  }

  /** The outermost first, so that nothing reacts to the end of what it called. */
  private static void stopFrom(Object scope) {
    if (JobRun.parentOf(scope) != null) {
      stopFrom(JobRun.parentOf(scope));
    }
    if (scope instanceof IPipelineEngine) {
      ((ITransform) ((IPipelineEngine) scope).getComponents().get(0)).setErrors(1L);
      ((IPipelineEngine) scope).stopAll();
    } else {
      RunEnd.closesWith(scope, new Failing((IWorkflowEngine) scope));
      ((IWorkflowEngine) scope).stopExecution();
    }
  }

  private static void write(Integer code) throws IOException {
    String file = System.getenv(CODE_FILE);
    if (file != null) {
      Files.writeString(Paths.get(file), code.toString(), new java.nio.file.OpenOption[0]);
    }
  }

  /** A workflow that is stopped would keep the result of an earlier action. */
  static final class Failing implements Closeable {
    private final IWorkflowEngine workflow;

    Failing(IWorkflowEngine workflow) {
      this.workflow = workflow;
    }

    @Override
    public void close() {
      workflow.getResult().setResult(false);
      workflow.getResult().setNrErrors(1L);
    }
  }
}
