package dev.etl2hop.runtime.routines;

import java.math.BigDecimal;
import java.util.Map;
import java.util.concurrent.ThreadLocalRandom;

/** Talend's sequences, random numbers and implied decimals. */
public final class Numeric {
  // Inheritable, so that a thread which the user's code starts counts with its job.
  private static final ThreadLocal<Map<String, Integer>> SEQUENCES = new InheritableThreadLocal<>();

  private Numeric() {}

  /** Makes this thread count in the given map, which all transforms of a run share. */
  public static void useSequences(Map<String, Integer> shared) {
    SEQUENCES.set(shared);
  }

  private static Map<String, Integer> sequences() {
    Map<String, Integer> sequences = (Map<String, Integer>) SEQUENCES.get();
    if (sequences == null) {
      throw new IllegalStateException(
          "Call Numeric.useSequences on this thread before a sequence is used.");
    }
    return sequences;
  }

  public static Integer sequence(String name, int start, int step) {
    Map<String, Integer> sequences = sequences();
    synchronized (sequences) {
      Integer last = (Integer) sequences.get(name);
      Integer next = Integer.valueOf(last == null ? start : last.intValue() + step);
      sequences.put(name, next);
      return next;
    }
  }

  /** The next value is the given one plus the step. */
  public static void resetSequence(String name, int value) {
    Map<String, Integer> sequences = sequences();
    synchronized (sequences) {
      sequences.put(name, Integer.valueOf(value));
    }
  }

  public static void removeSequence(String name) {
    Map<String, Integer> sequences = sequences();
    synchronized (sequences) {
      sequences.remove(name);
    }
  }

  /** Both bounds are included. */
  public static Integer random(Integer min, Integer max) {
    if (max.intValue() < min.intValue()) {
      throw new RuntimeException("Max value should be bigger than min value");
    }
    return Integer.valueOf(
        (int) ThreadLocalRandom.current().nextLong(min.longValue(), max.longValue() + 1));
  }

  public static Float convertImpliedDecimalFormat(String picture, String digits) {
    return Float.valueOf((float) convertString2BigDecimal(picture, digits).doubleValue());
  }

  /** Each 9 after the V of a COBOL picture is a decimal place. Trailing zeros go. */
  public static BigDecimal convertString2BigDecimal(String picture, String digits) {
    int point = picture.indexOf('V');
    int places = point < 0 ? 0 : StringHandling.COUNT(picture.substring(point), "9");
    return new BigDecimal(digits).divide(BigDecimal.TEN.pow(places));
  }
}
