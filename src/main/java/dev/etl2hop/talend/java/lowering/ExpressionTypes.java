package dev.etl2hop.talend.java.lowering;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.MethodDeclaration;
import com.github.javaparser.ast.body.Parameter;
import com.github.javaparser.ast.body.VariableDeclarator;
import com.github.javaparser.ast.expr.ArrayAccessExpr;
import com.github.javaparser.ast.expr.ArrayCreationExpr;
import com.github.javaparser.ast.expr.AssignExpr;
import com.github.javaparser.ast.expr.BinaryExpr;
import com.github.javaparser.ast.expr.CastExpr;
import com.github.javaparser.ast.expr.ClassExpr;
import com.github.javaparser.ast.expr.ConditionalExpr;
import com.github.javaparser.ast.expr.EnclosedExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.FieldAccessExpr;
import com.github.javaparser.ast.expr.InstanceOfExpr;
import com.github.javaparser.ast.expr.LambdaExpr;
import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.expr.NameExpr;
import com.github.javaparser.ast.expr.SwitchExpr;
import com.github.javaparser.ast.expr.ThisExpr;
import com.github.javaparser.ast.expr.TypeExpr;
import com.github.javaparser.ast.expr.UnaryExpr;
import com.github.javaparser.ast.stmt.ForEachStmt;
import com.github.javaparser.ast.stmt.ReturnStmt;
import dev.etl2hop.talend.java.lowering.JavaType.Array;
import dev.etl2hop.talend.java.lowering.JavaType.Primitive;
import dev.etl2hop.talend.java.lowering.JavaType.Special;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The static type of each expression. The symbol solver's own answers are not used for these: it
 * does not carry a target type into lambdas and generic calls.
 */
final class ExpressionTypes {
  private final Typing typing;
  private final IdentityHashMap<Expression, JavaType> types = new IdentityHashMap<>();
  private final IdentityHashMap<Expression, JavaType> targets = new IdentityHashMap<>();

  ExpressionTypes(Typing typing) {
    this.typing = typing;
  }

  JavaType of(Expression expression) {
    JavaType type = types.get(expression);
    return type == null ? of(expression, writtenTarget(expression)) : type;
  }

  /** The first target that an expression is asked for with is the one that counts. */
  JavaType of(Expression expression, JavaType target) {
    targets.put(expression, target);
    JavaType type = types.putIfAbsent(expression, Special.UNKNOWN);
    if (type == null) {
      type = compute(expression, target);
      types.put(expression, type);
    }
    return type;
  }

  /** The type that the expression's place asks for, if it asks for one. */
  JavaType targetOf(Expression expression) {
    return targets.getOrDefault(expression, Special.UNKNOWN);
  }

  /** The value's type, or the class that is named, before a dot. */
  JavaType ofQualifier(Expression qualifier) {
    if (qualifier instanceof TypeExpr type) {
      return typing.symbols.written(type.getType());
    }
    return classNamed(qualifier).orElseGet(() -> of(qualifier));
  }

  /** The type that a method is called on; unknown for a call without a dot. */
  JavaType ofReceiver(MethodCallExpr call) {
    return call.getScope().map(this::ofQualifier).orElse(Special.UNKNOWN);
  }

  boolean namesClass(Expression qualifier) {
    return qualifier.isTypeExpr() || classNamed(qualifier).isPresent();
  }

  private Optional<JavaType> classNamed(Expression qualifier) {
    Expression first = qualifier;
    StringBuilder rest = new StringBuilder();
    for (; first instanceof FieldAccessExpr access; first = access.getScope()) {
      rest.insert(0, "." + access.getNameAsString());
    }
    if (first instanceof NameExpr name
        && typing.scopes.local(name).isEmpty()
        && typing.scopes.field(name).isEmpty()) {
      return typing.symbols.named(name.getNameAsString() + rest, qualifier).map(JavaType::erased);
    }
    return Optional.empty();
  }

  Optional<Members.Field> field(Expression expression) {
    if (expression instanceof FieldAccessExpr access) {
      JavaType owner = ofQualifier(access.getScope());
      return owner instanceof Array
          ? Optional.of(new Members.Field(Primitive.INT, Primitive.INT))
          : typing.members.field(owner, access.getNameAsString());
    }
    return expression instanceof NameExpr name && typing.scopes.local(name).isEmpty()
        ? typing.scopes.field(name)
        : Optional.empty();
  }

  /** The type of a parameter or declarator. */
  JavaType ofVariable(Node declaration) {
    if (declaration instanceof Parameter parameter) {
      if (Scopes.parent(parameter) instanceof LambdaExpr) {
        return typing.functions.ofParameter(parameter);
      } else if (parameter.getType().isUnionType()) {
        return parameter.getType().asUnionType().getElements().stream()
            .map(typing.symbols::written)
            .reduce(Special.UNKNOWN, typing.hierarchy::common);
      }
      JavaType type = typing.symbols.written(parameter.getType());
      return parameter.isVarArgs() ? new Array(type) : type;
    }
    VariableDeclarator variable = (VariableDeclarator) declaration;
    if (!variable.getType().isVarType()) {
      return typing.symbols.written(variable.getType());
    } else if (Scopes.parent(Scopes.parent(variable)) instanceof ForEachStmt loop) {
      return typing.hierarchy.element(of(loop.getIterable()));
    }
    return variable
        .getInitializer()
        .map(value -> of(value, Special.UNKNOWN))
        .orElse(Special.UNKNOWN);
  }

