package dev.etl2hop.hop.java;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.Sets;
import dev.etl2hop.hop.model.JavaClass;
import dev.etl2hop.hop.model.Parameter;
import dev.etl2hop.report.CannotConvert;
import dev.etl2hop.report.FindingKind;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The source of a User Defined Java Class before the runtime is added.
 *
 * @param imports whole lines
 * @param body the members of the transform's class
 * @param ownHelpers further classes to carry, such as a user's routines, each after those it uses
 */
public record ClassSource(List<String> imports, String body, List<JavaClass.Helper> ownHelpers) {
  public static final FindingKind DOES_NOT_COMPILE =
      FindingKind.manual(
          "java-does-not-compile",
          "Its Java does not compile: %s.",
          "Correct the code, or supply the class that it needs, and convert again.");

  /** What Hop imports into every class, less the packages that generated code does not use. */
  private static final String HOP_IMPORTS =
      """
      import java.util.*;
      import org.apache.hop.core.exception.*;
      import org.apache.hop.core.row.*;
      import org.apache.hop.core.variables.*;
      import org.apache.hop.pipeline.transform.*;
      import org.apache.hop.pipeline.transforms.userdefinedjavaclass.*;
      """;

  /** The imports that let this compile against the runtime as it is packaged here. */
  public String runtimeImports() {
    return HOP_IMPORTS
        + names().unqualified().stream()
            .filter(name -> RuntimeLibrary.classes().containsKey(name) && !declares(name))
            .sorted()
            .map(name -> "import " + RuntimeLibrary.classes().get(name) + ";\n")
            .collect(joining());
  }

  /** All imports that the body compiles with here. */
  public String header() {
    return runtimeImports() + imports.stream().map(line -> line + "\n").collect(joining());
  }

  public Optional<Janino.Fault> fault() {
    return fault(Janino.TYPES);
  }

  /** The fault where the class also sees the classes of this loader. */
  public Optional<Janino.Fault> fault(ClassLoader types) {
    StringBuilder unit = new StringBuilder(header());
    StringBuilder helpers = new StringBuilder();
    for (JavaClass.Helper helper : ownHelpers) {
      helpers.append("class ").append(helper.name()).append(" {\n");
      helper
          .source()
          .lines()
          .forEach(line -> (isImport(line) ? unit : helpers).append(line + "\n"));
      helpers.append("}\n");
    }
    unit.append(helpers).append("public class Processor extends TransformClassBase {\n");
    return Janino.check(unit.append(TryStatements.repair(body)).append("\n}\n").toString(), types);
  }

  /**
   * Compiles the class and adds the runtime to it.
   *
   * @throws CannotConvert with the compiler's message
   */
  public JavaClass build(List<Parameter> parameters) {
    Optional<Janino.Fault> fault = fault();
    if (fault.isPresent()) {
      throw refusal(fault.get());
    }
    return assemble(parameters);
  }

  public static CannotConvert refusal(Janino.Fault fault) {
    return new CannotConvert(DOES_NOT_COMPILE.with(fault.message()).quoting(fault.line()));
  }

  /** Adds the runtime to a class that is known to have no fault. */
  public JavaClass assemble(List<Parameter> parameters) {
    Identifiers all = names();
    Identifiers names =
        new Identifiers(
            all.all(),
            Sets.filter(
                all.unqualified(),
                name -> RuntimeLibrary.classes().containsKey(name) && !declares(name)));
    List<JavaClass.Helper> helpers =
        Stream.concat(RuntimeLibrary.reachedFrom(names).stream(), ownHelpers.stream()).toList();
    String named =
        NamedImports.of(
            Stream.concat(
                Identifiers.in(body).unqualified().stream(), NamedImports.OF_CONSTRUCTOR.stream()),
            name -> !declares(name));
    return new JavaClass(
        ((named + String.join("\n", imports)).strip() + "\n\n" + TryStatements.repair(body))
            .strip(),
        helpers,
        parameters);
  }

  private Identifiers names() {
    return ownHelpers.isEmpty()
        ? Identifiers.in(body)
        : Identifiers.inAll(
            Stream.concat(ownHelpers.stream().map(JavaClass.Helper::source), Stream.of(body)));
  }

  private boolean declares(String name) {
    return imports.stream().anyMatch(line -> line.endsWith("." + name + ";"))
        || ownHelpers.stream().anyMatch(helper -> helper.name().equals(name));
  }

  private static boolean isImport(String line) {
    return line.startsWith("import ");
  }
}
