package dev.etl2hop.talend.component.database;

import dev.etl2hop.report.CannotConvert;
import dev.etl2hop.talend.java.JobScope;
import dev.etl2hop.talend.model.Link;
import dev.etl2hop.talend.model.Node;
import dev.etl2hop.talend.plan.JobPlan;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Decides whether a connection component has to hold one connection open for its users. Where it
 * need not, each of them connects by itself, and so may be one of Hop's own transforms.
 */
final class Transactions {
  private static final Pattern ONE_OFF =
      Pattern.compile(
          "(?is)\\s*(select|with|insert|update|delete|merge|truncate|(create|drop|alter)\\s+(table|view|index))\\b[^;]*;?\\s*");
  private static final Pattern SESSION_STATE =
      Pattern.compile(
          "(?i)[@#]|\\$\\{java}|\\b((temp|temporary|volatile)\\s+(table|view)|into\\s+temp\\w*|pg_temp"
              + "|last_insert_id|currval|lastval|found_rows|scope_identity|set_config|\\w*_lock|for\\s+update)\\b");

  private final JobPlan plan;
  private final List<DatabaseNode> all;
  private final RunOrder order;

  /** Each user of a connection asks, and the answer takes a look at all the others. */
  private final Map<String, Boolean> held = new HashMap<>();

  private Transactions(JobPlan plan) {
    this.plan = plan;
    all = DatabaseNode.allIn(plan);
    order = new RunOrder(plan);
  }

  static boolean isHeld(JobPlan plan, DatabaseNode connection) {
    Transactions job = plan.derived(Transactions.class, Transactions::new);
    return job.held.computeIfAbsent(connection.name(), _ -> job.mustBeHeld(connection));
  }

  private boolean mustBeHeld(DatabaseNode connection) {
    List<DatabaseNode> users =
        all.stream()
            .filter(each -> each.existingConnection().equals(Optional.of(connection.name())))
            .toList();
    boolean inTransaction = !connection.settings().flag("AUTO_COMMIT");
    ConnectionSettings settings = new ConnectionSettings(plan, connection);
    return connection.settings().flag("USE_SHARED_CONNECTION")
        || connection.vendor().mayBeEmbedded()
        || settings.isDynamic()
        || !isAction(connection.node())
        || plan.graph().nodes().stream()
            .flatMap(Node::expressions)
            .anyMatch(code -> code.contains("\"conn_"))
        || all.stream()
            .flatMap(each -> each.existingConnection().stream())
            .anyMatch(Transactions::isJava)
        || users.stream().anyMatch(this::needsSession)
        || !isOpenForAll(connection, users)
        || (inTransaction && users.stream().anyMatch(Transactions::writes))
        // Most drivers refuse this.
        || (!inTransaction && users.stream().anyMatch(user -> user.kind().equals("Commit")))
        // A MySQL transaction keeps reading what it first saw, whatever others write meanwhile.
        || (inTransaction
            && connection.vendor().isMysql()
            && all.stream().anyMatch(each -> each.vendor().isMysql() && writes(each)))
        || contextChangesLater(connection.node(), settings.context().toList());
  }

  /** Whether what names a connection component is Java that gives its name. */
  static boolean isJava(String reference) {
    return !reference.matches("[\\p{L}\\w]*");
  }

  private boolean isAction(Node node) {
    return Stream.concat(plan.graph().from(node).stream(), plan.graph().into(node).stream())
            .allMatch(link -> link.kind().startsSubjob())
        && plan.graph().from(node, Link.Kind.ITERATE).isEmpty()
        && !plan.inStep(node)
        && !plan.mentions().readsAny(node);
  }

  /** In Talend a user fails unless the connection has been opened, and not closed since. */
  private boolean isOpenForAll(DatabaseNode connection, List<DatabaseNode> users) {
    List<Node> workers =
        users.stream()
            .filter(user -> !user.kind().matches("Commit|Close"))
            .map(DatabaseNode::node)
            .toList();
    return workers.stream().allMatch(worker -> order.needs(worker, connection.node()))
        && users.stream()
            .filter(user ->
                user.kind().equals("Close")
                    || (user.kind().equals("Commit") && user.settings().flag("CLOSE", true)))
            .allMatch(closer ->
                order.repeatsOnlyWith(closer.node(), connection.node())
                    && workers.stream()
                        .allMatch(worker -> order.neverFollows(worker, closer.node())));
  }

  private static boolean writes(DatabaseNode database) {
    return !database.kind().matches("Input|Connection|Commit|Close|Rollback");
  }

  private boolean needsSession(DatabaseNode user) {
    if (!user.kind().matches("Input|Row")) {
      return !user.kind().matches("Output|Commit|Close|SCD")
          || user.settings().flag("IDENTITY_INSERT");
    }
    try {
      String sql = SqlText.shown(plan, user.expression("QUERY"));
      String bare = new SelectList(sql).bare();
      // A value that Java puts into a query cannot change the session, but a statement can.
      String known = user.kind().equals("Input") ? bare.replace("${java}", "") : bare;
      return !ONE_OFF.matcher(bare).matches()
          || SESSION_STATE.matcher(known).find()
          // SQL Server's temporary table may be quoted, and MySQL's quotes may be escaped.
          || Stream.of("[#", "\"#", "\\'").anyMatch(sql::contains);
    } catch (CannotConvert notJava) {
      return true;
    }
  }

  private boolean contextChangesLater(Node connection, List<String> context) {
    Set<String> earlier = order.before(connection);
    return plan.graph().nodes().stream()
        .filter(node -> !earlier.contains(node.name()))
        .anyMatch(node -> changesContext(node, context));
  }

  /** Whether the component may give one of these context variables a value. */
  static boolean changesContext(Node node, List<String> context) {
    return !context.isEmpty()
        && (node.type().equals("tContextLoad")
            || node.expressions()
                .anyMatch(code ->
                    JobScope.assignsContext(code) && context.stream().anyMatch(code::contains)));
  }
}
