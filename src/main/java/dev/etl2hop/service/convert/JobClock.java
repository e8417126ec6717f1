package dev.etl2hop.service.convert;

import com.google.common.util.concurrent.Uninterruptibles;
import dev.etl2hop.source.ConvertedJob;
import dev.etl2hop.source.OverLimit;
import java.time.Duration;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;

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

  private final Duration limit;
  private final ExecutorService workers = Executors.newCachedThreadPool(THREADS);

  /** Guarded by itself. */
  private final Map<Object, Thread> running = new IdentityHashMap<>();

  public JobClock(Duration limit) {
    this.limit = limit;
  }

  ConvertedJob within(Supplier<ConvertedJob> conversion) throws OverLimit, ExecutionException {
    Future<ConvertedJob> result = workers.submit(() -> run(conversion));
    try {
      return Uninterruptibles.getUninterruptibly(result, limit);
    } catch (TimeoutException e) {
      result.cancel(true);
      synchronized (running) {
        Optional.ofNullable(running.remove(conversion)).ifPresent(JobClock::stop);
      }
      throw new OverLimit("converting it takes more than " + limit.toSeconds() + " s");
    }
  }

  private ConvertedJob run(Supplier<ConvertedJob> conversion) {
    synchronized (running) {
      running.put(conversion, Thread.currentThread());
    }
    try {
      return conversion.get();
    } finally {
      synchronized (running) {
        running.remove(conversion);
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
