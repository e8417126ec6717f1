package dev.etl2hop.talend.component.database;

import static dev.etl2hop.hop.model.Tag.tag;

import dev.etl2hop.hop.model.Field;
import dev.etl2hop.hop.model.Tag;
import dev.etl2hop.report.CannotConvert;
import dev.etl2hop.report.FindingKind;
import dev.etl2hop.talend.component.Conversion;
import dev.etl2hop.talend.component.Fragment;
import dev.etl2hop.talend.java.JavaExpression;
import dev.etl2hop.talend.model.Column;
import dev.etl2hop.talend.model.Link;
import dev.etl2hop.talend.model.Schema;
import dev.etl2hop.talend.plan.JobPlan;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * An Input component as Table Input and Select Values. Talend reads by position and with the
 * schema's types, and Hop by name and with the table's, so this needs the names to be certain and
 * the schema to describe the table.
 */
final class NativeQuery {
  static final FindingKind TABLE_TYPES =
      FindingKind.note(
          "table-types",
          "Table Input reads the columns with their types in the database, which the schema states.");

  private static final Pattern OUTER_JOIN =
      Pattern.compile("(?i)\\b(left|right|full|outer|rollup|cube)\\b|\\(\\+\\)");

  private static final String BLANK_ENDS = "^[\\x00-\\x20]++|(?<![\\x00-\\x20])[\\x00-\\x20]++\\z";

  private NativeQuery() {}

  /** False when only a class gives Talend's result. */
  static boolean add(
      Conversion conversion, DatabaseNode database, ConnectionUse access, JavaExpression query) {
    Optional<ConnectionSettings> connection = access.forHop();
    Schema schema = conversion.schema();
    String sql = SqlText.shown(conversion.plan(), query);
    List<String> names = SelectList.namesIn(sql).orElse(List.of());
    Vendor vendor = database.vendor();
    // Other drivers give Hop a column's name where the query has an alias, or have no fixed types.
    boolean labelled =
        vendor.isMysql()
            || vendor.isPostgresql()
            || vendor == Vendor.SQL_SERVER
            || vendor == Vendor.ORACLE
            || vendor == Vendor.SNOWFLAKE;
    if (connection.isEmpty()
        || !labelled
        || !conversion.keepsLayout()
        || !conversion.plan().graph().from(conversion.node(), Link.Kind.ITERATE).isEmpty()
        || schema.columns().isEmpty()
        || names.size() < schema.columns().size()
        // Hop asks the database for the fields before a settings class has run.
        || !SqlText.isPlain(conversion.plan(), query)
        || Stream.of("USE_CURSOR", "ENABLE_STREAM", "USE_PREPAREDSTATEMENT", "SET_QUERY_TIMEOUT")
            .anyMatch(database.settings()::flag)
        || schema.columns().stream().anyMatch(column -> !readsAlike(vendor, column))
        || losesPrimitives(sql, schema)) {
      return false;
    }
    List<Field> fields = schema.fields();
    List<Tag> selection = new ArrayList<>();
    for (int index = 0; index < fields.size(); index++) {
      // A stated length would pad a number that is read as text.
      selection.add(
          tag(
              "field",
              tag("name", names.get(index)),
              tag("rename", fields.get(index).name()),
              tag("length", -1),
              tag("precision", -1)));
    }
    fields.forEach(
        field ->
            selection.add(
                tag(
                    "meta",
                    tag("name", field.name()),
                    tag("rename", field.name()),
                    tag("type", field.type().code()))));
    Fragment hop = conversion.hop();
    hop.then(
        "query",
        "TableInput",
        List.of(),
        tag("connection", connection.get().name()),
        tag("sql", conversion.text().ofExpression("QUERY", query)));
    hop.then("", "SelectValues", fields, tag("fields", selection));
    // Hop's own trimming takes other characters than Java's.
    List<Tag> trimmed =
        schema.columns().stream()
            .filter(column -> QueryInput.trims(database, column))
            .map(
                column ->
                    tag(
                        "field",
                        tag("in_stream_name", schema.fieldName(column)),
                        tag("use_regex", true),
                        tag("replace_string", BLANK_ENDS),
                        tag("set_empty_string", true)))
            .toList();
    if (!trimmed.isEmpty()) {
      hop.then("trim", "ReplaceString", fields, tag("fields", trimmed));
    }
    conversion.outcome().add(TABLE_TYPES.with());
    conversion.outcome().needsEmptyStrings();
    return true;
  }

  /** Whether the query only fetches columns, and can put no null into a primitive. */
  static boolean cannotFailOnARow(JobPlan plan, DatabaseNode input) {
    try {
      String sql = SqlText.shown(plan, input.expression("QUERY"));
      return SelectList.namesIn(sql).isPresent() && !losesPrimitives(sql, input.node().schema());
    } catch (CannotConvert notJava) {
      return false;
    }
  }

  private static boolean losesPrimitives(String sql, Schema schema) {
    return OUTER_JOIN.matcher(sql).find()
        && schema.columns().stream().anyMatch(Column::isPrimitive);
  }

  /**
   * Hop reads a short decimal as a double, which loses its scale. Talend cuts a date to
   * milliseconds, or mends MySQL's zero date, for all vendors but SQL Server.
   */
  private static boolean readsAlike(Vendor vendor, Column column) {
    String type = column.databaseType().toUpperCase(Locale.ROOT);
    return switch (column.type()) {
      // The Studio fills in VARCHAR by itself, but knows a length only from a table.
      case STRING ->
          type.matches("\\w*TEXT")
              || (column.length() > 0 && type.matches("(N|BP)?(VAR)?CHAR2?|NAME"));
      case BYTE, SHORT, INTEGER, LONG ->
          type.matches(
              "((TINY|SMALL|MEDIUM|BIG)?INT(EGER|[248])?|(BIG)?SERIAL)( IDENTITY| UNSIGNED)?");
      case DOUBLE ->
          type.matches("DOUBLE( PRECISION)?|FLOAT8")
              || (vendor == Vendor.SQL_SERVER && type.equals("FLOAT"));
      case BOOLEAN ->
          type.matches("BOOL(EAN)?") || (vendor == Vendor.SQL_SERVER && type.equals("BIT"));
      case DATE -> vendor == Vendor.SQL_SERVER && type.matches("(SMALL)?DATETIME2?|DATE");
      default -> false;
    };
  }
}
