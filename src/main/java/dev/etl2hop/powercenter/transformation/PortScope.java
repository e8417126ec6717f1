package dev.etl2hop.powercenter.transformation;

import dev.etl2hop.hop.java.Code;
import dev.etl2hop.hop.java.Phase;
import dev.etl2hop.powercenter.expression.ExpressionParser;
import dev.etl2hop.powercenter.expression.Functions;
import dev.etl2hop.powercenter.expression.Scope;
import dev.etl2hop.powercenter.expression.Syntax;
import dev.etl2hop.powercenter.expression.Translator;
import dev.etl2hop.powercenter.expression.Typed;
import dev.etl2hop.powercenter.job.JobVariables;
import dev.etl2hop.powercenter.model.PortType;
import dev.etl2hop.report.FindingKind;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * The names in a transformation's expressions.
 *
 * @param locals the variable ports
 */
record PortScope(RowLogic logic, Function<String, Optional<Typed>> locals) implements Scope {
  static final FindingKind SAVED =
      FindingKind.partial(
          "saved-value-not-exported",
          "PowerCenter's repository holds the value that %s has reached, which may be newer than the"
              + " export.",
          "Enter it in the file under the project's state folder before the first real run.");
  static final FindingKind EXPRESSION_VARIABLE =
      FindingKind.partial(
          "expression-variable",
          "PowerCenter reads the value of %s as an expression; here it is a plain value.",
          "Check that the parameter file gives it a constant.");
  static final List<String> SETTERS =
      List.of("SETVARIABLE", "SETMAXVARIABLE", "SETMINVARIABLE", "SETCOUNTVARIABLE");

  @Override
  public Optional<Typed> named(String name) {
    Stage stage = logic.stage;
    return locals
        .apply(name)
        .or(() ->
            stage
                .instance
                .port(name)
                .filter(port -> port.is("INPUT"))
                .map(port -> logic.read(logic.input(port))))
        .or(() -> variable(name));
  }

  private Optional<Typed> variable(String name) {
    Session session = logic.stage.session;
    if (session.variables.declaration(name).stream()
        .anyMatch(declared -> declared.attributes().isOn("ISEXPRESSIONVARIABLE"))) {
      logic.stage.find(EXPRESSION_VARIABLE.with(name));
    }
    return session.variables.named(name, session.highPrecision());
  }

  @Override
  public Optional<Typed> called(Syntax.Call call, Translator translator) {
    if (call.function().startsWith(":LKP.")) {
      return Optional.of(Lookup.call(logic, call, translator));
    }
    return SETTERS.contains(call.function())
        ? Optional.of(set(call, translator))
        : Optional.empty();
  }

  private Typed set(Syntax.Call call, Translator translator) {
    int count = call.function().equals("SETCOUNTVARIABLE") ? 1 : 2;
    Functions.requireArguments(call, count, count);
    if (!(call.arguments().getFirst() instanceof Syntax.Name target)) {
      throw ExpressionParser.invalid(call.function() + " needs a variable");
    }
    JobVariables variables = logic.stage.session.variables;
    String name = variables.assign(target.name());
    PortType type = variables.declaration(name).orElseThrow().type();
    logic.stage.find(SAVED.with(target.name()));
    logic.member("closing", "", _ -> logic.java.in(Phase.CLOSE).line("variables.close();"));
    String known = Code.literal(name) + ", " + translator.value(target).java();
    String value =
        count == 1 ? "" : type.store(translator.value(call.arguments().get(1)), translator);
    return Typed.cast(
        switch (call.function()) {
          case "SETVARIABLE" -> "variables.set(" + known + ", " + value + ")";
          case "SETMAXVARIABLE" -> "variables.setExtreme(" + known + ", 1, " + value + ")";
          case "SETMINVARIABLE" -> "variables.setExtreme(" + known + ", -1, " + value + ")";
          default -> "variables.count(" + known + ")";
        },
        type.valueType());
  }
}
