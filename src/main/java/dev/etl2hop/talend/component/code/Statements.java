package dev.etl2hop.talend.component.code;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.VariableDeclarator;
import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.nodeTypes.NodeWithBody;
import com.github.javaparser.ast.stmt.BlockStmt;
import com.github.javaparser.ast.stmt.BreakStmt;
import com.github.javaparser.ast.stmt.ContinueStmt;
import com.github.javaparser.ast.stmt.ReturnStmt;
import com.github.javaparser.ast.stmt.Statement;
import com.github.javaparser.ast.stmt.SwitchStmt;
import dev.etl2hop.hop.java.Code;
import dev.etl2hop.hop.java.Identifiers;
import dev.etl2hop.report.CannotConvert;
import dev.etl2hop.report.FindingKind;
import dev.etl2hop.talend.component.Conversion;
import dev.etl2hop.talend.component.TalendClass;
import dev.etl2hop.talend.java.HopProcess;
import dev.etl2hop.talend.java.RelativePaths;
import dev.etl2hop.talend.java.UserCode;
import dev.etl2hop.talend.model.Link;
import dev.etl2hop.talend.plan.JobGraph;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Fits the statements of a tJava, tJavaRow or tJavaFlex into a class of their own. */
final class Statements {
  static final FindingKind LEAVES_SUBJOB =
      FindingKind.manual(
          "java-leaves-subjob",
          "In Talend this jump leaves code that Talend generates around the component, and skips other components.",
          "Say the same with a RunIf trigger, a filter or a tDie, and convert again.");

  static final FindingKind SHARES_ROW_OBJECTS =
      FindingKind.manual(
          "java-shares-row-objects",
          "It may hand objects of %sStruct on through globalMap, and in Hop each transform has its own such class.",
          "Put the columns' values into globalMap instead, or use tHashOutput, and convert again.");

  /** Stand between the parts of a tJavaFlex, for the code that Talend puts there. */
  static final String MAIN = "main$();";

  static final String SEND = "send$();";

  private final Conversion conversion;
  private final TalendClass java;
  private final UserCode code;
  private final Set<Statement> hoisted = Collections.newSetFromMap(new IdentityHashMap<>());

  Statements(Conversion conversion, TalendClass java, UnaryOperator<String> template) {
    this.conversion = conversion;
    this.java = java;
    code = read(conversion.node(), template);
    java.addStatements(code);
    JobCode job = JobCode.of(conversion.plan());
    JobNames.declare(conversion, java, name -> job.leavesOpen(conversion.node(), name));
    code.block().ifPresent(block -> RelativePaths.mark(block, code.rewrites()));
    declareRowClasses();
    hoist(outerStatements(code), name -> job.isShared(conversion.node(), name));
    code.block().stream().flatMap(HopProcess::in).distinct().forEach(conversion.outcome()::add);
  }

  static UserCode read(dev.etl2hop.talend.model.Node node, UnaryOperator<String> template) {
    List<String> settings =
        node.type().equals("tJavaFlex")
            ? List.of("CODE_START", MAIN, "CODE_MAIN", SEND, "CODE_END")
            : List.of("CODE");
    return new UserCode(
        settings.stream()
            .map(name ->
                name.startsWith("CODE")
                    ? new UserCode.Part(name, node.settings().text(name))
                    : new UserCode.Part("", name))
            .toList(),
        template);
  }

  /** The variables that are still in scope where other components' code follows. */
  static List<VariableDeclarator> outerVariables(UserCode code) {
    return outerStatements(code).stream()
        .flatMap(statement -> UserCode.variablesOf(statement).stream())
        .toList();
  }

  private static List<Statement> outerStatements(UserCode code) {
    return marker(code, SEND)
        .map(Statements::before)
        .orElseGet(
            () -> code.block().<List<Statement>>map(BlockStmt::getStatements).orElse(List.of()));
  }

