package dev.etl2hop.talend.java.lowering;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.expr.AssignExpr;
import com.github.javaparser.ast.expr.BinaryExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.expr.MethodReferenceExpr;
import dev.etl2hop.hop.java.Rewrites;
import dev.etl2hop.talend.java.lowering.JavaType.Primitive;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Has the runtime make text of floats and dates, to which Hop's Java gives other digits and zones.
 */
record FloatTexts(Typing typing, Rewrites rewrites) implements Rule {
  private static final Set<String> PRINTERS =
      Set.of("valueOf", "toString", "append", "print", "println");
  private static final Set<String> FORMATTERS = Set.of("format", "formatted", "printf");
  private static final List<String> WRITERS =
      List.of(
          "java.lang.String",
          "java.lang.StringBuilder",
          "java.lang.StringBuffer",
          "java.io.PrintStream",
          "java.io.PrintWriter",
          "java.util.Objects",
          "java.util.Formatter");

  /** The classes whose text is made of their elements' texts. */
  private static final List<String> HOLDERS =
      List.of("java.lang.Iterable", "java.util.Map", "java.util.Map.Entry", "java.util.Optional");

  private static final Pattern SPECIFIER =
      Pattern.compile("%(\\d+\\$)?[-#+ 0,(<]*\\d*(?:\\.\\d+)?([a-zA-Z%])");

  /** None of the entries that components put into globalMap is a float or a date. */
  private static final Pattern COMPONENT_ENTRY =
      Pattern.compile("globalMap\\.get\\(\"\\w+_\\d+_[A-Z_]+\"\\)");

  @Override
  public void visit(Node node) {
    printedBy(node).filter(this::mayDiffer).forEach(value -> wrap(value, "of"));
    if (node instanceof MethodCallExpr call && call.getScope().isPresent()) {
      replacement(call)
          .ifPresent(
              java -> rewrites.replace(call, () -> java.formatted(rewrites.text(subject(call)))));
      List<Expression> values = formatted(call);
      List<String> conversions = conversions(call).orElse(List.of());
      for (int i = 0; i < Math.min(values.size(), conversions.size()); i++) {
        if (mayDiffer(values.get(i)) && "sSfeEgG".contains(conversions.get(i))) {
          wrap(values.get(i), conversions.get(i).equalsIgnoreCase("s") ? "of" : "digits");
        }
      }
    }
  }

  /** Whether the node may turn floats into text in a way that this rule cannot reach. */
  boolean misses(Node node) {
    if (!(node instanceof MethodCallExpr call)) {
      return false;
    }
    List<Expression> values = formatted(call);
    return (conversions(call).isEmpty() && values.stream().anyMatch(this::mayShowFloat))
        || (values.size() == 1
            && typing.expressions.of(values.get(0)) instanceof JavaType.Array spread
            && mayShowFloat(spread.element()));
  }

  /** Whether the node may print a date as Java words it, in code that is lowered or is not. */
  boolean printsZone(Node node, boolean lowered) {
    if (!lowered && printedBy(node).anyMatch(this::isDate)) {
      return true;
    }
    if (!(node instanceof MethodCallExpr call)) {
      return false;
    }
    if (call.getNameAsString().equals("toString")) {
      return !lowered && call.getScope().filter(this::isDate).isPresent();
    }
    return (!lowered || conversions(call).isEmpty())
        && formatted(call).stream().anyMatch(this::isDate)
        && formatAndValues(call)
            .get(0)
            .toStringLiteralExpr()
            .map(format ->
                SPECIFIER
                    .matcher(format.asString())
                    .results()
                    .anyMatch(each -> each.group(2).equalsIgnoreCase("s")))
            .orElse(true);
  }

  /** Whether the node may turn floats into text. */
  boolean prints(Node node) {
    return printedBy(node).anyMatch(this::mayShowFloat)
        || (node instanceof MethodCallExpr call
            && call.getScope().isPresent()
            && ((replacement(call).isPresent() && !isDate(subject(call)))
                || formatted(call).stream().anyMatch(this::mayShowFloat)));
  }

  /** The runtime's method for a reference such as {@code String::valueOf} that may get a float. */
  Optional<String> printerFor(MethodReferenceExpr reference, List<JavaType> parameters) {
    if (parameters.size() != 1 || !mayDiffer(parameters.get(0))) {
      return Optional.empty();
    }
    JavaType owner = typing.expressions.ofQualifier(reference.getScope());
    if (PRINTERS.contains(reference.getIdentifier()) && writesText(owner)) {
      return Optional.of("NumberText.of");
    }
    return Optional.of("NumberText.toString")
        .filter(_ -> reference.getIdentifier().equals("toString") && mayDiffer(owner));
  }

