package dev.etl2hop.talend.component.database;

import static dev.etl2hop.hop.model.Tag.each;
import static dev.etl2hop.hop.model.Tag.tag;

import dev.etl2hop.hop.java.Phase;
import dev.etl2hop.hop.model.ErrorHandling;
import dev.etl2hop.hop.model.Field;
import dev.etl2hop.hop.model.FieldType;
import dev.etl2hop.hop.model.RowHop;
import dev.etl2hop.hop.model.Transform;
import dev.etl2hop.hop.model.UniqueNames;
import dev.etl2hop.talend.component.Conversion;
import dev.etl2hop.talend.component.Fragment;
import dev.etl2hop.talend.component.TalendClass;
import dev.etl2hop.talend.model.Column;
import dev.etl2hop.talend.model.Link;
import dev.etl2hop.talend.model.Schema;
import dev.etl2hop.talend.model.Settings;
import dev.etl2hop.talend.plan.JobPlan;
import dev.etl2hop.talend.plan.RowFailures;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * An Output component as Table Output. That transform commits what it has even when another one
 * fails, where Talend loses the open transaction. So it stands alone only where nothing else in the
 * flow can fail on a row, and else behind a class that gives it whole transactions.
 */
final class NativeInsert {
  private NativeInsert() {}

  /** False when only a class gives Talend's result. */
  static boolean add(
      Conversion conversion,
      DatabaseNode database,
      ConnectionUse access,
      List<TargetColumn> columns) {
    Settings settings = database.settings();
    Optional<ConnectionSettings> connection = access.behindAClass().filter(_ -> access.isOwn());
    long commitEvery = access.commitEvery().wholeNumber().orElse(0L);
    long batchSize = TableOutput.batchSize(conversion, database).wholeNumber().orElse(1L);
    boolean batch = batchSize != 0;
    boolean die = settings.flag("DIE_ON_ERROR");
    Vendor vendor = database.vendor();
    // Hop skips the refused rows alone, or the batch where that is one statement. Talend loses the
    // transaction in PostgreSQL, and in MySQL its extended insert.
    boolean failsAlike =
        die
            || vendor == Vendor.SQL_SERVER
            || (vendor.isMysql() && !batch)
            || (vendor == Vendor.MYSQL && batchSize >= commitEvery);
    // Where a table action is part of the transaction, a failure undoes it too. Only the class
    // counts the rows that it truncates.
    boolean actsAlike =
        TableActions.of(database).equals("NONE")
            || (vendor.isMysql()
                && conversion.beginsAtOnce()
                && !(TableActions.of(database).equals("TRUNCATE")
                    && conversion.isRead("NB_LINE_DELETED")));
    if (connection.isEmpty()
        || commitEvery <= 0
        || !failsAlike
        || !actsAlike
        || conversion.followsAnEffect()
        || !(vendor.isMysql() || vendor == Vendor.POSTGRESQL || vendor == Vendor.SQL_SERVER)
        || !TableOutput.action(database).equals("INSERT")
        || !conversion.outputs().isEmpty()
        || !conversion.keepsLayout()
        || Stream.of("IDENTITY_INSERT", "USE_HINT_OPTIONS", "ON_DUPLICATE_KEY_UPDATE")
            .anyMatch(settings::flag)
        || columns.isEmpty()
        || !columns.stream()
            .allMatch(
                each -> each.column().filter(column -> writesAlike(vendor, column)).isPresent())) {
      return false;
    }
    boolean alone =
        conversion.mayBeNative()
            && conversion.plan().subjobOf(database.name()).nodes().stream()
                .allMatch(node ->
                    node.equals(conversion.node())
                        || !RowFailures.arePossible(conversion.plan().graph(), node));
    // Rows may wait for their commit only if Talend sends them no earlier.
    if (!alone
        && !(Math.max(1, batchSize) >= commitEvery
            && mayFollowAClass(conversion, database, connection.get()))) {
      return false;
    }
    // Hop leaves an empty schema out, and quotes by its own rules, which in SQL Server do no harm.
    boolean ownSchema = vendor == Vendor.SQL_SERVER;
    String schemaName = connection.get().schema();
    Optional<String> table =
        ownSchema
            ? TableActions.hopTable(conversion, database)
            : TableActions.hopName(conversion, database, connection.get());
    Optional<List<String>> before =
        table.flatMap(name -> TableActions.statements(database, name, columns));
    if (before.isEmpty()) {
      return false;
    }
    conversion.opensAtStart();
    TableActions.noteTable(conversion, database);
    TableActions.addActions(conversion, connection.get(), before.get());
    Schema schema = conversion.schema();
    List<Column> inserted =
        columns.stream()
            .filter(each -> each.uses().insertable())
            .flatMap(each -> each.column().stream())
            .toList();
    if (!alone) {
      addTransactions(conversion);
    }
    Fragment hop = conversion.hop();
    Transform output =
        hop.transform(
            "",
            "TableOutput",
            List.of(
                tag("connection", connection.get().name()),
                tag("schema", ownSchema ? schemaName : ""),
                tag("table", table.orElseThrow()),
                tag("commit", commitEvery),
                tag("use_batch", batch),
                each(
                    "fields",
                    inserted,
                    column ->
                        tag(
                            "field",
                            tag("column_name", TargetColumn.nameOf(database, column)),
                            tag("stream_name", schema.fieldName(column))))));
    hop.then(output.needing(inserted.stream().map(schema::fieldName).toList()), schema.fields());
    if (!die) {
      logRefusals(hop, output.name(), schema.fields());
    }
    conversion.outcome().needsEmptyStrings();
    return true;
  }

