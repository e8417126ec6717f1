package dev.etl2hop.talend.java.lowering;

import com.github.javaparser.ParseResult;
import com.github.javaparser.ast.CompilationUnit;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.FieldAccessExpr;
import com.github.javaparser.ast.expr.MethodReferenceExpr;
import com.github.javaparser.ast.expr.NameExpr;
import com.github.javaparser.ast.expr.TypeExpr;
import com.github.javaparser.ast.stmt.LocalClassDeclarationStmt;
import com.github.javaparser.ast.type.ClassOrInterfaceType;
import com.github.javaparser.symbolsolver.JavaSymbolSolver;
import com.github.javaparser.symbolsolver.javaparsermodel.JavaParserFacade;
import com.github.javaparser.symbolsolver.resolution.typesolvers.ClassLoaderTypeSolver;
import com.github.javaparser.symbolsolver.resolution.typesolvers.CombinedTypeSolver;
import com.github.javaparser.symbolsolver.resolution.typesolvers.MemoryTypeSolver;
import dev.etl2hop.hop.java.JavaParsers;
import dev.etl2hop.hop.java.Rewrites;
import java.util.Optional;
import java.util.function.Function;

/** A source file that is parsed, with the type of each expression. */
record TypedSource(CompilationUnit unit, Typing typing, Rewrites rewrites) {
  /** What the reader makes of the source; empty when that is not Java. */
  @SuppressWarnings("LockOnNonEnclosingClassLiteral") // It is the lock that the solver takes.
  static <T> Optional<T> read(String source, ClassLoader types, Function<TypedSource, T> reader) {
    try {
      return parse(source, types).map(reader);
    } finally {
      // The solver keeps every type solver that it has seen, and with it the class loader.
      synchronized (JavaParserFacade.class) {
        JavaParserFacade.clearInstances();
      }
    }
  }

  private static Optional<TypedSource> parse(String source, ClassLoader types) {
    CombinedTypeSolver solver = new CombinedTypeSolver(new ClassLoaderTypeSolver(types));
    ParseResult<CompilationUnit> parsed = JavaParsers.uncheckedJava17().parse(source);
    if (!parsed.isSuccessful()) {
      return Optional.empty();
    }
    CompilationUnit unit = parsed.getResult().orElseThrow();
    new JavaSymbolSolver(solver).inject(unit);
    unit.findAll(MethodReferenceExpr.class).forEach(TypedSource::readScopeAsName);
    // The solver does not find a local class from inside it.
    MemoryTypeSolver localClasses = new MemoryTypeSolver();
    unit.findAll(LocalClassDeclarationStmt.class)
        .forEach(local ->
            localClasses.addDeclaration(
                local.getClassDeclaration().getNameAsString(),
                local.getClassDeclaration().resolve()));
    solver.add(localClasses);
    Typing typing = new Typing(unit, solver, types);
    typing.attribute(unit);
    return Optional.of(new TypedSource(unit, typing, new Rewrites(source)));
  }

  /** The parser takes the {@code a.b} of {@code a.b::c} for a type, though it may be a value. */
  private static void readScopeAsName(MethodReferenceExpr reference) {
    if (reference.getScope() instanceof TypeExpr scope
        && scope.getType() instanceof ClassOrInterfaceType type
        && type.getTypeArguments().isEmpty()) {
      reference.setScope(asName(type));
    }
  }

  private static Expression asName(ClassOrInterfaceType type) {
    String name = type.getNameAsString();
    Expression expression =
        type.getScope()
            .<Expression>map(scope -> new FieldAccessExpr(asName(scope), name))
            .orElseGet(() -> new NameExpr(name));
    expression.setRange(type.getRange().orElseThrow());
    return expression;
  }
}
