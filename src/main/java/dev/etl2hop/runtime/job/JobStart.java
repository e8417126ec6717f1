package dev.etl2hop.runtime.job;

import java.util.HashMap;
import java.util.Map;
import java.util.Properties;

/** Gives a job what it has before its first component runs. */
public final class JobStart {
  /** The parameter of a child job's entry by which a parent passes its whole context down. */
  public static final String WHOLE_CONTEXT = "WHOLE_CONTEXT";

  /** The variable that holds the run's pid for Hop's own transforms. */
  public static final String PID = "ETL2HOP_PID";

  private JobStart() {}

  /**
   * Takes the job's own values, then the parent's whole context if that is passed, then the
   * parent's overrides. Each is published, to hide the parent's variable of the same name.
   *
   * @param declarations the job's context variables, as in "String host, Integer port"
   */
  public static void run(JobRun job, String declarations) throws Exception {
    Map<String, Object> inherited = inherited(job);
    JobContext context = new JobContext(job, new Properties());
    for (String declaration : declarations.split(",")) {
      String[] words = declaration.trim().split(" ");
      if (words.length == 2) {
        Class<?> type = typeNamed(words[0]);
        Object value = context.valueOf(words[1], type);
        if (inherited.containsKey(words[1])) {
          value = inherited.get(words[1]);
          if (value != null && !type.isInstance(value)) {
            value = JobContext.parse(type, JobContext.print(value));
          }
        }
        context.assign(words[1], value);
      }
    }
    for (Object name : inherited.keySet()) {
      Object value = inherited.get(name);
      job.state("context text").put((String) name, value == null ? "" : JobContext.print(value));
    }
    job.startTime();
    job.publish(PID, job.pid());
  }

  private static Map<String, Object> inherited(JobRun job) {
    Map<String, Object> call = job.incomingCall();
    Map<String, Object> inherited = new HashMap<String, Object>();
    Object whole = call.get("whole context");
    if (job.parentState() != null
        && (whole == null ? "Y".equals(job.variable(WHOLE_CONTEXT)) : Boolean.TRUE.equals(whole))) {
      inherited.putAll(JobRun.child(job.parentState(), "context text"));
      inherited.putAll(JobRun.child(job.parentState(), "context"));
    }
    inherited.putAll(JobRun.child(call, "overrides"));
    return inherited;
  }

  private static Class<?> typeNamed(String name) throws ClassNotFoundException {
    switch (name) {
      case "byte[]":
        return byte[].class;
      case "BigDecimal":
        return java.math.BigDecimal.class;
      case "Date":
      case "List":
        return Class.forName("java.util." + name);
      default:
        return Class.forName("java.lang." + name);
    }
  }
}