  /** Table Output reads its settings once, runs once, and keeps its errors to itself. */
  private static boolean mayFollowAClass(
      Conversion conversion, DatabaseNode database, ConnectionSettings connection) {
    JobPlan plan = conversion.plan();
    List<String> context =
        Stream.concat(
                connection.context(),
                SqlText.context(SqlText.parts(plan, database.expression("TABLE"))))
            .toList();
    return Stream.of("ERROR_MESSAGE", "QUERY").noneMatch(conversion::isRead)
        && plan.subjobOf(database.name()).nodes().stream()
            .noneMatch(node ->
                Transactions.changesContext(node, context)
                    || plan.graph().from(node).stream()
                        .anyMatch(link -> link.kind() == Link.Kind.TURN || link.kind().isError())
                    || node.mapper().stream()
                        .flatMap(mapper -> mapper.inputs().stream())
                        .anyMatch(input -> !input.load().isOnce()));
  }

  private static void addTransactions(Conversion conversion) {
    TalendClass java = conversion.java();
    java.fields().line("WholeTransactions wholeTransactions;");
    java.constructor().line("wholeTransactions = new WholeTransactions(this);");
    String row = java.input();
    java.in(Phase.ROW).line("wholeTransactions.add(%s);", row);
    java.in(Phase.END).line("wholeTransactions.finish();");
    java.after("NB_LINE", "wholeTransactions.lines");
    java.after("NB_LINE_INSERTED", "wholeTransactions.inserted()");
    Stream.of("UPDATED", "DELETED", "REJECTED").forEach(kind -> java.after("NB_LINE_" + kind, "0"));
    java.finish("transactions", conversion.schema().fields());
  }

  private static void logRefusals(Fragment hop, String output, List<Field> fields) {
    UniqueNames names = new UniqueNames();
    fields.forEach(field -> names.claim(field.name()));
    Field message = new Field(names.claim("errorMessage"), FieldType.STRING);
    List<Field> refused = Stream.concat(fields.stream(), Stream.of(message)).toList();
    Transform log =
        hop.transform(
            "refused rows",
            "WriteToLog",
            List.of(tag("fields", tag("field", tag("name", message.name())))));
    hop.behind(Optional.empty(), log, refused);
    hop.hop(new RowHop(output, log.name(), RowHop.Kind.ERROR, "", refused));
    hop.handleErrors(new ErrorHandling(output, message.name(), ""));
  }

  /** Hop writes a float as a double, and does not know MySQL's zero date. */
  private static boolean writesAlike(Vendor vendor, Column column) {
    return switch (column.type()) {
      case STRING, BOOLEAN, BYTE, SHORT, INTEGER, LONG, DOUBLE, BIG_DECIMAL -> true;
      case DATE -> !vendor.isMysql();
      default -> false;
    };
  }
}
