package dev.etl2hop.report;

import java.util.Arrays;

/** A job's band, by nothing but its number of components. */
public enum Complexity {
  SMALL(10),
  MEDIUM(30),
  LARGE(Integer.MAX_VALUE);

  static final String RULE =
      "Small is up to "
          + SMALL.most
          + " components, medium up to "
          + MEDIUM.most
          + ", and large more.";

  private final int most;

  Complexity(int most) {
    this.most = most;
  }

  static Complexity of(JobReport job) {
    return Arrays.stream(values())
        .filter(band -> job.components().size() <= band.most)
        .findFirst()
        .orElseThrow();
  }
}
