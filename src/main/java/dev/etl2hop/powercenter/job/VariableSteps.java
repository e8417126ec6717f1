package dev.etl2hop.powercenter.job;

import static dev.etl2hop.hop.model.Tag.tag;

import dev.etl2hop.hop.java.ClassSource;
import dev.etl2hop.hop.java.Code;
import dev.etl2hop.hop.java.ComponentClass;
import dev.etl2hop.hop.java.Phase;
import dev.etl2hop.hop.model.HopText;
import dev.etl2hop.hop.model.JavaClass;
import dev.etl2hop.hop.model.Parameter;
import dev.etl2hop.hop.model.Pipeline;
import dev.etl2hop.hop.model.Position;
import dev.etl2hop.hop.model.Tag;
import dev.etl2hop.hop.model.Transform;
import dev.etl2hop.hop.model.UniqueNames;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The steps of a job's workflow that evaluate expressions or set variables. They are methods of one
 * Java class in one pipeline, whose parameter says which to run.
 */
public final class VariableSteps {
  private static final String STEP = "STEP";

  private final JobParts parts;
  private final UniqueNames names = new UniqueNames();
  private final Map<String, Code> steps = new LinkedHashMap<>();

  public VariableSteps(JobParts parts) {
    this.parts = parts;
  }

  /** Gives the action that runs these statements. */
  public Deed add(String owner, String name, Code statements) {
    String step = names.claim(name);
    steps.put(step, statements);
    Tag parameter = tag("parameter", tag("name", STEP), tag("value", HopText.escape(step)));
    return new Deed(
        owner,
        name,
        "PIPELINE",
        List.of(tag("filename", HopText.projectFile(path())), tag("parameters", parameter)));
  }

  private String path() {
    return parts.name().stem() + ".variables.hpl";
  }

  public void write() {
    if (steps.isEmpty()) {
      return;
    }
    ComponentClass java = new ComponentClass();
    java.fields().line("RunVariables variables;");
    Code produce = java.in(Phase.PRODUCE).line("variables = new RunVariables(transform);");
    produce.line("variables.folder = %s;", Code.literal(parts.name().folder()));
    produce.open("switch (variables.string(\"%s\"))", STEP);
    int number = 0;
    for (Map.Entry<String, Code> step : steps.entrySet()) {
      produce.line("case %s: step%d(); break;", Code.literal(step.getKey()), ++number);
      java.members().blank().open("void step%d() throws Exception", number);
      java.members().add(step.getValue()).close();
    }
    produce.line("default: throw new IllegalStateException(\"Run the job by its workflow\");");
    produce.close();
    JavaClass built = new ClassSource(List.of(), java.body(), List.of()).build(List.of());
    parts.add(
        new Pipeline(
            path(),
            "Sets the job's variables, and evaluates the expressions of its workflow.",
            List.of(new Parameter(STEP, "", "The step to run")),
            List.of(Transform.of("Variables", new Position(96, 96), built)),
            List.of(),
            List.of(),
            List.of()));
  }
}
