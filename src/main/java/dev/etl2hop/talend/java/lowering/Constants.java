package dev.etl2hop.talend.java.lowering;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.VariableDeclarator;
import com.github.javaparser.ast.expr.BinaryExpr;
import com.github.javaparser.ast.expr.CastExpr;
import com.github.javaparser.ast.expr.CharLiteralExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.FieldAccessExpr;
import com.github.javaparser.ast.expr.IntegerLiteralExpr;
import com.github.javaparser.ast.expr.UnaryExpr;
import com.github.javaparser.ast.nodeTypes.modifiers.NodeWithFinalModifier;
import com.github.javaparser.resolution.declarations.ResolvedFieldDeclaration;
import com.github.javaparser.resolution.declarations.ResolvedTypeDeclaration;
import com.github.javaparser.symbolsolver.javaparsermodel.declarations.JavaParserFieldDeclaration;
import dev.etl2hop.talend.java.library.EclipseCompiler;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.eclipse.jdt.internal.compiler.impl.Constant;
import org.eclipse.jdt.internal.compiler.lookup.TypeIds;

/** Java's constant expressions, of which Janino knows only some. */
final class Constants {
  private final Typing typing;

  /**
   * The variables that are being worked out. Two may name each other, and are no constants then.
   */
  private final Set<Node> entered = Collections.newSetFromMap(new IdentityHashMap<>());

  Constants(Typing typing) {
    this.typing = typing;
  }

  /** Whether Java's compiler works the value out. */
  boolean isConstant(Expression written) {
    Expression value = Calls.unwrapped(written);
    if (value.isLiteralExpr()) {
      return !value.isNullLiteralExpr();
    } else if (value instanceof CastExpr cast) {
      return hasConstants(typing.expressions.of(cast)) && isConstant(cast.getExpression());
    } else if (value.isBinaryExpr() || value.isConditionalExpr() || value.isUnaryExpr()) {
      return value.getChildNodes().stream()
          .allMatch(part -> !(part instanceof Expression operand) || isConstant(operand));
    }
    return compiled(value).isPresent()
        || ofInitializer(value, first -> Optional.of(first).filter(this::isConstant)).isPresent();
  }

  /** The value of a constant int, char, short or byte. */
  Optional<Integer> intOf(Expression written) {
    Expression value = Calls.unwrapped(written);
    return switch (value) {
      case IntegerLiteralExpr number -> Optional.of(number.asNumber().intValue());
      case CharLiteralExpr character -> Optional.of((int) character.asChar());
      case CastExpr cast -> intOf(cast.getExpression()).flatMap(number -> narrowed(number, cast));
      case UnaryExpr unary ->
          intOf(unary.getExpression())
              .map(number ->
                  switch (unary.getOperator()) {
                    case MINUS -> -number;
                    case BITWISE_COMPLEMENT -> ~number;
                    default -> number;
                  });
      case BinaryExpr binary ->
          intOf(binary.getLeft())
              .flatMap(
                  left -> intOf(binary.getRight()).flatMap(right -> apply(binary, left, right)));
      default ->
          compiled(value)
              .filter(constant ->
                  constant.typeID() != TypeIds.T_JavaLangString
                      && constant.typeID() != TypeIds.T_boolean)
              .map(Constant::intValue)
              .or(() -> ofInitializer(value, this::intOf))
              .flatMap(number -> narrowed(number, value));
    };
  }

  private Optional<Integer> narrowed(int number, Expression typed) {
    if (!(typing.expressions.of(typed) instanceof JavaType.Primitive type)) {
      return Optional.empty();
    }
    return switch (type) {
      case BYTE -> Optional.of((int) (byte) number);
      case SHORT -> Optional.of((int) (short) number);
      case CHAR -> Optional.of((int) (char) number);
      case INT -> Optional.of(number);
      default -> Optional.empty();
    };
  }

  private static Optional<Integer> apply(BinaryExpr binary, int left, int right) {
    return switch (binary.getOperator()) {
      case PLUS -> Optional.of(left + right);
      case MINUS -> Optional.of(left - right);
      case MULTIPLY -> Optional.of(left * right);
      case DIVIDE -> right == 0 ? Optional.empty() : Optional.of(left / right);
      case REMAINDER -> right == 0 ? Optional.empty() : Optional.of(left % right);
      case BINARY_AND -> Optional.of(left & right);
      case BINARY_OR -> Optional.of(left | right);
      case XOR -> Optional.of(left ^ right);
      case LEFT_SHIFT -> Optional.of(left << right);
      case SIGNED_RIGHT_SHIFT -> Optional.of(left >> right);
      case UNSIGNED_RIGHT_SHIFT -> Optional.of(left >>> right);
      default -> Optional.empty();
    };
  }

  /**
   * Asks about the initializer of the final variable that the value names, if this source has it.
   */
  private <T> Optional<T> ofInitializer(
      Expression value, Function<Expression, Optional<T>> question) {
    Optional<VariableDeclarator> variable =
        declarationOf(value)
            .filter(found ->
                Scopes.parent(found) instanceof NodeWithFinalModifier<?> declaration
                    && declaration.isFinal()
                    && hasConstants(typing.expressions.ofVariable(found)))
            .filter(entered::add);
    Optional<T> answer = variable.flatMap(VariableDeclarator::getInitializer).flatMap(question);
    variable.ifPresent(entered::remove);
    return answer;
  }

  private Optional<VariableDeclarator> declarationOf(Expression value) {
    Optional<Node> local = value.toNameExpr().flatMap(typing.scopes::local);
    if (local.isPresent()) {
      return local.filter(VariableDeclarator.class::isInstance).map(VariableDeclarator.class::cast);
    }
    return fieldOf(value)
        .filter(JavaParserFieldDeclaration.class::isInstance)
        .map(field -> ((JavaParserFieldDeclaration) field).getVariableDeclarator());
  }

  /** A constant is named by itself or after its class, and never after an object. */
  private Optional<ResolvedFieldDeclaration> fieldOf(Expression value) {
    return value instanceof FieldAccessExpr access
            && !typing.expressions.namesClass(access.getScope())
        ? Optional.empty()
        : typing.expressions.field(value).flatMap(Members.Field::declaration);
  }

  /**
   * The value that a class file has for the field; reflection cannot tell it from a computed one.
   */
  private Optional<Constant> compiled(Expression value) {
    return fieldOf(value)
        .filter(field -> field.toAst().isEmpty())
        .flatMap(field ->
            EclipseCompiler.constant(
                typing.types, binaryName(field.declaringType()), field.getName()));
  }

  private static String binaryName(ResolvedTypeDeclaration type) {
    return type.getPackageName() + "." + type.getClassName().replace('.', '$');
  }

  private static boolean hasConstants(JavaType type) {
    return type instanceof JavaType.Primitive || type.is("java.lang.String");
  }
}
