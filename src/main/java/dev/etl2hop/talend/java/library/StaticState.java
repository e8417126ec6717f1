package dev.etl2hop.talend.java.library;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.BodyDeclaration;
import com.github.javaparser.ast.body.FieldDeclaration;
import com.github.javaparser.ast.body.InitializerDeclaration;
import com.github.javaparser.ast.body.TypeDeclaration;
import com.github.javaparser.ast.body.VariableDeclarator;
import com.github.javaparser.ast.expr.ArrayAccessExpr;
import com.github.javaparser.ast.expr.AssignExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.FieldAccessExpr;
import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.expr.UnaryExpr;
import com.github.javaparser.ast.nodeTypes.NodeWithSimpleName;
import com.github.javaparser.ast.stmt.ForEachStmt;
import com.github.javaparser.ast.type.Type;
import java.util.Optional;
import java.util.Set;

/** Finds the static fields that may change, of which each Hop transform would have its own copy. */
final class StaticState {
  private static final Set<String> VALUES =
      Set.of(
          "String",
          "Integer",
          "Long",
          "Short",
          "Byte",
          "Double",
          "Float",
          "Boolean",
          "Character",
          "BigDecimal",
          "BigInteger",
          "Pattern",
          "Locale",
          "Charset",
          "DateTimeFormatter",
          "Logger");
  private static final Set<String> READS =
      Set.of(
          "get",
          "getOrDefault",
          "contains",
          "containsKey",
          "containsValue",
          "indexOf",
          "size",
          "isEmpty",
          "stream",
          "format",
          "parse",
          "keySet",
          "entrySet",
          "values");

  private StaticState() {}

  static Optional<String> in(TypeDeclaration<?> type) {
    return type.findAll(FieldDeclaration.class, FieldDeclaration::isStatic).stream()
        .flatMap(field ->
            field.getVariables().stream().filter(variable -> mayChange(type, field, variable)))
        .map(VariableDeclarator::getNameAsString)
        .findFirst();
  }

  private static boolean mayChange(
      TypeDeclaration<?> type, FieldDeclaration field, VariableDeclarator variable) {
    boolean value = isValue(variable.getType());
    if (field.isFinal() && value) {
      return false;
    }
    // An element of a collection may be changed by whoever takes it out.
    boolean flat =
        variable.getType().findAll(Type.class).stream().skip(1).allMatch(StaticState::isValue);
    return !field.isPrivate()
        || !flat
        || type.findAll(Expression.class).stream()
            .filter(use -> use.isNameExpr() || use.isFieldAccessExpr())
            .filter(use ->
                ((NodeWithSimpleName<?>) use).getNameAsString().equals(variable.getNameAsString())
                    && !initialises(use))
            .anyMatch(use -> isAssigned(use) || !(value || isOnlyRead(use)));
  }

  private static boolean isValue(Type type) {
    return type.isPrimitiveType()
        || (type.isClassOrInterfaceType()
            && VALUES.contains(type.asClassOrInterfaceType().getNameAsString()));
  }

  private static boolean initialises(Node use) {
    return use.getParentNode()
        .map(parent ->
            parent instanceof BodyDeclaration<?>
                ? parent instanceof InitializerDeclaration || parent instanceof FieldDeclaration
                : initialises(parent))
        .orElse(false);
  }

  private static boolean isAssigned(Expression use) {
    Node parent = use.getParentNode().orElseThrow();
    return (parent instanceof AssignExpr assignment && assignment.getTarget().equals(use))
        || (parent instanceof UnaryExpr unary && unary.getOperator().asString().length() == 2);
  }

  private static boolean isOnlyRead(Expression use) {
    Node parent = use.getParentNode().orElseThrow();
    return parent instanceof ForEachStmt
        || (parent instanceof ArrayAccessExpr element && !isAssigned(element))
        || (parent instanceof FieldAccessExpr access && access.getNameAsString().equals("length"))
        || (parent instanceof MethodCallExpr call
            && call.getScope().filter(use::equals).isPresent()
            && READS.contains(call.getNameAsString()));
  }
}
