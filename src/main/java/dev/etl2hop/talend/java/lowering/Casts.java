package dev.etl2hop.talend.java.lowering;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.expr.ArrayAccessExpr;
import com.github.javaparser.ast.expr.AssignExpr;
import com.github.javaparser.ast.expr.BinaryExpr;
import com.github.javaparser.ast.expr.CastExpr;
import com.github.javaparser.ast.expr.ConditionalExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.FieldAccessExpr;
import com.github.javaparser.ast.expr.InstanceOfExpr;
import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.expr.MethodReferenceExpr;
import com.github.javaparser.ast.stmt.ExpressionStmt;
import com.github.javaparser.ast.stmt.ForStmt;
import com.github.javaparser.ast.stmt.SwitchEntry;
import dev.etl2hop.hop.java.Rewrites;
import dev.etl2hop.talend.java.lowering.JavaType.Primitive;
import dev.etl2hop.talend.java.lowering.JavaType.Special;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** Writes out the conversions that Java makes by itself and Janino does not. */
record Casts(Typing typing, Rewrites rewrites) implements Rule {
  @Override
  public void visit(Node node) {
    if (node instanceof CastExpr cast) {
      unbox(cast);
    } else if (node instanceof ConditionalExpr conditional) {
      promote(conditional);
    } else if (node instanceof AssignExpr assignment) {
      concatenate(assignment);
    } else if (node instanceof Expression value && isErased(value) && needsItsType(value)) {
      cast(value, type(value));
    }
  }

  /** Whether Janino, which ignores type arguments, takes the value for less than it is. */
  private boolean isErased(Expression value) {
    Optional<JavaType> compiled =
        value instanceof MethodCallExpr call
            ? typing
                .calls
                .choice(call)
                .filter(Casts::keepsItsType)
                .map(choice -> choice.method().compiled().result())
            : typing.expressions.field(value).map(Members.Field::compiled);
    return compiled.isPresent()
        && type(value).isKnown()
        && !typing.hierarchy.fits(compiled.get(), type(value))
        && type(value) != Special.VOID;
  }

  /** Janino gathers generic arguments in an array of Object, which a method may hand back. */
  private static boolean keepsItsType(Overloads.Choice choice) {
    return !(choice.spread() && choice.method().compiled().result() instanceof JavaType.Array);
  }

  /**
   * Java checks a generic value only where its type matters, and a wrong unchecked cast relies on
   * that.
   */
  private boolean needsItsType(Expression value) {
    return switch (Scopes.parent(value)) {
      case ExpressionStmt statement -> {
        Node owner = Scopes.parent(statement);
        yield (owner instanceof SwitchEntry entry && Switches.givesResult(entry))
            || typing
                .functions
                .at(owner)
                .filter(function -> function.method().shape().result() != Special.VOID)
                .isPresent();
      }
      case ForStmt loop ->
          loop.getCompare().filter(condition -> Scopes.contains(condition, value)).isPresent();
      case CastExpr cast -> cast.getType().isPrimitiveType();
      case AssignExpr assignment when Scopes.contains(assignment.getTarget(), value) -> false;
      case BinaryExpr binary -> {
        Expression other =
            Calls.unwrapped(
                Scopes.contains(binary.getLeft(), value) ? binary.getRight() : binary.getLeft());
        boolean joined =
            binary.getOperator() == BinaryExpr.Operator.PLUS
                && type(other).is("java.lang.String")
                && !isErased(other);
        yield !joined && !other.isNullLiteralExpr();
      }
      case ConditionalExpr _ -> true;
      case InstanceOfExpr _ -> false;
      default -> !typing.expressions.targetOf(value).is("java.lang.Object");
    };
  }

  private void unbox(CastExpr cast) {
    JavaType from = type(cast.getExpression());
    if (type(cast) instanceof Primitive primitive
        && from.unboxed().isEmpty()
        && !(from instanceof Special)) {
      cast(cast.getExpression(), typing.symbols.boxed(primitive));
    }
  }

  /** Janino mistakes the type where one branch is a byte, short, char or boolean and one is not. */
  private void promote(ConditionalExpr conditional) {
    List<Expression> branches = List.of(conditional.getThenExpr(), conditional.getElseExpr());
    List<Primitive> kinds =
        branches.stream().flatMap(branch -> type(branch).unboxed().stream()).distinct().toList();
    if (kinds.size() == 2 && Collections.min(kinds).compareTo(Primitive.INT) < 0) {
      JavaType type =
          type(conditional) instanceof Primitive primitive ? primitive : typing.symbols.object();
      branches.stream()
          .filter(branch -> !type(branch).equals(type))
          .forEach(branch -> cast(branch, type));
    }
  }

  private void concatenate(AssignExpr assignment) {
    Expression target = assignment.getTarget();
    if (assignment.getOperator() == AssignExpr.Operator.PLUS
        && type(target).is("java.lang.Object")
        && target.findAll(Expression.class).stream()
            .allMatch(part -> part.isNameExpr() || part.isFieldAccessExpr())) {
      rewrites.replace(
          assignment,
          () ->
              "%1$s = %1$s + (%2$s)"
                  .formatted(rewrites.text(target), rewrites.text(assignment.getValue())));
    }
  }

  private void cast(Expression value, JavaType type) {
    Node parent = Scopes.parent(value);
    boolean loose =
        value.isBinaryExpr()
            || value.isConditionalExpr()
            || value.isAssignExpr()
            || value.isUnaryExpr()
            || value.isInstanceOfExpr();
    boolean qualifies =
        parent instanceof FieldAccessExpr
            || parent instanceof MethodReferenceExpr
            || parent instanceof ArrayAccessExpr
            || (parent instanceof MethodCallExpr call
                && call.getScope().filter(scope -> Scopes.contains(scope, value)).isPresent());
    String name = typing.name(type, value);
    rewrites.wrap(
        value,
        text -> {
          String cast = "(" + name + ") " + (loose ? "(" + text + ")" : text);
          return qualifies ? "(" + cast + ")" : cast;
        });
  }

  private JavaType type(Expression expression) {
    return typing.expressions.of(expression);
  }
}
