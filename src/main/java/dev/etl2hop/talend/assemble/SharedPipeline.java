package dev.etl2hop.talend.assemble;

import static dev.etl2hop.hop.model.Tag.tag;

import com.google.common.base.Suppliers;
import dev.etl2hop.hop.java.ClassSource;
import dev.etl2hop.hop.java.Code;
import dev.etl2hop.hop.java.ComponentClass;
import dev.etl2hop.hop.java.Phase;
import dev.etl2hop.hop.model.Action;
import dev.etl2hop.hop.model.HopText;
import dev.etl2hop.hop.model.JavaClass;
import dev.etl2hop.hop.model.Parameter;
import dev.etl2hop.hop.model.Pipeline;
import dev.etl2hop.hop.model.Position;
import dev.etl2hop.hop.model.Tag;
import dev.etl2hop.hop.model.Transform;
import dev.etl2hop.report.JobName;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** A pipeline that all jobs of a project run, each with its own name and one more parameter. */
final class SharedPipeline {
  static final SharedPipeline START =
      new SharedPipeline(
          "shared/start_job.hpl",
          "Start the job",
          "Gives a job its context, with what its parent passes, and its pid.",
          new Parameter(
              "ETL2HOP_CONTEXT", "", "Its context variables, as in: String host, Integer port"),
          "JobStart.run(jobRun, %s);");
  static final SharedPipeline FAILURE =
      new SharedPipeline(
          "shared/note_failure.hpl",
          "Note the failure",
          "Records where a job without catchers has failed, for its error triggers.",
          new Parameter(
              "ETL2HOP_SUSPECT", "", "The component to blame if no Java class has failed"),
          "jobRun.settleFailure(%s);");

  private static final Parameter JOB =
      new Parameter("ETL2HOP_JOB", "", "The name of the job's entry file, without its extension");

  private final String name;
  private final Parameter argument;
  private final Supplier<Pipeline> pipeline;

  private SharedPipeline(
      String path, String name, String purpose, Parameter argument, String statement) {
    this.name = name;
    this.argument = argument;
    pipeline =
        Suppliers.memoize(() ->
            new Pipeline(
                path,
                purpose + " All jobs share it.",
                List.of(JOB, argument),
                List.of(Transform.of(name, new Position(160, 96), java(argument, statement))),
                List.of(),
                List.of(),
                List.of()));
  }

  Pipeline pipeline() {
    return pipeline.get();
  }

  OwnedAction actionFor(JobName job, String text, Position position) {
    Tag parameters = tag("parameters", value(JOB, job.baseName()), value(argument, text));
    List<Tag> settings =
        List.of(tag("filename", HopText.projectFile(pipeline().path())), parameters);
    return OwnedAction.unowned(new Action(name, "PIPELINE", position, "", settings));
  }

  private static Tag value(Parameter parameter, String text) {
    return tag("parameter", tag("name", parameter.name()), tag("value", HopText.escape(text)));
  }

  private static JavaClass java(Parameter argument, String statement) {
    ComponentClass target = new ComponentClass();
    target
        .in(Phase.PRODUCE)
        .line("JobRun jobRun = new JobRun(transform, parameter(%s));", Code.literal(JOB.name()))
        .text(statement.formatted("parameter(" + Code.literal(argument.name()) + ")"));
    return new ClassSource(List.of(), target.body(), List.of())
        .build(
            Stream.of(JOB, argument)
                .map(each -> new Parameter(each.name(), HopText.variable(each.name()), ""))
                .toList());
  }
}