  /** Java for the same call on the runtime, with %s for its {@link #subject}. */
  private Optional<String> replacement(MethodCallExpr call) {
    Expression value = subject(call);
    JavaType owner = typing.expressions.ofReceiver(call);
    JavaType type = typing.expressions.of(value);
    String name = call.getNameAsString();
    if (name.equals("toString") && call.getArguments().isEmpty()) {
      return Optional.of("NumberText.toString(%s)")
          .filter(_ -> !value.isSuperExpr() && mayDiffer(value));
    } else if (name.equals("toString") && isFloat(owner)) {
      return Optional.of(
          "NumberText.of((" + typing.name(owner.unboxed().orElseThrow(), call) + ") (%s))");
    } else if (name.matches("toString|deepToString") && owner.is("java.util.Arrays")) {
      return Optional.of("NumberText.ofArray(%s, " + name.startsWith("deep") + ")")
          .filter(_ -> mayDiffer(innermost(type)));
    }
    return name.equals("valueOf") && owner.is("java.math.BigDecimal") && isFloat(type)
        ? Optional.of("new " + typing.name(owner, call) + "(NumberText.of((double) (%s)))")
        : Optional.empty();
  }

  private static Expression subject(MethodCallExpr call) {
    return call.getArguments().getFirst().or(call::getScope).orElseThrow();
  }

  private static JavaType innermost(JavaType type) {
    return type instanceof JavaType.Array array ? innermost(array.element()) : type;
  }

  private Stream<Expression> printedBy(Node node) {
    if (node instanceof BinaryExpr sum && isText(sum)) {
      return Stream.of(sum.getLeft(), sum.getRight());
    } else if (node instanceof AssignExpr assignment
        && assignment.getOperator() == AssignExpr.Operator.PLUS
        && isText(assignment)) {
      return Stream.of(assignment.getValue());
    } else if (node instanceof MethodCallExpr call
        && writesText(typing.expressions.ofReceiver(call))) {
      int count = call.getArguments().size();
      if (call.getNameAsString().equals("insert") && count == 2) {
        return Stream.of(call.getArgument(1));
      } else if (PRINTERS.contains(call.getNameAsString()) && count == 1) {
        return Stream.of(call.getArgument(0));
      }
    }
    return Stream.empty();
  }

  /** The format of a call, and then its values; nothing for a call that does not format. */
  private List<Expression> formatAndValues(MethodCallExpr call) {
    if (!FORMATTERS.contains(call.getNameAsString())
        || !writesText(typing.expressions.ofReceiver(call))) {
      return List.of();
    }
    return Stream.concat(
            call.getScope().filter(_ -> call.getNameAsString().equals("formatted")).stream(),
            call.getArguments().stream())
        .dropWhile(argument -> typing.expressions.of(argument).is("java.util.Locale"))
        .toList();
  }

  private List<Expression> formatted(MethodCallExpr call) {
    return formatAndValues(call).stream().skip(1).toList();
  }

  /** The letter for each value; empty unless the format is a literal that takes them in order. */
  private Optional<List<String>> conversions(MethodCallExpr call) {
    return formatAndValues(call).stream()
        .findFirst()
        .flatMap(Expression::toStringLiteralExpr)
        .map(format -> SPECIFIER.matcher(format.asString()).results().toList())
        .filter(all -> all.stream().noneMatch(each -> each.group().matches(".*[$<].*")))
        .map(all ->
            all.stream()
                .map(each -> each.group(2))
                .filter(letter -> !"%n".contains(letter))
                .toList());
  }

  private static boolean writesText(JavaType owner) {
    return WRITERS.stream().anyMatch(owner::is);
  }

  private boolean isText(Expression expression) {
    return typing.expressions.of(expression).is("java.lang.String");
  }

  private boolean mayShowFloat(Expression value) {
    return mayShowFloat(typing.expressions.of(value)) && !isComponentEntry(value);
  }

  private static boolean isComponentEntry(Expression value) {
    return COMPONENT_ENTRY.matcher(Calls.unwrapped(value).toString()).matches();
  }

  private boolean mayDiffer(Expression value) {
    return mayDiffer(typing.expressions.of(value)) && !isComponentEntry(value);
  }

  private boolean mayDiffer(JavaType type) {
    return mayShowFloat(type) || mayShow(type, each -> each.is("java.util.Date"));
  }

  private boolean isDate(Expression value) {
    return typing.expressions.of(value).is("java.util.Date");
  }

  private boolean mayShowFloat(JavaType type) {
    return mayShow(type, FloatTexts::isFloat);
  }

  /** Whether a value of the type can be of the wanted kind, or have one in its text. */
  private boolean mayShow(JavaType type, Predicate<JavaType> wanted) {
    if (type instanceof JavaType.Variable || type instanceof JavaType.Above) {
      return true;
    } else if (type instanceof JavaType.Special || wanted.test(type)) {
      return wanted.test(type);
    }
    return typing.hierarchy.fits(typing.symbols.boxed(Primitive.DOUBLE), type)
        || (type instanceof JavaType.Declared declared
            && declared.name().startsWith("java.")
            && HOLDERS.stream()
                .flatMap(holder -> typing.hierarchy.view(type, holder).stream())
                .map(JavaType.Declared::arguments)
                .anyMatch(elements ->
                    elements.isEmpty()
                        || elements.stream()
                            .anyMatch(each -> !each.equals(type) && mayShow(each, wanted))));
  }

  private static boolean isFloat(JavaType type) {
    return type.unboxed().filter(Set.of(Primitive.FLOAT, Primitive.DOUBLE)::contains).isPresent();
  }

  private void wrap(Expression value, String method) {
    rewrites.wrap(value, text -> "NumberText.%s(%s)".formatted(method, text));
  }
}
