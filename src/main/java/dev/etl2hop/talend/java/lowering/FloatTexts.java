package dev.etl2hop.talend.java.lowering;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.expr.AssignExpr;
import com.github.javaparser.ast.expr.BinaryExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.MethodCallExpr;
import dev.etl2hop.hop.java.Rewrites;
import dev.etl2hop.talend.java.lowering.JavaType.Primitive;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Has a float or double become text by the runtime, since Hop's Java gives some other digits. */
record FloatTexts(Typing typing, Rewrites rewrites) implements Rule {
  private static final Set<String> PRINTERS =
      Set.of("valueOf", "toString", "append", "print", "println");
  private static final Set<String> FORMATTERS = Set.of("format", "formatted", "printf");
  private static final Pattern SPECIFIER =
      Pattern.compile("%(\\d+\\$)?[-#+ 0,(<]*\\d*(?:\\.\\d+)?([a-zA-Z%])");

  /** None of the entries that components put into globalMap is a float. */
  private static final Pattern COMPONENT_ENTRY =
      Pattern.compile("globalMap\\.get\\(\"\\w+_\\d+_[A-Z_]+\"\\)");

  @Override
  public void visit(Node node) {
    printedBy(node).filter(this::mayBeFloat).forEach(value -> wrap(value, "of"));
    if (node instanceof MethodCallExpr call && call.getScope().isPresent()) {
      Expression value = call.getArguments().getFirst().orElse(call.getScope().get());
      JavaType owner = ownerOf(call);
      String name = call.getNameAsString();
      if (name.equals("toString") && call.getArguments().isEmpty()) {
        if (!value.isSuperExpr() && mayBeFloat(value)) {
          rewrites.replace(call, () -> "NumberText.toString(" + rewrites.text(value) + ")");
        }
      } else if (name.equals("toString") && isFloat(owner)) {
        String type = typing.name(owner.unboxed().orElseThrow(), call);
        rewrites.replace(
            call, () -> "NumberText.of((%s) (%s))".formatted(type, rewrites.text(value)));
      } else if (name.equals("valueOf")
          && owner.is("java.math.BigDecimal")
          && isFloat(typing.expressions.of(value))) {
        rewrites.replace(
            call,
            () ->
                "new %s(NumberText.of((double) (%s)))"
                    .formatted(typing.name(owner, call), rewrites.text(value)));
      } else if (formats(call)) {
        List<Expression> values = formatted(call);
        List<String> conversions = conversions(call).orElse(List.of());
        for (int i = 0; i < Math.min(values.size(), conversions.size()); i++) {
          if (mayBeFloat(values.get(i)) && "sSfeEgG".contains(conversions.get(i))) {
            wrap(values.get(i), conversions.get(i).equalsIgnoreCase("s") ? "of" : "digits");
          }
        }
      }
    }
  }

  /** Whether the node turns floats into text in a way that this rule cannot reach. */
  boolean misses(Node node) {
    Stream<Expression> printed = printedBy(node);
    if (node instanceof MethodCallExpr call && call.getScope().isPresent()) {
      if (call.getNameAsString().matches("toString|deepToString")) {
        printed = Stream.of(call.getArguments().getFirst().orElse(call.getScope().get()));
      } else if (formats(call) && conversions(call).isEmpty()) {
        return formatted(call).stream().map(typing.expressions::of).anyMatch(FloatTexts::isFloat);
      }
    }
    return printed.map(typing.expressions::of).anyMatch(FloatTexts::holdsFloats);
  }

  /** Whether the node turns a value that is declared as a float or double into text. */
  boolean printsFloat(Node node) {
    Stream<Expression> printed = printedBy(node);
    if (node instanceof MethodCallExpr call && call.getScope().isPresent()) {
      if (call.getNameAsString().equals("toString")) {
        printed = Stream.of(call.getArguments().getFirst().orElse(call.getScope().get()));
      } else if (formats(call)) {
        printed = formatted(call).stream();
      }
    }
    return printed.map(typing.expressions::of).anyMatch(FloatTexts::isFloat);
  }

  private Stream<Expression> printedBy(Node node) {
    if (node instanceof BinaryExpr sum && isText(sum)) {
      return Stream.of(sum.getLeft(), sum.getRight());
    } else if (node instanceof AssignExpr assignment
        && assignment.getOperator() == AssignExpr.Operator.PLUS
        && isText(assignment)) {
      return Stream.of(assignment.getValue());
    } else if (node instanceof MethodCallExpr call
        && PRINTERS.contains(call.getNameAsString())
        && call.getArguments().size() == 1
        && writesText(ownerOf(call))) {
      return Stream.of(call.getArgument(0));
    }
    return Stream.empty();
  }

  private boolean formats(MethodCallExpr call) {
    return FORMATTERS.contains(call.getNameAsString())
        && call.getArguments().isNonEmpty()
        && writesText(ownerOf(call));
  }

  /** The format of a call, and then its values. */
  private List<Expression> formatAndValues(MethodCallExpr call) {
    return Stream.concat(
            call.getScope().filter(unused -> call.getNameAsString().equals("formatted")).stream(),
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
        .map(
            all ->
                all.stream()
                    .map(each -> each.group(2))
                    .filter(letter -> !"%n".contains(letter))
                    .toList());
  }

  private JavaType ownerOf(MethodCallExpr call) {
    return call.getScope().map(typing.expressions::ofQualifier).orElse(JavaType.Special.UNKNOWN);
  }

  private static boolean writesText(JavaType owner) {
    return Stream.of(
            "java.lang.String",
            "java.lang.StringBuilder",
            "java.lang.StringBuffer",
            "java.io.PrintStream",
            "java.io.PrintWriter",
            "java.util.Objects")
        .anyMatch(owner::is);
  }

  private boolean isText(Expression expression) {
    return typing.expressions.of(expression).is("java.lang.String");
  }

  private boolean mayBeFloat(Expression value) {
    JavaType type = typing.expressions.of(value).erased();
    return isFloat(type)
        || ((type.is("java.lang.Object") || type.is("java.lang.Number"))
            && !value.isObjectCreationExpr()
            && !COMPONENT_ENTRY.matcher(Calls.unwrapped(value).toString()).matches());
  }

  private static boolean isFloat(JavaType type) {
    return type.unboxed().filter(Set.of(Primitive.FLOAT, Primitive.DOUBLE)::contains).isPresent();
  }

  private static boolean holdsFloats(JavaType type) {
    List<JavaType> parts =
        type instanceof JavaType.Array array
            ? List.of(array.element())
            : type instanceof JavaType.Declared declared ? declared.arguments() : List.of();
    return parts.stream().anyMatch(part -> isFloat(part) || holdsFloats(part));
  }

  private void wrap(Expression value, String method) {
    rewrites.wrap(value, text -> "NumberText.%s(%s)".formatted(method, text));
  }
}
