package dev.etl2hop.talend.java.lowering;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.expr.ObjectCreationExpr;
import com.github.javaparser.ast.nodeTypes.NodeWithArguments;
import com.github.javaparser.ast.nodeTypes.NodeWithTypeArguments;
import com.github.javaparser.ast.type.Type;
import dev.etl2hop.talend.java.lowering.JavaType.Declared;
import dev.etl2hop.talend.java.lowering.JavaType.Special;
import dev.etl2hop.talend.java.lowering.Overloads.Argument;
import dev.etl2hop.talend.java.lowering.Overloads.Choice;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;

/** The types of method calls and object creations. */
final class Calls {
  private final Typing typing;
  private final IdentityHashMap<Expression, Optional<Choice>> choices = new IdentityHashMap<>();

  Calls(Typing typing) {
    this.typing = typing;
  }

  Optional<Choice> choice(Expression call) {
    Optional<Choice> choice = choices.get(call);
    if (choice == null) {
      choice =
          typing.overloads.choose(
              candidates(call), arguments(call).stream().map(this::argument).toList());
      choices.put(call, choice);
    }
    return choice;
  }

  JavaType result(Expression call, JavaType target) {
    Optional<Choice> chosen = choice(call);
    if (chosen.isEmpty()) {
      return call instanceof ObjectCreationExpr creation
          ? typing.symbols.written(creation.getType())
          : Special.UNKNOWN;
    }
    Signature method = chosen.get().method();
    Inference inference = typing.inference(method);
    List<Type> explicit =
        ((NodeWithTypeArguments<?>) call)
            .getTypeArguments()
            .<List<Type>>map(List::copyOf)
            .orElse(List.of());
    for (int i = 0; i < Math.min(explicit.size(), method.variables().size()); i++) {
      inference.learn(method.variables().get(i), typing.symbols.written(explicit.get(i)));
    }
    inference.expect(method.shape().result(), target);
    List<Expression> arguments = arguments(call);
    // Lambdas come last: the other arguments say what their parameters are.
    for (boolean functions : List.of(false, true)) {
      for (int i = 0; i < arguments.size(); i++) {
        if (holdsFunction(arguments.get(i)) == functions) {
          JavaType parameter = chosen.get().parameter(i);
          JavaType actual = typing.expressions.of(arguments.get(i), inference.apply(parameter));
          if (Functions.isFunction(arguments.get(i))) {
            typing.functions.teach(inference, parameter, unwrapped(arguments.get(i)));
          } else {
            inference.learn(parameter, actual);
          }
        }
      }
    }
    return inference.apply(method.shape().result());
  }

  private List<Signature> candidates(Expression call) {
    if (call instanceof MethodCallExpr method) {
      return method
          .getScope()
          .map(scope ->
              typing.members.methods(
                  typing.expressions.ofQualifier(scope), method.getNameAsString()))
          .orElseGet(() -> typing.scopes.methods(method.getNameAsString(), method));
    }
    var created = call.asObjectCreationExpr().getType();
    return typing.symbols.written(created) instanceof Declared type
        ? typing.members.constructors(type, created.isUsingDiamondOperator())
        : List.of();
  }

  private Argument argument(Expression written) {
    Expression argument = unwrapped(written);
    if (Functions.isFunction(argument)) {
      return (parameter, boxing) -> typing.functions.fits(argument, parameter);
    }
    // A generic call is typed only once its target is known.
    Optional<JavaType> open =
        isCall(argument)
            ? choice(argument)
                .map(Choice::method)
                .filter(method -> !method.variables().isEmpty())
                .map(method -> method.shape().result())
            : Optional.empty();
    if (open.isPresent() && open.get() instanceof Declared declared) {
      return typing.overloads.ofType(declared.erased());
    }
    return typing.overloads.ofType(typing.expressions.of(argument));
  }

  private static boolean holdsFunction(Expression written) {
    Expression argument = unwrapped(written);
    return Functions.isFunction(argument)
        || (isCall(argument) && arguments(argument).stream().anyMatch(Calls::holdsFunction));
  }

  static boolean isCall(Node node) {
    return node instanceof MethodCallExpr || node instanceof ObjectCreationExpr;
  }

  static Expression unwrapped(Expression expression) {
    return expression.isEnclosedExpr()
        ? unwrapped(expression.asEnclosedExpr().getInner())
        : expression;
  }

  private static List<Expression> arguments(Expression call) {
    return ((NodeWithArguments<?>) call).getArguments();
  }
}
