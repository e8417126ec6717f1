package dev.etl2hop.runtime.job;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The rows that tHashOutput keeps for tHashInput, each as its values in the schema's order. */
public final class HashStore {
  private HashStore() {}

  /** A store that keeps only the first row of each key gives its rows in hash order. */
  public static void create(JobRun job, String name, boolean append, boolean firstOnly) {
    Object store =
        firstOnly ? (Object) new HashMap<Object, Object>() : (Object) new ArrayList<Object>();
    if (append) {
      job.state("hash").putIfAbsent(name, store);
    } else {
      job.state("hash").put(name, store);
    }
  }

  @SuppressWarnings("unchecked")
  public static void add(JobRun job, String name, Object[] key, Object[] row) {
    Object store = store(job, name);
    synchronized (store) {
      if (store instanceof Map) {
        ((Map<Object, Object>) store)
            .putIfAbsent(key.length == 0 ? (Object) row : (Object) Arrays.asList(key), row);
      } else {
        ((List<Object>) store).add(row);
      }
    }
  }

  public static Object[] rows(JobRun job, String name) {
    Object store = store(job, name);
    synchronized (store) {
      return store instanceof Map
          ? ((Map<?, ?>) store).values().toArray()
          : ((List<?>) store).toArray();
    }
  }

  public static void release(JobRun job, String name) {
    job.state("hash").remove(name);
  }

  private static Object store(JobRun job, String name) {
    Object store = job.state("hash").get(name);
    if (store == null) {
      throw new RuntimeException(
          "The hash is not initialized : The hash must exist before you read from it");
    }
    return store;
  }
}
