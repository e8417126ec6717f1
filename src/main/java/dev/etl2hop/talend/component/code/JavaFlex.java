package dev.etl2hop.talend.component.code;

import static java.util.stream.Collectors.joining;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.VariableDeclarator;
import com.github.javaparser.ast.stmt.ForEachStmt;
import com.github.javaparser.ast.stmt.ForStmt;
import com.github.javaparser.ast.stmt.Statement;
import com.google.common.base.Splitter;
import dev.etl2hop.hop.java.Code;
import dev.etl2hop.hop.java.Identifiers;
import dev.etl2hop.hop.java.Phase;
import dev.etl2hop.report.CannotConvert;
import dev.etl2hop.report.FindingKind;
import dev.etl2hop.talend.component.Conversion;
import dev.etl2hop.talend.component.TalendClass;
import dev.etl2hop.talend.java.UserCode;
import dev.etl2hop.talend.model.Link;
import dev.etl2hop.talend.model.Settings;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** tJavaFlex, whose three parts are one block of Java with the rest of the flow between them. */
final class JavaFlex {
  static final FindingKind BLOCK_ENDS_LATE =
      FindingKind.partial(
          "javaflex-block-ends-late",
          "A block opens in the main part and closes in the end part. It now closes after each row; in Talend it also holds the end of the component before.",
          "Check the rows and counts against Talend's.");
  static final FindingKind BLOCK_ENDS_EARLY =
      FindingKind.manual(
          "javaflex-block-ends-early",
          "The main part closes a block that it has not opened, which in Talend is the row loop of the component before.",
          "Close the block in the end part, and convert again.");

  private static final String END = "rest$();";

  private final Conversion conversion;
  private final TalendClass java;
  private final Statements statements;
  private final UserCode code;

  private JavaFlex(Conversion conversion) {
    this.conversion = conversion;
    java = conversion.java();
    statements = new Statements(conversion, java, text -> text);
    code = statements.code();
  }

  static void convert(Conversion conversion) {
    JavaFlex flex = new JavaFlex(conversion);
    Optional<Statement> main = Statements.marker(flex.code, Statements.MAIN);
    if (conversion.optionalInput().isPresent() && main.isPresent()) {
      flex.aroundInput(
          conversion.input(),
          main.get(),
          Statements.marker(flex.code, Statements.SEND).orElseThrow());
    } else {
      flex.statements.checkJumps(node -> false);
      Statements.write(
          flex.java.in(Phase.PRODUCE),
          flex.code.java().replace(Statements.MAIN, "").replace(Statements.SEND, flex.sending("")));
    }
    flex.java.finish();
  }

  private void aroundInput(Link input, Statement main, Statement send) {
    Node block = main.getParentNode().orElseThrow();
    Node last =
        Stream.concat(Stream.of(send), UserCode.around(send))
            .filter(node -> node.getParentNode().flatMap(Node::getRange).equals(block.getRange()))
            .findFirst()
            .orElseThrow(() -> new CannotConvert(BLOCK_ENDS_EARLY.with()));
    if (!last.getRange().equals(send.getRange())) {
      conversion.outcome().add(BLOCK_ENDS_LATE.with());
    }
    code.rewrites().wrap(last, text -> text + END);
    statements.checkJumps(node ->
        node.getBegin().orElseThrow().isAfter(main.getBegin().orElseThrow())
            && !node.getEnd().orElseThrow().isAfter(last.getEnd().orElseThrow()));
    Set<String> later =
        Identifiers.in(
                conversion.settings().text("CODE_MAIN")
                    + "\n"
                    + conversion.settings().text("CODE_END"))
            .unqualified();
    List<Statement> start = Statements.before(main);
    statements.hoist(start, later::contains);
    for (Statement statement :
        start.stream().filter(Statement::isLocalClassDeclarationStmt).toList()) {
      Statements.write(java.members().blank(), code.rewrites().text(statement));
      code.replace(statement, () -> "");
    }

    List<String> parts =
        Splitter.on(Statements.MAIN)
            .splitToStream(code.java().replace(END, Statements.MAIN))
            .toList();
    if (block.getParentNode().isEmpty()) {
      Statements.write(java.in(Phase.BEGIN), parts.get(0));
      Statements.write(java.in(Phase.END), parts.get(2));
      java.input();
    } else {
      // A block of the start part holds the whole flow, so this class runs its input from inside
      // it.
      Statements.write(
          java.in(Phase.PRODUCE),
          parts.get(0) + loopVariables(main, later) + java.stream(input) + parts.get(2));
      java.in(Phase.ROW).line("%s = (%s) incoming;", java.row(input), java.type(input));
    }
    Settings settings = conversion.settings();
    boolean copiesFirst =
        settings.flag("Version_V4.0", true)
            && !settings.flag("Version_V3_2")
            && !settings.flag("Version_V2_0");
    String copies = settings.flag("DATA_AUTO_PROPAGATE", true) ? copies(input) : "";
    Statements.write(java.in(Phase.ROW), copiesFirst ? copies : "");
    Statements.write(
        java.in(Phase.ROW),
        parts
            .get(1)
            .replace(Statements.SEND, sending(settings.flag("Version_V3_2") ? copies : "")));
  }

  /** Hands the variables of the loops that the start part opens to the main part. */
  private String loopVariables(Statement main, Set<String> used) {
    List<VariableDeclarator> variables =
        UserCode.around(main)
            .flatMap(outer ->
                outer instanceof ForStmt loop
                    ? loop.getInitialization().stream()
                    : outer instanceof ForEachStmt each
                        ? Stream.of(each.getVariable())
                        : Stream.empty())
            .flatMap(head -> head.findAll(VariableDeclarator.class).stream())
            .filter(variable -> used.contains(variable.getNameAsString()))
            .toList();
    variables.forEach(
        variable -> java.fields().line("%s %s;", variable.getType(), variable.getName()));
    return variables.stream()
        .map(variable -> "this.%s = %1$s;\n".formatted(variable.getName()))
        .collect(joining());
  }

  private String copies(Link input) {
    return conversion.outputs().stream()
        .limit(1)
        .flatMap(output ->
            output.schema().columns().stream()
                .filter(column -> input.schema().column(column.name()).isPresent())
                .map(column ->
                    "%s.%s = %s.%2$s;\n".formatted(java.row(output), column.name(), input.name())))
        .collect(joining());
  }

  private String sending(String copies) {
    Code code = new Code().text(copies);
    conversion.outputs().forEach(link -> code.text(java.send(link)));
    java.iterate(code);
    return code.toString();
  }
}
