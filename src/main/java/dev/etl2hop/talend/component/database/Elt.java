package dev.etl2hop.talend.component.database;

import dev.etl2hop.hop.java.Code;
import dev.etl2hop.hop.java.Phase;
import dev.etl2hop.hop.model.Tag;
import dev.etl2hop.report.DataAccess;
import dev.etl2hop.report.FindingKind;
import dev.etl2hop.talend.component.Conversion;
import dev.etl2hop.talend.component.TalendClass;
import dev.etl2hop.talend.java.JavaExpression;
import dev.etl2hop.talend.model.Link;
import dev.etl2hop.talend.model.Node;
import dev.etl2hop.talend.plan.JobGraph;
import java.util.List;
import java.util.Optional;

/** The ELT components: the Output runs one statement, for which the Map has the query. */
final class Elt {
  static final FindingKind NO_TABLE =
      FindingKind.manual(
          "elt-table-missing",
          "The ELT map's table for %s cannot be read.",
          "Save the job in a newer Studio and convert again, or copy the map's query into an SQL action.");
  static final FindingKind UNORDERED =
      FindingKind.partial(
          "elt-outputs-unordered",
          "The statements of this map's outputs run side by side, where Talend runs them in order.",
          "Give each output a map of its own if one depends on another.");

  private Elt() {}

  static void input(Conversion conversion) {
    DatabaseNode database = DatabaseNode.of(conversion);
    if (database.states("ELT_TABLE_NAME")) {
      conversion
          .outcome()
          .reads(
              DataAccess.Kind.TABLE,
              SqlText.shown(conversion.plan(), database.expression("ELT_TABLE_NAME")));
    }
  }

  /** The connection's settings are the map's. */
  static void map(Conversion conversion) {
    DatabaseNode database = DatabaseNode.of(conversion);
    if (database.existingConnection().isEmpty()) {
      new ConnectionSettings(conversion.plan(), database).addTo(conversion);
    }
  }

  static void output(Conversion conversion) {
    JobGraph graph = conversion.plan().graph();
    DatabaseNode database = DatabaseNode.of(conversion);
    Link link =
        graph.into(conversion.node()).stream()
            .filter(each -> each.kind() == Link.Kind.TABLE)
            .findFirst()
            .orElseThrow(Conversion.NoInput::new);
    Node map = graph.node(link.source());
    EltStatement statement = new EltStatement(database, new EltSelect(graph, link));
    Optional<SqlJava> table =
        statement.fullName().filter(_ -> TableActions.of(database).equals("NONE"));
    JavaExpression sql =
        JavaExpression.of(
            statement.on(table.orElseGet(() -> new SqlJava().term("targetTable.name"))).java());
    ConnectionUse access =
        new ConnectionUse(conversion, DatabaseNode.of(conversion.plan(), map).orElseThrow());
    SqlText.noteTables(conversion, sql);
    if (access.forHop().isPresent() && SqlText.isPlain(conversion.plan(), sql)) {
      conversion
          .hop()
          .actionAfter(
              "",
              "SQL",
              Tag.tag("connection", access.forHop().get().name()),
              Tag.tag("sql", conversion.text().ofExpression("QUERY", sql)));
      return;
    } else if (graph.from(map, Link.Kind.TABLE).size() > 1) {
      conversion.outcome().add(UNORDERED.with());
    }
    TalendClass java = conversion.java();
    access.open(java);
    Code code = java.in(Phase.PRODUCE);
    if (table.isEmpty()) {
      code.line(
          "DatabaseTable targetTable = new DatabaseTable(databaseSession, %s, %s, %s);",
          statement.schema(), statement.table(), Code.literal(statement.quotes()));
      TableActions.write(code, database, TargetColumn.allOf(database, conversion.schema()), "");
    }
    code.line("String queryText = %s;", SqlText.java(conversion, java, "QUERY", sql));
    java.put(code, "QUERY", "queryText");
    code.line("int changedRows = databaseSession.execute(queryText);");
    java.put(code, "NB_LINE", "changedRows");
    for (String done : List.of("INSERTED", "UPDATED", "DELETED", "MERGED")) {
      java.put(
          code,
          "NB_LINE_" + done,
          done.startsWith(TableOutput.action(database)) ? "changedRows" : "0");
    }
    java.finish();
  }
}
