package dev.etl2hop.talend.component.database;

import dev.etl2hop.hop.java.Code;
import dev.etl2hop.report.FindingKind;
import dev.etl2hop.talend.component.Conversion;
import dev.etl2hop.talend.component.task.Task;
import dev.etl2hop.talend.java.JavaExpression;
import dev.etl2hop.talend.model.Column;
import dev.etl2hop.talend.model.Node;
import dev.etl2hop.talend.model.Schema;
import dev.etl2hop.talend.model.Settings;
import java.util.List;

/** tHiveCreateTable, and the tHDFSConnection that Hive jobs have for its Kerberos login. */
final class HiveTable {
  static final FindingKind NO_HADOOP_LOGIN =
      FindingKind.partial(
          "hadoop-login",
          "It reaches no server, so it is left out, and with it the Kerberos login and Hadoop settings that it gave the whole job.",
          "Log in with kinit before the job, and put what Hive needs into the connection's URL.");

  private final Node node;
  private final DatabaseNode database;
  private final Settings settings;
  private final SqlJava sql = new SqlJava();

  private HiveTable(Conversion conversion) {
    node = conversion.node();
    database = DatabaseNode.of(conversion);
    settings = database.settings();
  }

  static void create(Conversion conversion) {
    Task.refuse(conversion.settings().flag("S3_LOCATION"), "a location on S3");
    Task.refuse(conversion.settings().text("STORAGE_FORMAT").equals("AVRO"), "Avro");
    SqlRow.run(conversion, JavaExpression.of(new HiveTable(conversion).statement().java()));
  }

  static void hadoopSettings(Conversion conversion) {
    conversion.outcome().add(NO_HADOOP_LOGIN.with());
    if (conversion.standsAlone()) {
      conversion.hop().action("", "DUMMY");
    } else {
      new Task(conversion).finish();
    }
  }

  private SqlJava statement() {
    sql.text(settings.flag("CREATE_EXTERNAL") ? "CREATE EXTERNAL TABLE " : "CREATE TABLE ")
        .text(settings.text("TABLEACTION").equals("CREATE_IF_NOT_EXIST") ? "IF NOT EXISTS " : "")
        .value(database.expression("TABLE"));
    if (settings.flag("LIKE_TABLE")) {
      sql.text(" LIKE ").value(database.expression("LIKE_TABLE_NAME"));
      optional("SET_FILE_LOCATION", "LOCATION", "FILE_LOCATION");
      return sql;
    }
    if (!settings.flag("AS_SELECT")) {
      columns("", node.schema());
    }
    if (database.states("TABLE_COMMENT")) {
      quoted("COMMENT", "TABLE_COMMENT");
    }
    node.schema("PARTITION")
        .filter(schema -> settings.flag("SET_PARTITIONS") && !schema.columns().isEmpty())
        .ifPresent(schema -> columns(" PARTITIONED BY", schema));
    if (settings.flag("SET_CLUSTERED_BY_AND_SKEWED_BY")) {
      sql.text(" ").value(database.expression("CLUSTERED_BY_AND_SKEWED_BY"));
    }
    storage();
    optional("SET_FILE_LOCATION", "LOCATION", "FILE_LOCATION");
    properties("TBLPROPERTIES", "TABLE_PROPERTIES");
    return settings.flag("AS_SELECT") ? sql.text(" AS ").value(database.expression("SELECT")) : sql;
  }

  private void storage() {
    String format = settings.text("STORAGE_FORMAT", "TEXTFILE");
    if (format.equals("STORAGE")) {
      quoted("STORED BY", "STORAGE_CLASS");
      properties("WITH SERDEPROPERTIES", "SERDE_PROPERTIES");
      return;
    }
    if (settings.flag("SET_ROW_FORMAT")) {
      sql.text(" ROW FORMAT DELIMITED");
      if (settings.flag("SET_FIELD_TERMINATED_BY")) {
        quoted("FIELDS TERMINATED BY", "FIELD_TERMINATED_BY");
        optional("SET_FIELD_ESCAPE_BY", "ESCAPED BY", "FIELD_ESCAPE_BY");
      }
      optional(
          "SET_COLLECTION_ITEM_TERMINATED_BY",
          "COLLECTION ITEMS TERMINATED BY",
          "COLLECTION_ITEM_TERMINATED_BY");
      optional("SET_MAP_KEY_TERMINATED_BY", "MAP KEYS TERMINATED BY", "MAP_KEY_TERMINATED_BY");
      optional("SET_LINES_TERMINATED_BY", "LINES TERMINATED BY", "LINES_TERMINATED_BY");
    } else if (settings.flag("SET_SERDE_ROW_FORMAT")) {
      quoted("ROW FORMAT SERDE", "SERDE_NAME");
      properties("WITH SERDEPROPERTIES", "SERDE_PROPERTIES");
    }
    if (format.equals("INPUTFORMAT_AND_OUTPUTFORMAT")) {
      quoted("STORED AS INPUTFORMAT", "INPUTFORMAT_CLASS");
      quoted("OUTPUTFORMAT", "OUTPUTFORMAT_CLASS");
    } else {
      sql.text(" STORED AS " + format);
    }
  }

  private void columns(String clause, Schema schema) {
    sql.text(clause + " (")
        .join(", ", schema.columns().stream().map(column -> definition(schema, column)).toList())
        .text(")");
  }

  private SqlJava definition(Schema schema, Column column) {
    SqlJava definition =
        new SqlJava()
            .text(column.databaseName() + " ")
            .text(ColumnDefinition.type(Vendor.HIVE, column).replace("VARCHAR2", "VARCHAR"));
    String comment = node.commentOf(schema, column).strip();
    if (!comment.matches("|\"\"")) {
      boolean isJava = comment.startsWith("\"") || comment.endsWith("\"");
      definition
          .text(" COMMENT '")
          .value(JavaExpression.of(isJava ? comment : Code.literal(comment)))
          .text("'");
    }
    return definition;
  }

  private void optional(String option, String clause, String setting) {
    if (settings.flag(option)) {
      quoted(clause, setting);
    }
  }

  private void quoted(String clause, String setting) {
    sql.text(" " + clause + " '").value(database.expression(setting)).text("'");
  }

  private void properties(String clause, String table) {
    List<SqlJava> pairs =
        settings.table(table).stream()
            .map(row ->
                new SqlJava()
                    .text("'")
                    .value(JavaExpression.of(row.text("PROPERTY")))
                    .text("' = '")
                    .value(JavaExpression.of(row.text("VALUE")))
                    .text("'"))
            .toList();
    if (!pairs.isEmpty()) {
      sql.text(" " + clause + " (").join(", ", pairs).text(")");
    }
  }
}
