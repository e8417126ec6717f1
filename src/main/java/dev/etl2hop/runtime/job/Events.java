package dev.etl2hop.runtime.job;

import java.lang.management.ManagementFactory;
import java.lang.reflect.Field;
import java.util.Date;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentLinkedQueue;

/**
 * What waits for a catcher to make rows of it. An event holds its values by their columns' names.
 */
public final class Events {
  private Events() {}

  /** The values are column names and their values, in turn. */
  public static void add(JobRun job, String catcher, Object[] values) {
    Map<String, Object> event = new HashMap<String, Object>();
    event.put("moment", new Date());
    event.put("pid", job.pid());
    event.put("root_pid", job.rootPid());
    event.put("father_pid", job.fatherPid());
    event.put("system_pid", Long.valueOf(ManagementFactory.getRuntimeMXBean().getPid()));
    event.put("language", "java");
    for (int i = 0; i < values.length; i += 2) {
      event.put((String) values[i], values[i + 1]);
    }
    queue(job, catcher).add(event);
  }

  /** Fills the row from the oldest event; false when there is none. */
  public static boolean next(JobRun job, String catcher, Object row) throws Exception {
    Map<?, ?> event = (Map<?, ?>) queue(job, catcher).poll();
    for (Field column : row.getClass().getFields()) {
      if (event != null && event.get(column.getName()) != null) {
        column.set(row, event.get(column.getName()));
      }
    }
    return event != null;
  }

  @SuppressWarnings("unchecked")
  private static java.util.Queue<Object> queue(JobRun job, String catcher) {
    job.state("events").putIfAbsent(catcher, new ConcurrentLinkedQueue<Object>());
    return (java.util.Queue<Object>) job.state("events").get(catcher);
  }
}
