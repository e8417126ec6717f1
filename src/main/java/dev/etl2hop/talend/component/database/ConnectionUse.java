package dev.etl2hop.talend.component.database;

import dev.etl2hop.hop.java.Code;
import dev.etl2hop.hop.java.Phase;
import dev.etl2hop.report.CannotConvert;
import dev.etl2hop.report.FindingKind;
import dev.etl2hop.talend.component.Conversion;
import dev.etl2hop.talend.component.TalendClass;
import dev.etl2hop.talend.java.JavaExpression;
import dev.etl2hop.talend.model.Settings;
import dev.etl2hop.talend.plan.JobPlan;
import java.util.Optional;

/** How a component gets its connection: it opens one, or takes one that the job holds. */
final class ConnectionUse {
  static final FindingKind NO_CONNECTION =
      FindingKind.manual(
          "no-connection",
          "The connection component that it uses, \"%s\", is missing or deactivated, so it fails in Talend too.",
          "Choose a connection in Talend and convert again.");

  private final Conversion conversion;
  private final DatabaseNode database;

  /** Empty when the job holds the connection. */
  private final Optional<ConnectionSettings> settings;

  ConnectionUse(Conversion conversion, DatabaseNode database) {
    this.conversion = conversion;
    this.database = database;
    JobPlan plan = conversion.plan();
    Optional<String> reference = database.existingConnection();
    if (reference.isEmpty()) {
      settings = Optional.of(new ConnectionSettings(plan, database));
      // An ELT output uses the settings of its map, which has added them.
      if (database.name().equals(conversion.node().name())) {
        settings.get().addTo(conversion);
      }
    } else if (isHeld(plan, database)) {
      settings = Optional.empty();
    } else {
      DatabaseNode owner =
          owner(plan, database)
              .orElseThrow(() -> new CannotConvert(NO_CONNECTION.with(reference.get())));
      settings = Optional.of(new ConnectionSettings(plan, owner));
    }
  }

  /** Whether a component uses a connection that the job holds. */
  static boolean isHeld(JobPlan plan, DatabaseNode user) {
    return user.existingConnection().filter(Transactions::isJava).isPresent()
        || owner(plan, user).filter(owner -> Transactions.isHeld(plan, owner)).isPresent();
  }

  /** The connection component that a component names. */
  static Optional<DatabaseNode> owner(JobPlan plan, DatabaseNode user) {
    return user.existingConnection()
        .flatMap(plan.graph()::find)
        .flatMap(node -> DatabaseNode.of(plan, node))
        .filter(each -> each.kind().equals("Connection"));
  }

  /** Java for the name of the connection component that a component uses. */
  static String reference(DatabaseNode user) {
    String reference = user.existingConnection().orElse("");
    return Transactions.isJava(reference)
        ? JavaExpression.of(reference).java()
        : Code.literal(reference);
  }

  /** Whether the component has settings of its own, and so commits its own work. */
  boolean isOwn() {
    return database.existingConnection().isEmpty();
  }

  boolean isHeld() {
    return settings.isEmpty();
  }

  /** The Hop connection, if one of Hop's own transforms or actions can use it. */
  Optional<ConnectionSettings> forHop() {
    return behindAClass().filter(_ -> conversion.mayBeNative());
  }

  /** As {@link #forHop}, for a transform that a class keeps in step with the flow. */
  Optional<ConnectionSettings> behindAClass() {
    return settings.filter(each -> !each.isDynamic());
  }

  /** Declares the field databaseSession, which is open from the class's begin to its close. */
  Code open(TalendClass java) {
    Code begin = java.in(Phase.BEGIN);
    java.fields().line("DatabaseSession databaseSession;");
    if (settings.isPresent()) {
      settings.get().evaluate(begin);
      String schema = settings.get().schema();
      begin.line(
          "databaseSession = DatabaseSession.open(transform, %s, %s);",
          java.parameter("CONNECTION", settings.get().name()),
          schema.isEmpty() ? "\"\"" : java.parameter("SCHEMA", schema));
    } else {
      begin.line("databaseSession = HeldConnections.use(jobRun, %s);", reference(database));
    }
    java.in(Phase.CLOSE).line("DatabaseSession.close(databaseSession);");
    return begin;
  }

  /** As {@link #open}, in a transaction if the component commits its own work. */
  Code openForWriting(TalendClass java) {
    Code begin = open(java);
    if (isOwn() && !commitEvery().java().equals("0")) {
      begin.line("databaseSession.commitEvery(%s);", commitEvery());
    }
    return begin;
  }

  JavaExpression commitEvery() {
    Settings own = database.settings();
    boolean transactional =
        database.vendor() != Vendor.HIVE
            && database.vendor() != Vendor.BIGQUERY
            && own.flag("USE_COMMIT_CONTROL", true)
            && own.flag("USE_TRANSACTION", true)
            && !(own.values().containsKey("COMMIT_EVERY") && own.text("COMMIT_EVERY").isBlank());
    return transactional ? database.expression("COMMIT_EVERY", "10000") : JavaExpression.of("0");
  }
}