  static Optional<Statement> marker(UserCode code, String text) {
    return code.all(MethodCallExpr.class).stream()
        .filter(call -> text.equals(call.getName() + "();"))
        .findFirst()
        .flatMap(Node::getParentNode)
        .map(Statement.class::cast);
  }

  /** The earlier statements of the blocks that a statement stands in. */
  static List<Statement> before(Statement statement) {
    return UserCode.around(statement)
        .flatMap(outer ->
            outer instanceof BlockStmt block ? block.getStatements().stream() : Stream.empty())
        .filter(other -> other.getEnd().orElseThrow().isBefore(statement.getBegin().orElseThrow()))
        .sorted(Node.NODE_BY_BEGIN_POSITION)
        .toList();
  }

  UserCode code() {
    return code;
  }

  /** Makes the wanted variables of these statements into fields. */
  void hoist(List<Statement> statements, Predicate<String> wanted) {
    for (Statement statement : statements) {
      if (UserCode.variablesOf(statement).stream()
              .map(VariableDeclarator::getNameAsString)
              .anyMatch(wanted)
          && hoisted.add(statement)) {
        code.hoist(statement, java.fields());
      }
    }
  }

  /**
   * Makes a {@code continue} of Talend's row loop skip the row, and refuses the jumps that skip
   * more.
   *
   * @param perRow whether a node runs for each row of the input
   */
  void checkJumps(Predicate<Node> perRow) {
    for (Statement jump : code.all(Statement.class).stream().filter(UserCode::isOwn).toList()) {
      Stream<Node> holders =
          UserCode.around(jump).filter(outer -> perRow.test(outer) == perRow.test(jump));
      if (jump instanceof ContinueStmt next
          && next.getLabel().isEmpty()
          && holders.noneMatch(NodeWithBody.class::isInstance)) {
        refuseUnless(perRow.test(jump) && isOnlyBranch(), jump);
        code.replace(jump, () -> "return;");
      } else if (jump instanceof BreakStmt stop && stop.getLabel().isEmpty()) {
        refuseUnless(
            holders.anyMatch(
                outer -> outer instanceof NodeWithBody<?> || outer instanceof SwitchStmt),
            jump);
      } else if (jump instanceof ReturnStmt) {
        JobGraph graph = conversion.plan().graph();
        refuseUnless(
            conversion.standsAlone()
                && graph.from(conversion.node()).isEmpty()
                && graph.into(conversion.node()).stream()
                    .noneMatch(link -> link.kind() == Link.Kind.ITERATE),
            jump);
      }
    }
  }

  /** Each transform has its own class for a link's rows, so their objects cannot be handed on. */
  private void declareRowClasses() {
    Set<String> names = Identifiers.in(code.java()).unqualified();
    for (Link link : conversion.plan().graph().rowLinks()) {
      if (names.contains(link.name() + "Struct")) {
        if (names.contains("globalMap")) {
          throw new CannotConvert(SHARES_ROW_OBJECTS.with(link.name()));
        }
        java.type(link);
      }
    }
  }

  private boolean isOnlyBranch() {
    JobGraph graph = conversion.plan().graph();
    for (List<Link> links = conversion.inputs();
        !links.isEmpty();
        links = graph.rowsInto(graph.node(links.get(0).source()))) {
      if (graph.rowsFrom(graph.node(links.get(0).source())).stream()
              .filter(link -> link.connector().equals("FLOW"))
              .count()
          > 1) {
        return false;
      }
    }
    return true;
  }

  private void refuseUnless(boolean harmless, Statement jump) {
    if (!harmless) {
      throw new CannotConvert(LEAVES_SUBJOB.with().quoting(jump.toString()));
    }
  }

  /** Adds statements to a method, without the indentation and blank lines around them. */
  static void write(Code target, String statements) {
    target.text(
        statements
            .lines()
            .dropWhile(String::isBlank)
            .collect(Collectors.joining("\n"))
            .stripTrailing()
            .stripIndent());
  }
}
