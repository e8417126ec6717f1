package dev.etl2hop.talend.java.lowering;

import com.github.javaparser.ast.AccessSpecifier;
import com.github.javaparser.resolution.declarations.HasAccessSpecifier;
import com.github.javaparser.resolution.declarations.ResolvedDeclaration;
import com.github.javaparser.resolution.declarations.ResolvedFieldDeclaration;
import com.github.javaparser.resolution.declarations.ResolvedMethodDeclaration;
import com.github.javaparser.resolution.declarations.ResolvedMethodLikeDeclaration;
import com.github.javaparser.resolution.declarations.ResolvedTypeParameterDeclaration;
import dev.etl2hop.talend.java.lowering.JavaType.Declared;
import dev.etl2hop.talend.java.lowering.Signature.Kind;
import dev.etl2hop.talend.java.lowering.Signature.Shape;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The fields, methods and constructors of a type. */
final class Members {
  /** A field's type on its receiver, and the erasure of its declaration. */
  record Field(JavaType type, JavaType compiled, Optional<ResolvedFieldDeclaration> declaration) {
    Field(JavaType type, JavaType compiled) {
      this(type, compiled, Optional.empty());
    }
  }

  private final Symbols symbols;
  private final Hierarchy hierarchy;
  private final Map<String, Map<String, ResolvedFieldDeclaration>> fields = new HashMap<>();
  private final Map<String, List<ResolvedMethodDeclaration>> methods = new HashMap<>();

  Members(Symbols symbols, Hierarchy hierarchy) {
    this.symbols = symbols;
    this.hierarchy = hierarchy;
  }

  Optional<Field> field(JavaType receiver, String name) {
    for (Declared owner : hierarchy.of(receiver)) {
      ResolvedFieldDeclaration field =
          fields.computeIfAbsent(owner.name(), _ -> fieldsOf(owner)).get(name);
      if (field != null) {
        JavaType type = symbols.solve(field::getType);
        return Optional.of(
            new Field(
                field.isStatic() ? type : hierarchy.seenThrough(owner).apply(type),
                type.erased(),
                Optional.of(field)));
      }
    }
    boolean constant =
        receiver instanceof Declared declared
            && declared.declaration().isEnum()
            && declared.declaration().asEnum().hasEnumConstant(name);
    return constant ? Optional.of(new Field(receiver, receiver)) : Optional.empty();
  }

  private static Map<String, ResolvedFieldDeclaration> fieldsOf(Declared owner) {
    return Symbols.attempt(() -> owner.declaration().getDeclaredFields()).orElse(List.of()).stream()
        .filter(Members::isReachable)
        .collect(
            Collectors.toMap(
                ResolvedFieldDeclaration::getName, field -> field, (first, second) -> first));
  }

  /** The methods of that name, an overriding one before those that it overrides. */
  List<Signature> methods(JavaType receiver, String name) {
    return methods(receiver, method -> method.getName().equals(name));
  }

  private List<Signature> methods(JavaType receiver, Predicate<ResolvedMethodDeclaration> wanted) {
    List<Signature> found = new ArrayList<>();
    for (Declared owner : hierarchy.of(receiver)) {
      methods.computeIfAbsent(owner.name(), _ -> methodsOf(owner)).stream()
          .filter(wanted)
          .map(method ->
              signature(
                  method,
                  method.isStatic() ? UnaryOperator.identity() : hierarchy.seenThrough(owner)))
          .sorted(Comparator.comparing(signature -> signature.compiled().parameters().toString()))
          .forEach(found::add);
    }
    return found;
  }

  private static List<ResolvedMethodDeclaration> methodsOf(Declared owner) {
    return Symbols.attempt(() -> owner.declaration().getDeclaredMethods()).orElse(Set.of()).stream()
        .filter(Members::isReachable)
        .toList();
  }

  /** The one abstract method, if the type is a functional interface. */
  Optional<Signature> functionalMethod(JavaType type) {
    if (!(type.grounded() instanceof Declared declared) || !declared.declaration().isInterface()) {
      return Optional.empty();
    }
    Declared ground = declared.with(declared.arguments().stream().map(JavaType::grounded).toList());
    List<Signature> open =
        methods(ground, ResolvedMethodDeclaration::isAbstract).stream()
            .filter(method ->
                methods(ground, method.name()).stream()
                    .noneMatch(
                        other -> other.kind() == Kind.CONCRETE && other.hasParametersOf(method)))
            .toList();
    return open.stream().map(Signature::name).distinct().count() == 1
        ? Optional.of(open.get(0))
        : Optional.empty();
  }

  /** With a diamond, the class's own variables are inferred too. */
  List<Signature> constructors(Declared type, boolean diamond) {
    Declared made = diamond ? symbols.generic(type) : type;
    List<JavaType.Variable> inferred =
        diamond ? variables(type.declaration().getTypeParameters()) : List.of();
    List<Signature> found = new ArrayList<>();
    for (var constructor :
        Symbols.attempt(() -> type.declaration().getConstructors()).orElse(List.of())) {
      Shape shape = new Shape(parameters(constructor), made);
      found.add(
          new Signature(
              "new",
              Kind.STATIC,
              inferred,
              new Shape(shape.map(hierarchy.seenThrough(made)).parameters(), made),
              shape.map(JavaType::erased),
              constructor.hasVariadicParameter(),
              List.of()));
    }
    if (found.isEmpty()) {
      found.add(
          new Signature(
              "new",
              Kind.STATIC,
              inferred,
              new Shape(List.of(), made),
              new Shape(List.of(), made.erased()),
              false,
              List.of()));
    }
    found.sort(Comparator.comparing(signature -> signature.compiled().parameters().toString()));
    return found;
  }

  Signature signature(ResolvedMethodDeclaration method, UnaryOperator<JavaType> onReceiver) {
    Shape shape = new Shape(parameters(method), symbols.solve(method::getReturnType));
    Kind instance = method.isAbstract() ? Kind.ABSTRACT : Kind.CONCRETE;
    List<JavaType> thrown =
        IntStream.range(0, method.getNumberOfSpecifiedExceptions())
            .mapToObj(i -> symbols.solve(() -> method.getSpecifiedException(i)).erased())
            .toList();
    return new Signature(
        method.getName(),
        method.isStatic() ? Kind.STATIC : instance,
        variables(method.getTypeParameters()),
        shape.map(onReceiver),
        shape.map(JavaType::erased),
        method.hasVariadicParameter(),
        thrown);
  }

  private List<JavaType.Variable> variables(List<ResolvedTypeParameterDeclaration> parameters) {
    return parameters.stream().map(symbols::variable).toList();
  }

  private List<JavaType> parameters(ResolvedMethodLikeDeclaration method) {
    return IntStream.range(0, method.getNumberOfParams())
        .mapToObj(i -> symbols.solve(() -> method.getParam(i).getType()))
        .toList();
  }

  private static <T extends ResolvedDeclaration & HasAccessSpecifier> boolean isReachable(
      T member) {
    return member.toAst().isPresent()
        || member.accessSpecifier() == AccessSpecifier.PUBLIC
        || member.accessSpecifier() == AccessSpecifier.PROTECTED;
  }
}
