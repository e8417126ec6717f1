package dev.etl2hop.service.daemon;

import dev.etl2hop.service.convert.ExportOutcome;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.binder.jvm.JvmMemoryMetrics;
import io.micrometer.core.instrument.binder.jvm.JvmThreadMetrics;
import io.micrometer.core.instrument.binder.system.FileDescriptorMetrics;
import io.micrometer.core.instrument.binder.system.UptimeMetrics;
import io.micrometer.prometheusmetrics.PrometheusConfig;
import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import java.time.Duration;
import java.util.Locale;
import java.util.function.Supplier;
import org.apache.camel.Message;

/** What /metrics shows. No label holds a name from outside, so their number stays fixed. */
public final class DaemonMetrics {
  private final PrometheusMeterRegistry registry =
      new PrometheusMeterRegistry(PrometheusConfig.DEFAULT);

  public DaemonMetrics() {
    new JvmMemoryMetrics().bindTo(registry);
    new JvmThreadMetrics().bindTo(registry);
    new FileDescriptorMetrics().bindTo(registry);
    new UptimeMetrics().bindTo(registry);
    // An alert on an increase misses the first one unless the counter was there at zero.
    for (Work.Origin origin : Work.Origin.values()) {
      exports(origin, "converted", 0);
      exports(origin, "failed", 0);
    }
  }

  public void watchQueue(String queue, Supplier<Number> length) {
    Gauge.builder("etl2hop.queue.length", length).tag("queue", queue).register(registry);
  }

  public void webhookAnswered(int code) {
    registry.counter("etl2hop.webhooks", "code", Integer.toString(code)).increment();
  }

  public void mailTried(boolean sent) {
    registry.counter("etl2hop.mails", "outcome", sent ? "sent" : "failed").increment();
  }

  void finished(Work.Origin origin, ExportOutcome outcome, Duration time) {
    if (outcome instanceof ExportOutcome.Converted converted) {
      exports(origin, "converted", 1);
      registry.timer("etl2hop.conversion").record(time);
      converted
          .statuses()
          .forEach((status, count) ->
              registry
                  .counter("etl2hop.jobs", "status", status.name())
                  .increment(count.doubleValue()));
    } else {
      exports(origin, "failed", 1);
    }
  }

  void postponed(Work.Origin origin) {
    registry.counter("etl2hop.retries", "origin", label(origin)).increment();
  }

  public void answer(Message message) {
    new HttpReply(200, "text/plain; version=0.0.4", registry.scrape()).putInto(message);
  }

  private void exports(Work.Origin origin, String outcome, int count) {
    registry
        .counter("etl2hop.exports", "origin", label(origin), "outcome", outcome)
        .increment(count);
  }

  private static String label(Work.Origin origin) {
    return origin.name().toLowerCase(Locale.ROOT);
  }
}
