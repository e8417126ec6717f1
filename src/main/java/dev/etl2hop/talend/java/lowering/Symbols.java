package dev.etl2hop.talend.java.lowering;

import com.github.javaparser.Range;
import com.github.javaparser.ast.CompilationUnit;
import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.ClassOrInterfaceDeclaration;
import com.github.javaparser.ast.body.TypeDeclaration;
import com.github.javaparser.ast.stmt.LocalClassDeclarationStmt;
import com.github.javaparser.ast.stmt.LocalRecordDeclarationStmt;
import com.github.javaparser.ast.type.Type;
import com.github.javaparser.ast.type.TypeParameter;
import com.github.javaparser.resolution.TypeSolver;
import com.github.javaparser.resolution.declarations.ResolvedReferenceTypeDeclaration;
import com.github.javaparser.resolution.declarations.ResolvedTypeDeclaration;
import com.github.javaparser.resolution.declarations.ResolvedTypeParameterDeclaration;
import com.github.javaparser.resolution.types.ResolvedReferenceType;
import com.github.javaparser.resolution.types.ResolvedType;
import com.github.javaparser.symbolsolver.javaparsermodel.JavaParserFacade;
import com.github.javaparser.symbolsolver.javaparsermodel.JavaParserFactory;
import com.github.javaparser.symbolsolver.javaparsermodel.declarations.JavaParserTypeParameter;
import dev.etl2hop.talend.java.lowering.JavaType.Declared;
import dev.etl2hop.talend.java.lowering.JavaType.Special;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Asks the symbol solver what the names of types stand for. */
final class Symbols {
  private final TypeSolver solver;

  private final Map<Scoped, Optional<Declared>> named = new HashMap<>();
  private final Map<Scoped, JavaType> written = new HashMap<>();

  /** Without local classes or type variables, a name means one thing throughout a class. */
  private final boolean classesAreTheScopes;

  /** A type's name in the class that has this range. */
  private record Scoped(String name, Optional<Range> owner) {}

  Symbols(CompilationUnit unit, TypeSolver solver) {
    this.solver = solver;
    classesAreTheScopes =
        unit.findFirst(
                Node.class,
                node ->
                    node instanceof TypeParameter
                        || node instanceof LocalClassDeclarationStmt
                        || node instanceof LocalRecordDeclarationStmt)
            .isEmpty();
  }

  /** The solver searches a whole method for each name in it, so its answers are kept. */
  private <T> T remembered(Map<Scoped, T> answers, String name, Node place, Supplier<T> question) {
    List<Node> owners = Scopes.classesAround(place);
    return classesAreTheScopes && !owners.isEmpty()
        ? answers.computeIfAbsent(new Scoped(name, owners.get(0).getRange()), _ -> question.get())
        : question.get();
  }

  /** The solver throws all kinds of exception at code that does not compile. */
  static <T> Optional<T> attempt(Supplier<T> question) {
    try {
      return Optional.of(question.get());
    } catch (RuntimeException | LinkageError unsolved) {
      return Optional.empty();
    }
  }

  Declared named(String qualifiedName) {
    return raw(solver.solveType(qualifiedName));
  }

  Declared object() {
    return named("java.lang.Object");
  }

  JavaType boxed(JavaType type) {
    return type instanceof JavaType.Primitive primitive ? named(primitive.box()) : type;
  }

  /** The class that a name, dotted or not, stands for at a place. */
  Optional<Declared> named(String name, Node place) {
    return remembered(named, name, place, () -> solveName(name, place));
  }

  private Optional<Declared> solveName(String name, Node place) {
    return attempt(() -> JavaParserFactory.getContext(place, solver).solveType(name, null))
        .flatMap(found -> found.getDeclaration())
        .filter(found -> !found.isTypeParameter())
        .map(ResolvedTypeDeclaration::asReferenceType)
        .map(Symbols::raw);
  }

  JavaType written(Type type) {
    Supplier<JavaType> question =
        () -> solve(() -> JavaParserFacade.get(solver).convertToUsage(type));
    return type.isClassOrInterfaceType() && !(Scopes.parent(type) instanceof TypeDeclaration<?>)
        ? remembered(written, type.asString(), type, question)
        : question.get();
  }

  /** The type of {@code this} in a class. */
  Declared declaredBy(TypeDeclaration<?> declaration) {
    return generic(raw(JavaParserFacade.get(solver).getTypeDeclaration(declaration)));
  }

  /** The class with its own variables for arguments. */
  Declared generic(Declared type) {
    return type.with(
        type.declaration().getTypeParameters().stream().<JavaType>map(this::variable).toList());
  }

  List<JavaType> supertypes(Declared type) {
    // The solver gives none for a local class.
    if (type.declaration().toAst().orElse(null) instanceof ClassOrInterfaceDeclaration source) {
      return Stream.concat(
              source.getExtendedTypes().stream(), source.getImplementedTypes().stream())
          .map(this::written)
          .toList();
    }
    return attempt(() -> type.declaration().getAncestors(true)).orElse(List.of()).stream()
        .map(parent -> solve(() -> parent))
        .toList();
  }

  JavaType solve(Supplier<ResolvedType> type) {
    return attempt(() -> convert(type.get())).orElse(Special.UNKNOWN);
  }

  JavaType.Variable variable(ResolvedTypeParameterDeclaration parameter) {
    String method = parameter instanceof JavaParserTypeParameter ? "source" : "library";
    String owner = parameter.declaredOnType() ? parameter.getContainerQualifiedName() : method;
    JavaType bound =
        attempt(parameter::getBounds).orElse(List.of()).stream()
            .findFirst()
            .map(ResolvedTypeParameterDeclaration.Bound::getType)
            .filter(ResolvedType::isReferenceType)
            .flatMap(type -> type.asReferenceType().getTypeDeclaration())
            .map(Symbols::raw)
            .orElseGet(this::object);
    return new JavaType.Variable(owner + "#" + parameter.getName(), bound);
  }

  private JavaType convert(ResolvedType type) {
    if (type.isPrimitive()) {
      return JavaType.Primitive.valueOf(type.asPrimitive().name());
    } else if (type.isArray()) {
      return new JavaType.Array(convert(type.asArrayType().getComponentType()));
    } else if (type.isTypeVariable()) {
      return variable(type.asTypeParameter());
    } else if (type.isWildcard()) {
      JavaType bound =
          type.asWildcard().isBounded() ? convert(type.asWildcard().getBoundedType()) : object();
      return type.asWildcard().isSuper() ? new JavaType.Above(bound) : bound;
    } else if (type.isReferenceType()) {
      ResolvedReferenceType reference = type.asReferenceType();
      Declared raw = raw(reference.getTypeDeclaration().orElseThrow());
      return reference.typeParametersMap().isEmpty()
          ? raw
          : raw.with(reference.typeParametersValues().stream().map(this::convert).toList());
    }
    return type.isVoid() ? Special.VOID : Special.UNKNOWN;
  }

  private static Declared raw(ResolvedReferenceTypeDeclaration declaration) {
    return new Declared(declaration.getQualifiedName(), declaration, List.of());
  }
}
