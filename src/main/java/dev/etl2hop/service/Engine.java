package dev.etl2hop.service;

import static java.util.stream.Collectors.joining;

import dev.etl2hop.service.convert.ConversionRequest;
import dev.etl2hop.service.convert.ExportOutcome;
import dev.etl2hop.service.convert.ExportSteps;
import dev.etl2hop.service.convert.JobClock;
import dev.etl2hop.service.convert.JobSteps;
import dev.etl2hop.service.convert.PublishSteps;
import dev.etl2hop.source.Limits;
import dev.etl2hop.source.SourceTool;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import net.sf.saxon.TransformerFactoryImpl;
import org.apache.camel.ProducerTemplate;
import org.apache.camel.builder.NoErrorHandlerBuilder;
import org.apache.camel.main.BaseMainSupport;
import org.apache.camel.main.Main;
import org.apache.camel.main.MainListenerSupport;
import org.apache.camel.main.SimpleMainShutdownStrategy;
import org.apache.camel.processor.aggregate.GroupedBodyAggregationStrategy;

/** Camel Main with the routes that convert. The daemon adds its own routes before the start. */
public final class Engine implements AutoCloseable {
  private final Main main = new Main();
  private final List<String> routes = new ArrayList<>(List.of("convert", "publish"));
  private final ExecutorService jobThreads =
      Executors.newFixedThreadPool(Runtime.getRuntime().availableProcessors(), JobClock.THREADS);
  private final JobClock clock;

  /**
   * Sets the engine up.
   *
   * @param scratch a private folder for unpacked exports
   */
  public Engine(List<SourceTool> tools, Path scratch, Limits limits) {
    clock = new JobClock(limits.jobTime());
    // Camel's own shutdown hook would make Ctrl-C wait for the end of the conversion.
    main.setShutdownStrategy(new SimpleMainShutdownStrategy());
    main.setDefaultPropertyPlaceholderLocation("false");
    main.configure()
        .withName("etl2hop")
        .withAutoConfigurationEnvironmentVariablesEnabled(false)
        .withAutoConfigurationSystemPropertiesEnabled(false)
        .withBasePackageScanEnabled(false)
        .withStreamCachingEnabled(false)
        .withJmxEnabled(false)
        // A conversion that Camel broke off would look like a bad export.
        .withShutdownTimeout(Integer.MAX_VALUE);
    main.addMainListener(
        new MainListenerSupport() {
          @Override
          public void beforeConfigure(BaseMainSupport support) {
            // Each route says itself what a failure means.
            support
                .getCamelContext()
                .getCamelContextExtension()
                .setErrorHandlerFactory(new NoErrorHandlerBuilder());
          }
        });
    main.bind("saxon", new TransformerFactoryImpl());
    main.bind("exportSteps", new ExportSteps(tools, scratch, limits));
    main.bind("jobSteps", new JobSteps(clock));
    main.bind("publishSteps", new PublishSteps());
    main.bind("jobThreads", jobThreads);
    main.bind("bodiesInOrder", new GroupedBodyAggregationStrategy());
  }

  /** Names a part for further routes to use. */
  void bind(String name, Object part) {
    main.bind(name, part);
  }

  /** Starts the converting routes and those named, each by its file in routes/. */
  public void start(String... moreRoutes) {
    routes.addAll(List.of(moreRoutes));
    main.configure()
        .withRoutesIncludePattern(
            routes.stream()
                .map(name -> "classpath:routes/" + name + ".yaml")
                .collect(joining(",")));
    main.start();
  }

  /** Several threads may call this at once. */
  public ExportOutcome convert(ConversionRequest request) {
    try (ProducerTemplate template = main.getCamelContext().createProducerTemplate()) {
      return Objects.requireNonNull(
          template.requestBody("direct:convert", request, ExportOutcome.class));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public void close() {
    main.stop();
    jobThreads.shutdownNow();
    clock.close();
  }
}
