package dev.etl2hop.service.convert;

import com.google.common.base.Stopwatch;
import com.google.common.util.concurrent.Uninterruptibles;
import dev.etl2hop.source.ConvertedJob;
import dev.etl2hop.source.OverLimit;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Gives up on a job that takes too long, so that it cannot hold up all later work. */
public final class JobClock implements AutoCloseable {
  /** Expressions of thousands of terms are parsed and printed by recursion. */
  private static final long STACK_BYTES = 64L * 1024 * 1024;

  public static final ThreadFactory THREADS =
      task -> {
        Thread thread = new Thread(null, task, "job", STACK_BYTES);
        thread.setDaemon(true);
        return thread;
      };

  /** The limit is on processor time, which a busy machine does not change. */
  private static final ThreadMXBean CLOCKS = ManagementFactory.getThreadMXBean();

  /** A job that only waits uses no such time, and gets this many times the limit by the clock. */
  private static final int WAITING = 20;

  private final Duration limit;
  private final ExecutorService workers = Executors.newCachedThreadPool(THREADS);

  public JobClock(Duration limit) {
    this.limit = limit;
  }

  ConvertedJob within(Supplier<ConvertedJob> conversion) throws OverLimit, ExecutionException {
    Run run = new Run();
    Future<ConvertedJob> result = workers.submit(() -> run.of(conversion));
    Stopwatch waited = Stopwatch.createStarted();
    while (true) {
      try {
        return Objects.requireNonNull(
            Uninterruptibles.getUninterruptibly(result, Duration.ofSeconds(1)));
      } catch (TimeoutException stillRunning) {
        if (run.used().compareTo(limit) >= 0
            || waited.elapsed().dividedBy(WAITING).compareTo(limit) >= 0) {
          result.cancel(true);
          run.end();
          throw new OverLimit("converting it takes more than " + limit.toSeconds() + " s");
        }
      }
    }
  }

  /** One conversion's turn on a thread. */
  private static final class Run {
    private @Nullable Thread thread;
    private long startedAt;

    ConvertedJob of(Supplier<ConvertedJob> conversion) {
      synchronized (this) {
        thread = Thread.currentThread();
        startedAt = CLOCKS.getCurrentThreadCpuTime();
      }
      try {
        return conversion.get();
      } finally {
        synchronized (this) {
          thread = null;
        }
      }
    }

    synchronized Duration used() {
      return Duration.ofNanos(
          thread == null ? 0 : CLOCKS.getThreadCpuTime(thread.getId()) - startedAt);
    }

    synchronized void end() {
      if (thread != null) {
        stop(thread);
      }
    }
  }

  /**
   * Parsers, compilers and regular expressions ignore an interrupt. A conversion writes no file,
   * and shares only caches that are filled in one step, so it can be stopped anywhere.
   */
  @SuppressWarnings({"deprecation", "removal"})
  private static void stop(Thread thread) {
    if (Runtime.version().feature() < 20) {
      thread.stop();
    }
  }

  @Override
  public void close() {
    workers.shutdownNow();
  }
}
