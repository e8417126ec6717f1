package dev.etl2hop.talend.component.database;

import com.google.common.base.Splitter;
import dev.etl2hop.talend.model.Node;
import dev.etl2hop.talend.model.Settings;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Gives the settings of every vendor's components, and of generic ones, the same names. */
final class SettingNames {
  /** Holds the name under which the component itself keeps its password. */
  static final String PASSWORD_SETTING = "#password";

  /** Each line has a name, and then the others that it goes by. */
  private static final List<List<String>> SYNONYMS =
      words(
          "HOST SERVER",
          "USER USERNAME userPassword.userId",
          "DBNAME db",
          "SCHEMA SCHEMA_DB DB_SCHEMA TABLESCHEMA schemaName DATASET",
          "PROPERTIES jdbcParameters",
          "URL jdbcUrl",
          "DRIVER_CLASS driverClass",
          "DRIVER MSSQL_DRIVER",
          "ACCOUNT account",
          "REGION regionID customRegionID",
          "WAREHOUSE warehouse",
          "ROLE role",
          "USE_SHARED_CONNECTION shareConnection",
          "SHARED_CONNECTION_NAME sharedConnectionName",
          "SPECIFY_DATASOURCE_ALIAS useDataSource",
          "CLOSE closeConnection",
          "QUERY sql query",
          "TABLE tableSelection.tablename table.tableName",
          "TABLE_ACTION TABLEACTION tableAction",
          "DATA_ACTION dataAction outputAction",
          "CLEAR_TABLE clearDataInTable",
          "DIE_ON_ERROR dieOnError",
          "COMMIT_EVERY commitEvery commitCount",
          "USE_BATCH_SIZE USE_BATCH BATCH_MODE useBatch",
          "BATCH_SIZE batchSize",
          "USE_FIELD_OPTIONS enableFieldOptions",
          "USE_CURSOR useCursor",
          "CURSOR_SIZE cursor",
          "TRIM_ALL_COLUMN trimStringOrCharColumns",
          "USE_PREPAREDSTATEMENT usePreparedStatement",
          "PROPAGATE_RECORD_SET propagateQueryResultSet",
          "RECORD_SET_COLUMN useColumn",
          "SP_NAME spName",
          "IS_FUNCTION isFunction",
          "RETURN returnResultIn",
          "CONVERT_COLUMN_TABLE_TO_UPPERCASE convertColumnsAndTableToUppercase");

  /** Each line has a table, its generic name, and then pairs of a column and its generic name. */
  private static final List<List<String>> TABLES =
      words(
          "TRIM_COLUMN trimTable SCHEMA_COLUMN columnName TRIM trim",
          "FIELD_OPTIONS fieldOptions SCHEMA_COLUMN schemaColumns UPDATE_KEY updateKey"
              + " DELETE_KEY deletionKey UPDATABLE updatable INSERTABLE insertable",
          "ADD_COLS additionalColumns NAME names SQL sqlExpressions POS positions"
              + " REFCOL referenceColumns",
          "SET_PREPAREDSTATEMENT_PARAMETERS preparedStatementTable PARAMETER_INDEX indexs"
              + " PARAMETER_INDEX indexes PARAMETER_TYPE types PARAMETER_VALUE values",
          "SP_ARGS spParameterTable COLUMN schemaColumns TYPE parameterTypes");

  private SettingNames() {}

  /**
   * The component's settings, with the common names added.
   *
   * @param listed the database that a component for several has chosen, or else empty
   */
  static Settings unify(Node node, Vendor vendor, String listed) {
    Settings raw = node.settings();
    Map<String, String> values = new LinkedHashMap<>(raw.values());
    raw.values()
        .forEach((name, value) ->
            values.putIfAbsent(StringUtils.removeStart(name, "connection."), value));
    for (List<String> names : SYNONYMS) {
      names.stream()
          .map(name -> values.getOrDefault(name, ""))
          .filter(value -> !value.isBlank() && !value.equals("\"\""))
          .findFirst()
          .ifPresent(value -> values.put(names.getFirst(), value));
    }
    Stream.of("PASS", "PASSWORD", "userPassword.password", "connection.userPassword.password")
        .filter(raw.values()::containsKey)
        .findFirst()
        .ifPresent(name -> values.put(PASSWORD_SETTING, name));
    String referenced = values.getOrDefault("referencedComponent.componentInstanceId", "");
    if (!referenced.isEmpty()
        && !values.getOrDefault("referencedComponent.referenceType", "").startsWith("THIS")) {
      values.put("USE_EXISTING_CONNECTION", "true");
      values.put("CONNECTION", referenced);
    }
    if (!listed.isEmpty()) {
      chooseListed(values, listed.toUpperCase(Locale.ROOT));
    }
    values.put("AUTO_COMMIT", String.valueOf(autoCommits(raw, vendor)));
    values.putIfAbsent("FILE", values.getOrDefault("DBNAME", ""));
    if (vendor == Vendor.TERADATA) {
      values.put("SCHEMA", values.getOrDefault("DBNAME", ""));
    } else if (vendor.isMysql() || vendor == Vendor.SQLITE || vendor == Vendor.ACCESS) {
      values.remove("SCHEMA");
    }
    return new Settings(values, tables(raw), raw.encrypted());
  }

  /** A component for several databases has some settings once for each. */
  private static void chooseListed(Map<String, String> values, String listed) {
    Map<String, String> chosen = new LinkedHashMap<>();
    chosen.put("CONNECTION", "CONNECTION_" + listed.replace("DBORACLE", "ORACLE"));
    chosen.put("FILE", "DBFILE_" + listed);
    chosen.put(
        "DBNAME", listed.matches("FIREBIRD|INTERBASE") ? "DBFILE_" + listed : "DBNAME_" + listed);
    if (listed.equals("HSQLDB")) {
      chosen.put("DBNAME", "DBNAME_HSQL");
      chosen.put("DBPATH", "DBPATH_HSQL");
    }
    chosen.forEach((name, source) -> {
      if (!values.getOrDefault(source, "").isBlank()) {
        values.put(name, values.get(source));
      }
    });
  }

  private static boolean autoCommits(Settings raw, Vendor vendor) {
    return switch (vendor) {
      case SNOWFLAKE -> raw.flag("autoCommit", true);
      case HIVE, BIGQUERY -> true;
      case JDBC ->
          raw.values().containsKey("useAutoCommit")
              ? !raw.flag("useAutoCommit") || raw.flag("autocommit")
              : !raw.flag("USE_TRANSACTION", true) || raw.flag("AUTO_COMMIT");
      case INFORMIX -> !raw.flag("USE_TRANSACTION", true) || raw.flag("AUTO_COMMIT");
      default -> raw.flag("AUTO_COMMIT");
    };
  }

  private static Map<String, List<Settings>> tables(Settings raw) {
    Map<String, List<Settings>> tables = new LinkedHashMap<>(raw.tables());
    for (List<String> words : TABLES) {
      tables.putIfAbsent(
          words.get(0), raw.table(words.get(1)).stream().map(row -> renamed(row, words)).toList());
    }
    return tables;
  }

  private static Settings renamed(Settings row, List<String> words) {
    Map<String, String> cells = new LinkedHashMap<>();
    for (int index = 2; index < words.size(); index += 2) {
      if (!row.text(words.get(index + 1)).isEmpty()) {
        cells.put(words.get(index), row.text(words.get(index + 1)));
      }
    }
    return new Settings(cells, Map.of());
  }

  private static List<List<String>> words(String... lines) {
    return Stream.of(lines).map(Splitter.on(' ')::splitToList).toList();
  }
}
