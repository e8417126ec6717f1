package dev.etl2hop.talend.java.lowering;

import com.github.javaparser.Position;
import com.github.javaparser.ast.CompilationUnit;
import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.NodeList;
import com.github.javaparser.ast.body.BodyDeclaration;
import com.github.javaparser.ast.body.FieldDeclaration;
import com.github.javaparser.ast.body.Parameter;
import com.github.javaparser.ast.body.TypeDeclaration;
import com.github.javaparser.ast.body.VariableDeclarator;
import com.github.javaparser.ast.expr.LambdaExpr;
import com.github.javaparser.ast.expr.MethodReferenceExpr;
import com.github.javaparser.ast.expr.NameExpr;
import com.github.javaparser.ast.expr.ObjectCreationExpr;
import com.github.javaparser.ast.nodeTypes.NodeWithSimpleName;
import com.github.javaparser.ast.stmt.ExpressionStmt;
import com.github.javaparser.ast.stmt.ForEachStmt;
import com.github.javaparser.ast.stmt.SwitchEntry;
import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** What an unqualified variable or method name stands for. */
final class Scopes {
  private final Symbols symbols;
  private final Members members;
  private final CompilationUnit unit;
  private final ListMultimap<String, Node> locals = ArrayListMultimap.create();
  private final ListMultimap<String, NameExpr> names = ArrayListMultimap.create();

  Scopes(CompilationUnit unit, Symbols symbols, Members members) {
    this.unit = unit;
    this.symbols = symbols;
    this.members = members;
    unit.walk(node -> {
      boolean local =
          node instanceof Parameter
              || (node instanceof VariableDeclarator
                  && !(parent(node) instanceof FieldDeclaration));
      if (local) {
        locals.put(((NodeWithSimpleName<?>) node).getNameAsString(), node);
      } else if (node instanceof NameExpr name) {
        names.put(name.getNameAsString(), name);
      }
    });
  }

  static Node parent(Node node) {
    return node.getParentNode().orElseThrow();
  }

  /** The node and those around it, innermost first. */
  static Stream<Node> outwards(Node node) {
    return Stream.iterate(node, Objects::nonNull, inner -> inner.getParentNode().orElse(null));
  }

  static boolean contains(Node outer, Node inner) {
    return outer.getRange().orElseThrow().contains(inner.getRange().orElseThrow());
  }

  /** The named and anonymous classes whose bodies hold the node, innermost first. */
  static List<Node> classesAround(Node node) {
    return outwards(node)
        .filter(inner -> inner instanceof BodyDeclaration<?>)
        .map(Scopes::parent)
        .filter(owner -> owner instanceof TypeDeclaration<?> || owner instanceof ObjectCreationExpr)
        .toList();
  }

  /** The type of {@code this} in a class; for an anonymous one, its supertype. */
  JavaType typeOf(Node owner) {
    return owner instanceof ObjectCreationExpr anonymous
        ? symbols.written(anonymous.getType())
        : symbols.declaredBy((TypeDeclaration<?>) owner);
  }

  /** The parameter or declarator, unless a field hides it. */
  Optional<Node> local(NameExpr name) {
    return locals.get(name.getNameAsString()).stream()
        .filter(declaration ->
            begin(declaration).isBefore(begin(name)) && contains(scopeOf(declaration), name))
        .max(Comparator.comparing(Scopes::begin))
        .filter(declaration ->
            classesAround(name).stream()
                .takeWhile(owner -> !contains(owner, declaration))
                .noneMatch(owner -> field(owner, name.getNameAsString()).isPresent()));
  }

  List<NameExpr> usesOf(Node declaration) {
    return names.get(((NodeWithSimpleName<?>) declaration).getNameAsString()).stream()
        .filter(name -> local(name).flatMap(Node::getRange).equals(declaration.getRange()))
        .toList();
  }

  /** Whether the variable is used in what is, or will be, a class inside its own code. */
  boolean isCaptured(Node declaration) {
    return usesOf(declaration).stream().anyMatch(use -> capturer(use, declaration).isPresent());
  }

  /** The outermost lambda or class that lies between a variable and its use. */
  static Optional<Node> capturer(NameExpr use, Node declaration) {
    return outwards(use)
        .takeWhile(outer -> !contains(outer, declaration))
        .filter(outer ->
            outer instanceof LambdaExpr
                || outer instanceof MethodReferenceExpr
                || outer instanceof BodyDeclaration<?>)
        .reduce((inner, outer) -> outer);
  }

  static <T extends Node> Optional<T> nearest(Class<T> kind, Node node) {
    return outwards(node).filter(kind::isInstance).map(kind::cast).findFirst();
  }

  private static Position begin(Node node) {
    return node.getBegin().orElseThrow();
  }

  private static Node scopeOf(Node declaration) {
    if (declaration instanceof Parameter) {
      return parent(declaration);
    }
    Node holder = parent(parent(declaration));
    if (holder instanceof ForEachStmt loop) {
      return loop.getBody();
    } else if (holder instanceof ExpressionStmt) {
      return parent(holder) instanceof SwitchEntry entry ? parent(entry) : parent(holder);
    }
    return holder;
  }

  Optional<Members.Field> field(NameExpr name) {
    String text = name.getNameAsString();
    return Stream.concat(
            classesAround(name).stream().map(owner -> field(owner, text)),
            staticImports(text).map(type -> members.field(type, text)))
        .flatMap(Optional::stream)
        .findFirst();
  }

  private Optional<Members.Field> field(Node owner, String name) {
    return anonymousMembers(owner)
        .flatMap(member -> member.toFieldDeclaration().stream())
        .flatMap(field -> field.getVariables().stream())
        .filter(variable -> variable.getNameAsString().equals(name))
        .map(this::anonymousField)
        .findFirst()
        .or(() -> members.field(typeOf(owner), name));
  }

  private Members.Field anonymousField(VariableDeclarator variable) {
    JavaType type = symbols.written(variable.getType());
    return new Members.Field(
        type, type.erased(), Symbols.attempt(() -> variable.resolve().asField()));
  }

  /** The innermost class around the place that has a method of that name. */
  Optional<Node> ownerOfMethod(String name, Node place) {
    return classesAround(place).stream()
        .filter(owner -> !methodsOf(owner, name).isEmpty())
        .findFirst();
  }

  List<Signature> methods(String name, Node place) {
    return ownerOfMethod(name, place)
        .map(owner -> methodsOf(owner, name))
        .orElseGet(() ->
            staticImports(name).flatMap(type -> members.methods(type, name).stream()).toList());
  }

  private List<Signature> methodsOf(Node owner, String name) {
    Stream<Signature> own =
        anonymousMembers(owner)
            .flatMap(member -> member.toMethodDeclaration().stream())
            .filter(method -> method.getNameAsString().equals(name))
            .map(method -> members.signature(method.resolve(), UnaryOperator.identity()));
    return Stream.concat(own, members.methods(typeOf(owner), name).stream()).toList();
  }

  private static Stream<BodyDeclaration<?>> anonymousMembers(Node owner) {
    return owner instanceof ObjectCreationExpr anonymous
        ? anonymous.getAnonymousClassBody().stream().flatMap(NodeList::stream)
        : Stream.empty();
  }

  private Stream<JavaType> staticImports(String member) {
    return unit.getImports().stream()
        .filter(line ->
            line.isStatic() && (line.isAsterisk() || line.getName().getIdentifier().equals(member)))
        .flatMap(line ->
            (line.isAsterisk() ? Optional.of(line.getName()) : line.getName().getQualifier())
                .stream())
        .flatMap(name -> symbols.named(name.asString(), unit).stream());
  }
}
