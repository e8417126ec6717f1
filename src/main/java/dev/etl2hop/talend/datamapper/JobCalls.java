package dev.etl2hop.talend.datamapper;

import com.google.common.primitives.Primitives;
import dev.etl2hop.hop.java.Code;
import dev.etl2hop.hop.java.Janino;
import dev.etl2hop.hop.java.RuntimeLibrary;
import dev.etl2hop.talend.datamapper.Expression.Call;
import dev.etl2hop.talend.java.library.RoutineLibrary;
import dev.etl2hop.talend.model.TalendType;
import dev.etl2hop.talend.plan.JobPlan;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Date;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Translates what a map takes from its job: context values and Java methods. */
final class JobCalls {
  private static final String CONTEXT = "context.";

  /** The types that a parameter may have. Of several overloads, the one with earlier types wins. */
  private static final List<Class<?>> PARAMETERS =
      List.of(
          String.class,
          Object.class,
          CharSequence.class,
          BigDecimal.class,
          Double.class,
          Long.class,
          Integer.class,
          Float.class,
          Short.class,
          Byte.class,
          Boolean.class,
          Character.class,
          Date.class);

  private final Translation translation;
  private final JobPlan plan;
  private final List<String> called = new ArrayList<>();

  JobCalls(Translation translation, JobPlan plan) {
    this.translation = translation;
    this.plan = plan;
  }

  /** The methods that the map calls, each with its class. */
  List<String> called() {
    return called;
  }

  Term property(Call call, Scope scope) {
    translation.allow(call, scope, "property");
    String property = call.property("property");
    if (property.startsWith("oaklandsw.") || property.startsWith("tdm.")) {
      throw translation.refusal(
          scope.element(), "GetMapProperty of Data Mapper's own " + property + " is not supported");
    } else if (!property.startsWith(CONTEXT)) {
      translation.relyOn(Rule.MAP_PROPERTY, scope.element());
      return Term.MISSING;
    }
    String name = property.substring(CONTEXT.length());
    if (plan.job().context().stream()
        .noneMatch(
            variable -> variable.name().equals(name) && variable.type() == TalendType.STRING)) {
      translation.relyOn(Rule.CONTEXT, scope.element());
    }
    boolean declared =
        plan.job().context().stream().anyMatch(variable -> variable.name().equals(name));
    return new Term(
        declared
            ? "MapTypes.toText(" + property + ")"
            : "context.getProperty(" + Code.literal(name) + ")",
        Term.Type.OTHER);
  }

  /**
   * A call of a Java method, with each argument converted to its parameter's type.
   *
   * @param statement whether the method may return nothing
   */
  Term method(Call call, List<Term> arguments, Scope scope, boolean statement) {
    translation.allow(call, scope, "className", "methodName");
    translation.relyOn(Rule.JAVA, scope.element());
    RoutineLibrary library = RoutineLibrary.of(plan.project());
    String stated = call.property("className");
    String owner =
        library.packages().holds(stated) ? stated.substring(stated.lastIndexOf('.') + 1) : stated;
    String name = call.property("methodName");
    Method method =
        methodsOf(owner, library).stream()
            .filter(
                each -> each.getName().equals(name) && each.getParameterCount() == arguments.size())
            .filter(each -> statement || each.getReturnType() != void.class)
            .filter(
                each -> Arrays.stream(each.getParameterTypes()).allMatch(type -> rank(type) >= 0))
            .min(
                Comparator.comparingInt((Method each) ->
                        Arrays.stream(each.getParameterTypes()).mapToInt(JobCalls::rank).sum())
                    .thenComparing(Method::toString))
            .orElseThrow(() ->
                translation.refusal(
                    scope.element(),
                    "Java calls %s.%s, and the export has no such method for %d arguments"
                        .formatted(stated, name, arguments.size())));
    called.add(owner + "." + name);
    String java =
        IntStream.range(0, arguments.size())
            .mapToObj(index -> converted(arguments.get(index), method.getParameterTypes()[index]))
            .collect(
                Collectors.joining(
                    ", ",
                    (Modifier.isStatic(method.getModifiers()) ? owner : "new " + owner + "()")
                        + "."
                        + name
                        + "(",
                    ")"));
    return new Term(
        java, method.getReturnType() == boolean.class ? Term.Type.BOOLEAN : Term.Type.OTHER);
  }

  /** The class is only looked at: none of its code runs. */
  private List<Method> methodsOf(String owner, RoutineLibrary library) {
    try {
      Class<?> type =
          plan.project().routines().containsKey(owner)
              ? library.types().loadClass(library.qualified(owner))
              : Janino.TYPES.loadClass(
                  RuntimeLibrary.isRoutine(owner) ? RuntimeLibrary.classes().get(owner) : owner);
      return List.of(type.getMethods());
    } catch (ClassNotFoundException | LinkageError absent) {
      return List.of();
    }
  }

  private static int rank(Class<?> type) {
    return PARAMETERS.indexOf(Primitives.wrap(type));
  }

  private static String converted(Term argument, Class<?> type) {
    if (type == Object.class) {
      return argument.asObject();
    } else if (CharSequence.class.isAssignableFrom(type)) {
      return "MapTypes.toText(" + argument.java() + ")";
    }
    String boxed = Primitives.wrap(type).getSimpleName();
    return type.isPrimitive()
        ? "MapTypes.to%s(MapValues.ifBlank(%s, 0)).%sValue()"
            .formatted(boxed, argument.java(), type.getName())
        : "MapTypes.to%s(%s)".formatted(boxed, argument.java());
  }
}
