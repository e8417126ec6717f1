package dev.etl2hop.talend.java.lowering;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.BodyDeclaration;
import com.github.javaparser.ast.body.Parameter;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.LambdaExpr;
import com.github.javaparser.ast.expr.MethodReferenceExpr;
import com.github.javaparser.ast.stmt.ReturnStmt;
import com.github.javaparser.symbolsolver.javaparsermodel.NormalCompletionVisitor;
import dev.etl2hop.talend.java.lowering.JavaType.Declared;
import dev.etl2hop.talend.java.lowering.JavaType.Special;
import dev.etl2hop.talend.java.lowering.Overloads.Choice;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;

/** The types of lambdas and method references. */
final class Functions {
  /**
   * A lambda or reference in its place.
   *
   * @param referenced the method behind a reference, except for an array's constructor
   */
  record Function(
      JavaType type,
      Signature method,
      List<JavaType> parameters,
      JavaType result,
      Optional<Signature> referenced) {}

  private final Typing typing;
  private final IdentityHashMap<Node, Function> functions = new IdentityHashMap<>();
  private final IdentityHashMap<Node, JavaType> parameterTypes = new IdentityHashMap<>();

  Functions(Typing typing) {
    this.typing = typing;
  }

  static boolean isFunction(Expression expression) {
    return Calls.unwrapped(expression).isLambdaExpr()
        || Calls.unwrapped(expression).isMethodReferenceExpr();
  }

  Optional<Function> at(Node expression) {
    return Optional.ofNullable(functions.get(expression));
  }

  JavaType ofParameter(Parameter parameter) {
    return parameterTypes.getOrDefault(parameter, Special.UNKNOWN);
  }

  boolean fits(Expression function, JavaType target) {
    Optional<Signature> method = typing.members.functionalMethod(target);
    if (method.isEmpty()) {
      return target instanceof JavaType.Variable;
    }
    boolean isVoid = method.get().shape().result() == Special.VOID;
    if (function instanceof MethodReferenceExpr reference) {
      List<JavaType> unknown = Collections.nCopies(method.get().arity(), Special.UNKNOWN);
      return reference(reference, target, method.get(), unknown)
          .filter(found -> isVoid || found.result() != Special.VOID)
          .isPresent();
    }
    LambdaExpr lambda = function.asLambdaExpr();
    if (lambda.getParameters().size() != method.get().arity()) {
      return false;
    } else if (lambda.getBody().isBlockStmt()) {
      return isVoid
          ? results(lambda).isEmpty()
          : !results(lambda).isEmpty()
              || !lambda.getBody().accept(new NormalCompletionVisitor(), null);
    }
    Expression body = lambda.getExpressionBody().orElseThrow();
    if (isVoid) {
      return Calls.isCall(body) || body.isAssignExpr() || body.isUnaryExpr();
    }
    return lambda.getParameters().isNonEmpty()
        || !body.isMethodCallExpr()
        || typing
            .calls
            .choice(body)
            .filter(choice -> choice.method().shape().result() == Special.VOID)
            .isEmpty();
  }

  /** Gives the function its types by the place that it stands in. */
  JavaType place(Expression function, JavaType target) {
    typing
        .members
        .functionalMethod(target)
        .flatMap(method ->
            function instanceof LambdaExpr lambda
                ? lambda(lambda, target, method)
                : reference(
                    function.asMethodReferenceExpr(), target, method, method.shape().parameters()))
        .ifPresent(typed -> functions.put(function, typed));
    return target;
  }

  /** Tells a call what its functional argument takes and gives. */
  void teach(Inference inference, JavaType parameter, Expression argument) {
    at(argument)
        .ifPresent(function ->
            typing
                .members
                .functionalMethod(parameter)
                .ifPresent(formal -> {
                  for (int i = 0; i < formal.arity(); i++) {
                    inference.learn(
                        formal.shape().parameters().get(i), function.parameters().get(i));
                  }
                  inference.learn(formal.shape().result(), function.result());
                }));
  }

