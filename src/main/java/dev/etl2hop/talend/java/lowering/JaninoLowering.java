package dev.etl2hop.talend.java.lowering;

import com.github.javaparser.JavaParser;
import com.github.javaparser.ParseResult;
import com.github.javaparser.ParserConfiguration;
import com.github.javaparser.ast.CompilationUnit;
import com.github.javaparser.ast.Node;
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
import dev.etl2hop.hop.java.Rewrites;
import dev.etl2hop.hop.java.TryStatements;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Rewrites Java that Janino refuses or misreads into Java that it compiles to the same result. */
public final class JaninoLowering {
  private static final String TRANSFORM =
      "Processor extends org.apache.hop.pipeline.transforms.userdefinedjavaclass.TransformClassBase";

  private JaninoLowering() {}

  /**
   * Lowers the class of a User Defined Java Class.
   *
   * @param classBody import lines, then members
   * @param types loads the classes that the code names
   * @return the same imports and the changed members; empty when the text is not Java or needs no
   *     change. What cannot be lowered stays, for Janino to refuse.
   */
  public static Optional<String> lower(String classBody, ClassLoader types) {
    return lowerHelper(TRANSFORM, classBody, types);
  }

  /** As {@link #lower}, for a class with this name, which may be followed by its supertypes. */
  @SuppressWarnings("LockOnNonEnclosingClassLiteral") // It is the lock that the solver takes.
  public static Optional<String> lowerHelper(String name, String classBody, ClassLoader types) {
    List<String> lines = classBody.lines().toList();
    int header =
        (int)
            lines.stream()
                .takeWhile(line -> line.isBlank() || line.strip().startsWith("import "))
                .count();
    String imports =
        lines.subList(0, header).stream().map(line -> line + "\n").collect(Collectors.joining());
    String members = String.join("\n", lines.subList(header, lines.size()));
    String opening = "class " + name + " {\n";
    String source = "import java.util.*;\n" + imports + opening + members + "\n}";
    try {
      return lowerClass(source, new CombinedTypeSolver(new ClassLoaderTypeSolver(types)))
          .map(text -> text.substring(opening.length(), text.length() - "\n}".length()))
          .filter(lowered -> !lowered.equals(members))
          .map(lowered -> imports + lowered + "\n");
    } finally {
      // The solver keeps every type solver that it has seen, and with it the class loader.
      synchronized (JavaParserFacade.class) {
        JavaParserFacade.clearInstances();
      }
    }
  }

  private static Optional<String> lowerClass(String source, CombinedTypeSolver solver) {
    ParserConfiguration configuration =
        new ParserConfiguration()
            .setLanguageLevel(ParserConfiguration.LanguageLevel.JAVA_17)
            .setAttributeComments(false)
            .setSymbolResolver(new JavaSymbolSolver(solver));
    ParseResult<CompilationUnit> parsed = new JavaParser(configuration).parse(source);
    if (!parsed.isSuccessful() || parsed.getResult().orElseThrow().getTypes().size() != 1) {
      return Optional.empty();
    }
    CompilationUnit unit = parsed.getResult().orElseThrow();
    unit.findAll(MethodReferenceExpr.class).forEach(JaninoLowering::readScopeAsName);
    // The solver does not find a local class from inside it.
    MemoryTypeSolver localClasses = new MemoryTypeSolver();
    unit.findAll(LocalClassDeclarationStmt.class)
        .forEach(
            local ->
                localClasses.addDeclaration(
                    local.getClassDeclaration().getNameAsString(),
                    local.getClassDeclaration().resolve()));
    solver.add(localClasses);
    Typing typing = new Typing(unit, solver);
    typing.attribute(unit);
    Rewrites rewrites = new Rewrites(source);
    List<Rule> rules =
        List.of(
            new Casts(typing, rewrites),
            new Variables(typing, rewrites),
            new Captures(typing, rewrites),
            new Lambdas(typing, rewrites),
            new Bridges(typing, rewrites),
            new TryStatements(rewrites)::visit,
            new Switches(typing, rewrites),
            new SmallForms(typing, rewrites),
            new FloatTexts(typing, rewrites));
    unit.walk(Node.TreeTraversal.POSTORDER, node -> rules.forEach(rule -> rule.visit(node)));
    return Optional.of(rewrites.text(unit.getType(0)));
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
