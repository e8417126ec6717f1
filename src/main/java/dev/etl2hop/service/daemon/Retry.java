package dev.etl2hop.service.daemon;

import com.google.common.collect.Comparators;
import java.time.Duration;

/** Spaces out the tries at something that keeps failing. */
public final class Retry {
  private static final Duration FIRST_PAUSE = Duration.ofSeconds(1);

  /** A fault that outlasts this many tries is more than a hiccup. */
  private static final int LASTING = 3;

  private final Duration longestPause;
  private int failures;
  private long failedAt;
  private Duration pause = Duration.ZERO;
  private String reason = "";

  /**
   * What to make of a failure.
   *
   * @param isNews its reason differs from that of the last one
   * @param nowLasting true once in each run of failures
   */
  public record Failure(boolean isNews, boolean nowLasting) {}

  public Retry(Duration longestPause) {
    this.longestPause = longestPause;
  }

  public synchronized boolean isDue() {
    return failures == 0 || System.nanoTime() - failedAt >= pause.toNanos();
  }

  public synchronized boolean isFailing() {
    return failures > 0;
  }

  public synchronized Failure failed(String newReason) {
    boolean isNews = !newReason.equals(reason);
    reason = newReason;
    failedAt = System.nanoTime();
    pause = Comparators.min(pause.isZero() ? FIRST_PAUSE : pause.multipliedBy(2), longestPause);
    return new Failure(isNews, ++failures == LASTING);
  }

  /** Lets the next try come at once. */
  public synchronized void hurry() {
    pause = Duration.ZERO;
  }

  public synchronized void succeeded() {
    failures = 0;
    pause = Duration.ZERO;
    reason = "";
  }
}