  private Optional<Function> lambda(LambdaExpr lambda, JavaType target, Signature method) {
    if (lambda.getParameters().size() != method.arity()) {
      return Optional.empty();
    }
    List<JavaType> parameters = new ArrayList<>();
    for (Parameter parameter : lambda.getParameters()) {
      boolean implicit = parameter.getType().isUnknownType() || parameter.getType().isVarType();
      JavaType type =
          implicit
              ? method.shape().parameters().get(parameters.size())
              : typing.symbols.written(parameter.getType());
      parameters.add(type);
      parameterTypes.put(parameter, type);
    }
    JavaType result =
        results(lambda).stream()
            .map(value ->
                typing.symbols.boxed(typing.expressions.of(value, method.shape().result())))
            .reduce(Special.UNKNOWN, typing.hierarchy::common);
    return Optional.of(
        new Function(target.grounded(), method, parameters, result, Optional.empty()));
  }

  private Optional<Function> reference(
      MethodReferenceExpr reference, JavaType target, Signature method, List<JavaType> parameters) {
    JavaType qualifier = typing.expressions.ofQualifier(reference.getScope());
    String name = reference.getIdentifier();
    boolean creates = name.equals("new");
    if (creates && !(qualifier instanceof Declared)) {
      return Optional.of(
          new Function(target.grounded(), method, parameters, qualifier, Optional.empty()));
    }
    List<Signature> candidates =
        creates && qualifier instanceof Declared made
            ? typing.members.constructors(made, made.arguments().isEmpty())
            : typing.members.methods(qualifier, name);
    boolean onClass = typing.expressions.namesClass(reference.getScope());
    List<JavaType> actual = new ArrayList<>(parameters);
    Optional<Choice> choice = Optional.empty();
    if (onClass
        && !creates
        && !actual.isEmpty()
        && typing.hierarchy.fits(actual.get(0), qualifier)) {
      JavaType receiver = actual.get(0).isKnown() ? actual.get(0) : qualifier;
      choice =
          choose(typing.members.methods(receiver, name), false, actual.subList(1, actual.size()));
      choice.ifPresent(_ -> actual.set(0, receiver));
    }
    List<JavaType> arguments = choice.isPresent() ? actual.subList(1, actual.size()) : actual;
    return choice
        .or(() -> choose(candidates, onClass, arguments))
        .map(chosen -> {
          Inference inference = typing.inference(chosen.method());
          inference.expect(chosen.method().shape().result(), method.shape().result());
          for (int i = 0; i < arguments.size(); i++) {
            inference.learn(chosen.parameter(i), arguments.get(i));
            if (!arguments.get(i).isKnown()) {
              arguments.set(i, typing.symbols.boxed(inference.apply(chosen.parameter(i))));
            }
          }
          return new Function(
              target.grounded(),
              method,
              actual,
              inference.apply(chosen.method().shape().result()),
              Optional.of(chosen.method()));
        });
  }

  private Optional<Choice> choose(
      List<Signature> candidates, boolean isStatic, List<JavaType> arguments) {
    return typing.overloads.choose(
        candidates.stream()
            .filter(candidate -> (candidate.kind() == Signature.Kind.STATIC) == isStatic)
            .toList(),
        arguments.stream().map(typing.overloads::ofType).toList());
  }

  /** The lambda or member whose code holds the node. */
  static Node bodyAround(Node node) {
    return Scopes.outwards(Scopes.parent(node))
        .filter(outer -> outer instanceof LambdaExpr || outer instanceof BodyDeclaration<?>)
        .findFirst()
        .orElseThrow();
  }

  private static List<Expression> results(LambdaExpr lambda) {
    return lambda
        .getExpressionBody()
        .map(List::of)
        .orElseGet(() ->
            lambda
                .findAll(
                    ReturnStmt.class,
                    statement -> bodyAround(statement).getRange().equals(lambda.getRange()))
                .stream()
                .flatMap(statement -> statement.getExpression().stream())
                .toList());
  }
}
