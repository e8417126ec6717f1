package dev.etl2hop.talend.java.lowering;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.CallableDeclaration;
import com.github.javaparser.ast.body.FieldDeclaration;
import com.github.javaparser.ast.body.MethodDeclaration;
import com.github.javaparser.ast.body.Parameter;
import com.github.javaparser.ast.body.TypeDeclaration;
import com.github.javaparser.ast.body.VariableDeclarator;
import com.github.javaparser.ast.expr.ArrayAccessExpr;
import com.github.javaparser.ast.expr.ArrayCreationExpr;
import com.github.javaparser.ast.expr.ArrayInitializerExpr;
import com.github.javaparser.ast.expr.AssignExpr;
import com.github.javaparser.ast.expr.BinaryExpr;
import com.github.javaparser.ast.expr.CastExpr;
import com.github.javaparser.ast.expr.ConditionalExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.FieldAccessExpr;
import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.expr.NameExpr;
import com.github.javaparser.ast.expr.StringLiteralExpr;
import com.github.javaparser.ast.stmt.ForEachStmt;
import com.github.javaparser.ast.stmt.ReturnStmt;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Lists;
import com.google.common.collect.Multimaps;
import com.google.common.graph.Traverser;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Follows texts through variables, arrays, parameters and results, without regard to the order of
 * statements. Places go by name, so the flows of a class and of its routines can be joined.
 */
record TextFlows(Typing typing, String className) {
  /** Where a text comes from. */
  sealed interface Source {}

  record Literal(String text) implements Source {}

  /** A variable, a parameter or a method's result. */
  record Place(String name) implements Source {}

  record Flow(Source to, Source from) {}

  private static final Place UNKNOWN = new Place("");
  private static final Literal NOTHING = new Literal("");

  /** The literals that can reach a place, and the places on the way that the code does not fill. */
  static Stream<Source> originsOf(Place place, List<Flow> flows) {
    ListMultimap<Source, Flow> into = Multimaps.index(flows, Flow::to);
    return Lists.newArrayList(
            Traverser.<Source>forGraph(to -> Lists.transform(into.get(to), Flow::from))
                .breadthFirst(place))
        .stream()
        .filter(source -> !source.equals(place) && !into.containsKey(source));
  }

  /** The flows that the node itself makes. */
  Stream<Flow> at(Node node) {
    return switch (node) {
      case VariableDeclarator variable ->
          variable.getInitializer().stream().flatMap(value -> into(declared(variable), value));
      case ForEachStmt loop -> into(declared(loop.getVariableDeclarator()), loop.getIterable());
      // A context variable keeps the environment's value until it is assigned.
      case AssignExpr assignment ->
          sourcesOf(assignment.getTarget())
              .filter(
                  target -> target instanceof Place(String name) && !name.startsWith("context."))
              .flatMap(target -> into(target, assignment.getValue()));
      case ReturnStmt exit when Functions.bodyAround(exit) instanceof MethodDeclaration method -> {
        Place result = result(method.getNameAsString(), method.getParameters().size());
        yield exit.getExpression().stream().flatMap(value -> into(result, value));
      }
      // An overload that nothing calls gets no text.
      case MethodDeclaration method ->
          method.getParameters().stream()
              .filter(parameter -> !parameter.isVarArgs())
              .map(parameter -> new Flow(declared(parameter), NOTHING));
      case MethodCallExpr call when isUsers(call) -> {
        int count = call.getArguments().size();
        yield IntStream.range(0, count)
            .boxed()
            .flatMap(i -> into(parameter(call.getNameAsString(), count, i), call.getArgument(i)));
      }
      default -> Stream.empty();
    };
  }

  Stream<Flow> into(Source place, Expression value) {
    return place.equals(UNKNOWN)
        ? Stream.empty()
        : sourcesOf(value).map(source -> new Flow(place, source));
  }

  private Stream<Source> sourcesOf(Expression written) {
    Expression value = Calls.unwrapped(written);
    List<? extends Expression> parts = partsOf(value);
    if (value instanceof StringLiteralExpr literal) {
      return Stream.of(new Literal(literal.asString()));
    } else if (value.isNullLiteralExpr() || typing.expressions.of(value).unboxed().isPresent()) {
      return Stream.of(NOTHING);
    }
    return parts.isEmpty() ? Stream.of(placeOf(value)) : parts.stream().flatMap(this::sourcesOf);
  }

  /** The expressions whose texts the value is made of. */
  private static List<? extends Expression> partsOf(Expression value) {
    return switch (value) {
      case BinaryExpr sum -> List.of(sum.getLeft(), sum.getRight());
      case ConditionalExpr choice -> List.of(choice.getThenExpr(), choice.getElseExpr());
      case CastExpr cast -> List.of(cast.getExpression());
      case ArrayAccessExpr element -> List.of(element.getName());
      case ArrayCreationExpr array -> array.getInitializer().stream().toList();
      case MethodCallExpr call when call.getNameAsString().equals("trim") ->
          call.getArguments().isEmpty() ? call.getScope().stream().toList() : List.of();
      case ArrayInitializerExpr array -> array.getValues();
      default -> List.of();
    };
  }

  private Place placeOf(Expression value) {
    if (value instanceof NameExpr name) {
      return typing
          .scopes
          .local(name)
          .map(this::declared)
          .orElse(field(name.getNameAsString(), name));
    } else if (value instanceof FieldAccessExpr access) {
      Expression scope = access.getScope();
      if (scope.isThisExpr()) {
        return field(access.getNameAsString(), access);
      }
      // A row is filled elsewhere too, so only these hold nothing but what the code assigns.
      boolean followed =
          scope.isNameExpr()
              && (scope.toString().matches("context|Var") || typing.expressions.namesClass(scope));
      return followed ? new Place(scope + "." + access.getName()) : UNKNOWN;
    }
    return value instanceof MethodCallExpr call && isUsers(call)
        ? result(call.getNameAsString(), call.getArguments().size())
        : UNKNOWN;
  }

  private Place declared(Node declaration) {
    Node parent = Scopes.parent(declaration);
    if (declaration instanceof VariableDeclarator variable && parent instanceof FieldDeclaration) {
      return field(variable.getNameAsString(), variable);
    } else if (declaration instanceof Parameter parameter) {
      return parent instanceof CallableDeclaration<?> method && !parameter.isVarArgs()
          ? parameter(
              method.getNameAsString(),
              method.getParameters().size(),
              method.getParameters().indexOf(parameter))
          : UNKNOWN;
    }
    return new Place(className + declaration.getBegin().orElseThrow());
  }

  private boolean isUsers(MethodCallExpr call) {
    return call.getScope()
        .map(typing.expressions::ofQualifier)
        .map(owner -> owner instanceof JavaType.Declared type && !type.name().startsWith("java."))
        .orElse(true);
  }

  /** The context's getters name its variables without a dot. */
  private Place field(String name, Node use) {
    boolean ofContext =
        Scopes.nearest(TypeDeclaration.class, use)
            .filter(type -> type.getNameAsString().equals("ContextProperties"))
            .isPresent();
    return new Place((ofContext ? "context" : className) + "." + name);
  }

  private static Place result(String method, int parameters) {
    return new Place(method + "/" + parameters);
  }

  private static Place parameter(String method, int parameters, int index) {
    return new Place(result(method, parameters).name() + "#" + index);
  }
}
