package dev.etl2hop.service.daemon;

import dev.etl2hop.service.convert.ConversionRequest;
import dev.etl2hop.service.convert.ExportOutcome;
import dev.etl2hop.service.convert.Traces;
import dev.etl2hop.service.git.GitWatch;
import dev.etl2hop.service.inbox.Inbox;
import dev.etl2hop.source.BadExport;
import dev.etl2hop.source.Causes;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.apache.camel.Body;
import org.apache.camel.Exchange;
import org.apache.camel.ExchangeException;
import org.apache.camel.ExchangeProperty;
import org.jspecify.annotations.Nullable;

/** The steps of the routes "inbox", "git" and "work". */
public final class WorkSteps {
  private final Inbox inbox;
  private final List<GitWatch> watches;
  private final DaemonMetrics metrics;

  public WorkSteps(Inbox inbox, List<GitWatch> watches, DaemonMetrics metrics) {
    this.inbox = inbox;
    this.watches = watches;
    this.metrics = metrics;
  }

  public @Nullable Work nextDrop(Exchange exchange) {
    Optional<Work> work = inbox.next();
    // The scheduler pauses only after a poll that says that it found nothing.
    exchange.setProperty(Exchange.SCHEDULER_POLLED_MESSAGES, work.isPresent());
    return work.orElse(null);
  }

  public @Nullable Work nextCommit() {
    for (GitWatch watch : watches) {
      Optional<Work> work = watch.next();
      if (work.isPresent()) {
        return work.get();
      }
    }
    return null;
  }

  /** A request, a refusal, or null when there is nothing to do. */
  public @Nullable Object prepare(@ExchangeProperty("work") Work work) throws IOException {
    try {
      Optional<ConversionRequest> request = work.prepare();
      if (request.isEmpty()) {
        work.retry().succeeded();
      }
      return request.orElse(null);
    } catch (BadExport e) {
      return new ExportOutcome.Refused(Objects.toString(e.getMessage()));
    }
  }

  public ExportOutcome requireFinal(@Body ExportOutcome outcome) throws IOException {
    if (outcome instanceof ExportOutcome.Unwritten) {
      throw new IOException(outcome.summary());
    }
    return outcome;
  }

  public void finish(
      @ExchangeProperty("work") Work work,
      @ExchangeProperty("outcome") ExportOutcome outcome,
      Exchange exchange)
      throws IOException {
    work.finish(outcome);
    work.retry().succeeded();
    Duration time = Duration.ofMillis(exchange.getClock().elapsed());
    metrics.finished(work.origin(), outcome, time);
    if (outcome instanceof ExportOutcome.Converted) {
      DaemonLog.info(
          work.label() + " converted in " + time.toMillis() + " ms, " + outcome.summary());
    } else {
      DaemonLog.warn(work.label() + " failed: " + outcome.summary());
    }
  }

  /** Leaves the work for a later try. Gives an outcome when it is time to tell somebody. */
  public @Nullable ExportOutcome postpone(
      @ExchangeProperty("work") Work work, @ExchangeException Exception fault) {
    Traces.print(fault);
    String reason = Causes.of(fault);
    Retry.Failure failure = work.retry().failed(reason);
    metrics.postponed(work.origin());
    if (failure.isNews()) {
      DaemonLog.warn(work.label() + " will be tried again: " + reason);
    }
    return failure.nowLasting() ? new ExportOutcome.Unwritten(reason) : null;
  }

  public void release(@ExchangeProperty("work") Work work) throws IOException {
    work.close();
  }
}
