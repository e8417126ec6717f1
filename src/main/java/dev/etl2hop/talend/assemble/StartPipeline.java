package dev.etl2hop.talend.assemble;

import static dev.etl2hop.hop.model.Tag.tag;
import static java.util.stream.Collectors.joining;

import com.google.common.base.Suppliers;
import dev.etl2hop.hop.java.ClassSource;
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
import dev.etl2hop.talend.model.ContextVariable;
import java.util.List;
import java.util.function.Supplier;

/** The project's one pipeline that starts jobs: it sets up a job's context and its pid. */
final class StartPipeline {
  private static final String PATH = "shared/start_job.hpl";
  private static final Parameter JOB =
      new Parameter("ETL2HOP_JOB", "", "The name of the job's entry file, without its extension");
  private static final Parameter CONTEXT =
      new Parameter(
          "ETL2HOP_CONTEXT", "", "Its context variables, as in: String host, Integer port");
  private static final Supplier<Pipeline> PIPELINE = Suppliers.memoize(StartPipeline::build);

  private StartPipeline() {}

  static Pipeline pipeline() {
    return PIPELINE.get();
  }

  static OwnedAction actionFor(JobName job, List<ContextVariable> context, Position position) {
    String declarations =
        context.stream()
            .map(variable -> variable.type().javaType(true) + " " + variable.name())
            .collect(joining(", "));
    Tag parameters = tag("parameters", value(JOB, job.baseName()), value(CONTEXT, declarations));
    List<Tag> settings = List.of(tag("filename", HopText.projectFile(PATH)), parameters);
    return OwnedAction.unowned(new Action("Start the job", "PIPELINE", position, "", settings));
  }

  private static Tag value(Parameter parameter, String text) {
    return tag("parameter", tag("name", parameter.name()), tag("value", HopText.escape(text)));
  }

  private static Pipeline build() {
    ComponentClass start = new ComponentClass();
    start
        .in(Phase.PRODUCE)
        .line("JobStart.run(new JobRun(transform, parameter(\"JOB\")), parameter(\"CONTEXT\"));");
    JavaClass java =
        new ClassSource(List.of(), start.body(), List.of())
            .build(
                List.of(
                    new Parameter("JOB", HopText.variable(JOB.name()), ""),
                    new Parameter("CONTEXT", HopText.variable(CONTEXT.name()), "")));
    return new Pipeline(
        PATH,
        "Gives a job its context, with what its parent passes, and its pid. All jobs share it.",
        List.of(JOB, CONTEXT),
        List.of(Transform.of("Start the job", new Position(160, 96), java)),
        List.of(),
        List.of(),
        List.of());
  }
}
