package dev.etl2hop.talend.java.lowering;

import dev.etl2hop.talend.java.lowering.JavaType.Above;
import dev.etl2hop.talend.java.lowering.JavaType.Array;
import dev.etl2hop.talend.java.lowering.JavaType.Declared;
import dev.etl2hop.talend.java.lowering.JavaType.Special;
import dev.etl2hop.talend.java.lowering.JavaType.Variable;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The type variables of one call. In doubt a variable gets the wider type: a cast that is missing
 * shows at conversion, one that is too narrow only when the job runs.
 */
final class Inference {
  private final Symbols symbols;
  private final Hierarchy hierarchy;
  private final List<Variable> variables;
  private final Map<Variable, JavaType> values = new HashMap<>();
  private final Map<Variable, JavaType> fallbacks = new HashMap<>();

  Inference(Symbols symbols, Hierarchy hierarchy, List<Variable> variables) {
    this.symbols = symbols;
    this.hierarchy = hierarchy;
    this.variables = variables;
  }

  /** Learns from the place that the result goes to. */
  void expect(JavaType result, JavaType target) {
    if (result instanceof Variable variable) {
      if (target.grounded() instanceof Declared declared) {
        fallbacks.put(variable, declared);
      }
    } else if (target.grounded() instanceof Declared declared) {
      Declared ground =
          declared.with(declared.arguments().stream().map(JavaType::grounded).toList());
      hierarchy.view(result, declared.name()).ifPresent(view -> learn(view, ground));
    }
  }

  /** Learns from a value of the actual type standing where the formal one is declared. */
  void learn(JavaType formal, JavaType actual) {
    if (actual instanceof Special) {
      return;
    }
    if (formal instanceof Variable variable && variables.contains(variable)) {
      values.merge(variable, symbols.boxed(actual), hierarchy::common);
    } else if (formal instanceof Above above && above.bound() instanceof Variable variable) {
      fallbacks.putIfAbsent(variable, symbols.boxed(actual.grounded()));
    } else if (formal instanceof Array array && actual instanceof Array other) {
      learn(array.element(), other.element());
    } else if (formal instanceof Declared declared) {
      List<JavaType> arguments =
          hierarchy.view(actual, declared.name()).map(Declared::arguments).orElse(List.of());
      for (int i = 0; i < Math.min(arguments.size(), declared.arguments().size()); i++) {
        learn(declared.arguments().get(i), arguments.get(i));
      }
    }
  }

  /** The type by what is known so far. */
  JavaType apply(JavaType type) {
    return type.substitute(variable ->
        variables.contains(variable)
            ? values.getOrDefault(variable, fallbacks.getOrDefault(variable, Special.UNKNOWN))
            : variable);
  }
}
