package dev.etl2hop.service.convert;

import com.google.common.base.Stopwatch;
import com.google.common.util.concurrent.ThreadFactoryBuilder;
import com.google.common.util.concurrent.Uninterruptibles;
import dev.etl2hop.source.ConvertedJob;
import dev.etl2hop.source.OverLimit;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.FutureTask;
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
  private final ExecutorService workers =
      Executors.newCachedThreadPool(
          new ThreadFactoryBuilder()
              .setThreadFactory(THREADS)
              .setUncaughtExceptionHandler((_, stopped) -> Traces.print(stopped))
              .build());

  public JobClock(Duration limit) {
    this.limit = limit;
  }

  ConvertedJob within(Supplier<ConvertedJob> conversion) throws OverLimit, ExecutionException {
    Run run = new Run();
    FutureTask<ConvertedJob> result = new FutureTask<>(() -> run.of(conversion));
    workers.execute(() -> {
      result.run();
      if (result.isCancelled()) {
        throw new CancellationException("A stopped thread takes no further job");
      }
    });
    Stopwatch waited = Stopwatch.createStarted();
    while (true) {
      try {
        return Objects.requireNonNull(
            Uninterruptibles.getUninterruptibly(result, Duration.ofSeconds(1)));
      } catch (TimeoutException _) {
        boolean late =
            run.used().compareTo(limit) >= 0
                || waited.elapsed().dividedBy(WAITING).compareTo(limit) >= 0;
        if (late && result.cancel(false)) {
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
      return conversion.get();
    }

    synchronized Duration used() {
      return Duration.ofNanos(
          thread == null ? 0 : CLOCKS.getThreadCpuTime(thread.threadId()) - startedAt);
    }

    synchronized void end() {
      if (thread != null) {
        ThreadStopper.stop(thread);
      }
    }
  }

  @Override
  public void close() {
    workers.shutdownNow();
  }
}
