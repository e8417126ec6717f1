package dev.etl2hop.talend.java;

import dev.etl2hop.hop.java.ClassSource;
import dev.etl2hop.hop.java.ComponentClass;
import dev.etl2hop.hop.java.Identifiers;
import dev.etl2hop.hop.model.JavaClass;
import dev.etl2hop.hop.model.Parameter;
import dev.etl2hop.talend.model.ContextVariable;
import java.util.ArrayList;
import java.util.List;

/** Turns a class with Talend's Java in it into one that Hop compiles. */
public final class ClassCompiler {
  /**
   * A class that compiles.
   *
   * @param context the context variables that its code names
   */
  public record Compiled(JavaClass java, List<ContextVariable> context) {}

  private ClassCompiler() {}

  /**
   * Declares what the code needs, and compiles it.
   *
   * @throws CannotConvert when Janino refuses it
   */
  public static Compiled compile(
      ComponentClass target, List<String> imports, List<Parameter> parameters, JobScope scope) {
    String code = target.body();
    List<ContextVariable> context = scope.declare(target, code, Identifiers.in(code));
    String body = target.body();
    List<String> allImports = new ArrayList<>(imports);
    allImports.addAll(JobScope.importsFor(Identifiers.in(body), imports));
    return new Compiled(new ClassSource(allImports, body, List.of()).build(parameters), context);
  }
}