  private JavaType writtenTarget(Expression expression) {
    Node parent = Scopes.parent(expression);
    return switch (parent) {
      case VariableDeclarator variable when !variable.getType().isVarType() -> ofVariable(variable);
      case AssignExpr assignment
          when assignment.getOperator() == AssignExpr.Operator.ASSIGN
              && Scopes.contains(assignment.getValue(), expression) ->
          of(assignment.getTarget());
      case ReturnStmt _ when Functions.bodyAround(parent) instanceof MethodDeclaration method ->
          typing.symbols.written(method.getType());
      default ->
          parent instanceof CastExpr cast && Functions.isFunction(expression)
              ? typing.symbols.written(cast.getType())
              : Special.UNKNOWN;
    };
  }

  private JavaType compute(Expression expression, JavaType target) {
    if (Calls.isCall(expression)) {
      return typing.calls.result(expression, target);
    } else if (expression instanceof EnclosedExpr enclosed) {
      return of(enclosed.getInner(), target);
    } else if (Functions.isFunction(expression)) {
      return typing.functions.place(expression, target);
    } else if (expression instanceof NameExpr name && typing.scopes.local(name).isPresent()) {
      return ofVariable(typing.scopes.local(name).orElseThrow());
    } else if (expression.isNameExpr() || expression.isFieldAccessExpr()) {
      return field(expression).map(Members.Field::type).orElse(Special.UNKNOWN);
    } else if (expression.isNullLiteralExpr()) {
      return Special.NULL;
    } else if (expression.isLiteralExpr()) {
      return typing.symbols.solve(expression::calculateResolvedType);
    } else if (expression instanceof CastExpr cast) {
      return typing.symbols.written(cast.getType());
    } else if (expression instanceof ClassExpr literal) {
      return typing
          .symbols
          .named("java.lang.Class")
          .with(List.of(typing.symbols.boxed(typing.symbols.written(literal.getType()))));
    } else if (expression instanceof ArrayCreationExpr creation) {
      JavaType type = typing.symbols.written(creation.getElementType());
      for (int i = 0; i < creation.getLevels().size(); i++) {
        type = new Array(type);
      }
      return type;
    } else if (expression instanceof ArrayAccessExpr access) {
      return typing.hierarchy.element(of(access.getName()));
    } else if (expression instanceof ThisExpr self && self.getTypeName().isPresent()) {
      return typing
          .symbols
          .named(self.getTypeName().get().asString(), self)
          .<JavaType>map(typing.symbols::generic)
          .orElse(Special.UNKNOWN);
    } else if (expression.isThisExpr() || expression.isSuperExpr()) {
      return typing.scopes.typeOf(Scopes.classesAround(expression).get(0));
    }
    return operation(expression, target);
  }

  private JavaType operation(Expression expression, JavaType target) {
    return switch (expression) {
      case AssignExpr assignment -> of(assignment.getTarget());
      case UnaryExpr unary ->
          switch (unary.getOperator()) {
            case LOGICAL_COMPLEMENT -> Primitive.BOOLEAN;
            case PLUS, MINUS, BITWISE_COMPLEMENT ->
                arithmetic(of(unary.getExpression()), Primitive.INT);
            default -> of(unary.getExpression());
          };
      case BinaryExpr binary -> {
        JavaType left = of(binary.getLeft());
        JavaType right = of(binary.getRight());
        yield switch (binary.getOperator()) {
          case OR, AND, EQUALS, NOT_EQUALS, LESS, GREATER, LESS_EQUALS, GREATER_EQUALS ->
              Primitive.BOOLEAN;
          case LEFT_SHIFT, SIGNED_RIGHT_SHIFT, UNSIGNED_RIGHT_SHIFT ->
              arithmetic(left, Primitive.INT);
          default ->
              Stream.of(left, right)
                  .filter(type -> type.is("java.lang.String"))
                  .findFirst()
                  .orElseGet(() -> arithmetic(left, right));
        };
      }
      case ConditionalExpr conditional ->
          either(List.of(conditional.getThenExpr(), conditional.getElseExpr()), target);
      case SwitchExpr choice -> either(Switches.results(choice), target);
      case InstanceOfExpr _ -> Primitive.BOOLEAN;
      default -> Special.UNKNOWN;
    };
  }

  private static JavaType arithmetic(JavaType left, JavaType right) {
    return left.unboxed()
        .flatMap(first ->
            right
                .unboxed()
                .<JavaType>map(
                    second -> first == Primitive.BOOLEAN ? first : first.promotedWith(second)))
        .orElse(Special.UNKNOWN);
  }

  private JavaType either(List<Expression> values, JavaType target) {
    List<JavaType> all = values.stream().map(value -> of(value, target)).distinct().toList();
    if (all.size() == 1 || all.contains(Special.UNKNOWN)) {
      return all.size() == 1 ? all.get(0) : Special.UNKNOWN;
    }
    List<Primitive> primitives = all.stream().flatMap(type -> type.unboxed().stream()).toList();
    boolean alike = !primitives.contains(Primitive.BOOLEAN) || Set.copyOf(primitives).size() == 1;
    if (primitives.size() < all.size() || !alike) {
      return all.stream().map(typing.symbols::boxed).reduce(Special.NULL, typing.hierarchy::common);
    }
    return Stream.of(Primitive.values())
        .filter(candidate -> primitives.contains(candidate) || candidate == Primitive.INT)
        .filter(candidate ->
            values.stream()
                .allMatch(value ->
                    of(value).unboxed().orElseThrow().widensTo(candidate)
                        || isConstantOf(candidate, value)))
        .findFirst()
        .orElseThrow();
  }

  private boolean isConstantOf(Primitive type, Expression value) {
    return of(value) == Primitive.INT
        && new Constants(typing)
            .intOf(value)
            .filter(number ->
                switch (type) {
                  case BYTE -> number == number.byteValue();
                  case SHORT -> number == number.shortValue();
                  case CHAR -> number == (char) number.intValue();
                  default -> false;
                })
            .isPresent();
  }
}
