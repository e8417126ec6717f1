package dev.etl2hop.talend.component.database;

import dev.etl2hop.hop.database.DatabaseType;
import dev.etl2hop.talend.model.Settings;

/**
 * How a component reaches its database, where that depends on its settings as well as its vendor.
 *
 * @param url in the notation of {@link Vendor}
 */
record JdbcAddress(DatabaseType type, String driver, String url) {
  static JdbcAddress of(DatabaseNode database) {
    Vendor vendor = database.vendor();
    Settings settings = database.settings();
    if (vendor == Vendor.SQL_SERVER && settings.text("DRIVER").equals("MSSQL_PROP")) {
      return new JdbcAddress(
          DatabaseType.SQL_SERVER,
          DatabaseType.SQL_SERVER.driver(),
          "jdbc:sqlserver://{HOST}[:{PORT}][;databaseName={DBNAME}]"
              + (settings.flag("ACTIVE_DIR_AUTH") ? ";authentication=ActiveDirectoryPassword" : "")
              + "[;{PROPERTIES}]");
    }
    String url =
        switch (vendor) {
          case ORACLE -> oracle(settings.text("CONNECTION_TYPE"));
          case HSQLDB -> hsqldb(settings) + "[;{PROPERTIES}]";
          case BIGQUERY ->
              vendor.url() + (settings.flag("USE_LEGACY_SQL") ? ";QueryDialect=BIG_QUERY" : "");
          default -> vendor.url();
        };
    String driver = vendor.driver().isEmpty() ? "{DRIVER_CLASS}" : vendor.driver();
    return new JdbcAddress(vendor.type(), driver, url);
  }

  private static String oracle(String connectionType) {
    return switch (connectionType) {
      case "ORACLE_RAC" -> "{RAC_URL}";
      case "ORACLE_WALLET" -> "{JDBC_URL}";
      case "ORACLE_OCI" -> "jdbc:oracle:oci8:@{LOCAL_SERVICE_NAME}";
      case "ORACLE_SERVICE_NAME" -> "jdbc:oracle:thin:@//{HOST}:{PORT}/{DBNAME}";
      default -> Vendor.ORACLE.url();
    };
  }

  private static String hsqldb(Settings settings) {
    String secure = settings.flag("TLS") ? "s" : "";
    return switch (settings.text("RUNNING_MODE")) {
      case "HSQLDB_IN_MEMORY" -> "jdbc:hsqldb:mem:{DBNAME}";
      case "HSQLDB_INPROGRESS_PERSISTENT" -> "jdbc:hsqldb:file:{DBPATH}/{DBNAME};shutdown=true";
      case "HSQLDB_WEBSERVER" -> "jdbc:hsqldb:http" + secure + "://{HOST}:{PORT}/{DATABASE_ALIAS}";
      default -> "jdbc:hsqldb:hsql" + secure + "://{HOST}:{PORT}/{DATABASE_ALIAS}";
    };
  }
}
