package dev.etl2hop.talend.java.lowering;

import static java.util.stream.Collectors.joining;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.Parameter;
import com.github.javaparser.ast.body.TypeDeclaration;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.LambdaExpr;
import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.expr.MethodReferenceExpr;
import com.github.javaparser.ast.expr.ThisExpr;
import com.github.javaparser.ast.stmt.BlockStmt;
import dev.etl2hop.hop.java.Rewrites;
import dev.etl2hop.talend.java.lowering.Functions.Function;
import dev.etl2hop.talend.java.lowering.JavaType.Special;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Turns lambdas and method references into anonymous classes. */
record Lambdas(Typing typing, Rewrites rewrites) implements Rule {
  @Override
  public void visit(Node node) {
    typing
        .functions
        .at(node)
        .filter(function -> keepsItsMeaning(node, function))
        .ifPresent(function -> {
          if (suppliesFailure(node, function)) {
            rewrites.replace(((MethodCallExpr) Scopes.parent(node)).getName(), () -> "orElseGet");
          }
          if (node instanceof LambdaExpr lambda) {
            List<String> names =
                lambda.getParameters().stream().map(Parameter::getNameAsString).toList();
            Supplier<String> body =
                () ->
                    lambda
                        .getExpressionBody()
                        .map(value -> statement(lambda, function, rewrites.text(value)))
                        .orElseGet(() -> inside(rewrites.text(lambda.getBody())));
            rewrites.replace(lambda, () -> anonymous(lambda, function, "", names, body.get()));
          } else {
            rewrites.replace(node, () -> reference((MethodReferenceExpr) node, function));
          }
        });
  }

  /** Qualifies what the new class would take for its own, which needs a named class around it. */
  private boolean keepsItsMeaning(Node node, Function function) {
    for (Expression part : node.findAll(Expression.class)) {
      boolean own = Scopes.classesAround(part).size() == Scopes.classesAround(node).size();
      if (own && part.isSuperExpr()) {
        return false;
      } else if (own && part instanceof ThisExpr self && self.getTypeName().isEmpty()) {
        if (!(Scopes.classesAround(node).get(0) instanceof TypeDeclaration<?> owner)) {
          return false;
        }
        rewrites.replace(self, () -> owner.getNameAsString() + ".this");
      } else if (part instanceof MethodCallExpr call
          && call.getScope().isEmpty()
          && !typing.members.methods(function.type(), call.getNameAsString()).isEmpty()) {
        Optional<Node> owner = typing.scopes.ownerOfMethod(call.getNameAsString(), call);
        if (owner.isPresent() && owner.get() instanceof TypeDeclaration<?> named) {
          boolean isStatic =
              typing
                  .calls
                  .choice(call)
                  .filter(choice -> choice.method().kind() == Signature.Kind.STATIC)
                  .isPresent();
          rewrites.replace(
              call.getName(),
              () -> named.getNameAsString() + (isStatic ? "." : ".this.") + call.getNameAsString());
        } else if (own) {
          return false;
        }
      }
    }
    return true;
  }

  private String reference(MethodReferenceExpr reference, Function function) {
    List<String> names =
        IntStream.rangeClosed(1, function.parameters().size()).mapToObj(i -> "$" + i).toList();
    Optional<String> printer =
        new FloatTexts(typing, rewrites).printerFor(reference, function.parameters());
    List<String> values = printer.map(method -> List.of(method + "($1)")).orElse(names);
    Expression scope = reference.getScope();
    JavaType qualifier = typing.expressions.ofQualifier(scope);
    String type = typing.name(qualifier, reference);
    String field = "";
    String call;
    if (function.referenced().isEmpty()) {
      int dimensions = type.indexOf('[') + 1;
      call = "new " + type.substring(0, dimensions) + "$1" + type.substring(dimensions);
    } else if (reference.getIdentifier().equals("new")) {
      call = "new " + type + arguments(names);
    } else if (!typing.expressions.namesClass(scope)) {
      // The receiver is evaluated once, where the reference stands.
      field = "final " + type + " $target = " + rewrites.text(scope) + "; ";
      call = "$target." + reference.getIdentifier() + arguments(values);
    } else if (printer.isPresent()) {
      call = values.get(0);
    } else if (function.referenced().get().kind() == Signature.Kind.STATIC) {
      call = type + "." + reference.getIdentifier() + arguments(names);
    } else {
      call = "$1." + reference.getIdentifier() + arguments(names.subList(1, names.size()));
    }
    JavaType wanted = function.method().compiled().result();
    boolean erased =
        wanted != Special.VOID
            && !wanted.is("java.lang.Object")
            && function
                .referenced()
                .filter(method -> !method.compiled().result().equals(function.result().erased()))
                .isPresent();
    return anonymous(
        reference,
        function,
        field,
        names,
        statement(
            reference,
            function,
            (erased ? "(" + typing.name(function.result(), reference) + ") " : "") + call));
  }

  private String statement(Node node, Function function, String value) {
    if (suppliesFailure(node, function)) {
      return " throw " + value + "; ";
    }
    return (function.method().shape().result() == Special.VOID ? " " : " return ") + value + "; ";
  }

  /** To Janino, orElseThrow throws Throwable. So the supplier throws, for orElseGet. */
  private boolean suppliesFailure(Node node, Function function) {
    return Scopes.parent(node) instanceof MethodCallExpr call
        && node.findAll(BlockStmt.class).isEmpty()
        && call.getNameAsString().equals("orElseThrow")
        && call.getScope()
            .filter(scope -> typing.expressions.of(scope).is("java.util.Optional"))
            .isPresent()
        && typing.hierarchy.view(function.result(), "java.lang.RuntimeException").isPresent();
  }

  private String anonymous(
      Node place, Function function, String field, List<String> names, String body) {
    Signature method = function.method();
    List<String> parameters = new ArrayList<>();
    StringBuilder typed = new StringBuilder();
    for (int i = 0; i < names.size(); i++) {
      String compiled = typing.name(method.compiled().parameters().get(i), place);
      String actual =
          function.parameters().get(i).isKnown()
              ? typing.name(function.parameters().get(i), place)
              : compiled;
      String modifier =
          place instanceof LambdaExpr lambda && typing.scopes.isCaptured(lambda.getParameter(i))
              ? "final "
              : "";
      if (actual.equals(compiled)
          || method.compiled().parameters().get(i) instanceof JavaType.Primitive) {
        parameters.add(modifier + compiled + " " + names.get(i));
      } else {
        parameters.add(compiled + " " + names.get(i) + "$");
        typed.append(" %s%s %s = (%2$s) %3$s$;".formatted(modifier, actual, names.get(i)));
      }
    }
    return "new %s() { %spublic %s %s%s%s {%s%s} }"
        .formatted(
            typing.name(function.type(), place),
            field,
            typing.name(method.compiled().result(), place),
            method.name(),
            arguments(parameters),
            throwsClause(typing, method, place),
            typed,
            body);
  }

  static String throwsClause(Typing typing, Signature method, Node place) {
    return method.thrown().isEmpty()
        ? ""
        : method.thrown().stream()
            .map(type -> typing.name(type, place))
            .collect(joining(", ", " throws ", ""));
  }

  private static String arguments(List<String> names) {
    return "(" + String.join(", ", names) + ")";
  }

  private static String inside(String block) {
    return block.substring(1, block.length() - 1);
  }
}
