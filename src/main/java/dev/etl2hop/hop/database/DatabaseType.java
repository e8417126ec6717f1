package dev.etl2hop.hop.database;

/** The kinds of connection that Hop has, and the JDBC driver that each one loads. */
public enum DatabaseType {
  ACCESS("MSACCESS", "MS Access", "net.ucanaccess.jdbc.UcanaccessDriver"),
  BIGQUERY("GOOGLEBIGQUERY", "Google BigQuery", "com.simba.googlebigquery.jdbc42.Driver"),
  DB2("DB2", "DB2", "com.ibm.db2.jcc.DB2Driver"),
  EXASOL("EXASOL4", "Exasol 4", "com.exasol.jdbc.EXADriver"),
  FIREBIRD("FIREBIRD", "Firebird SQL", "org.firebirdsql.jdbc.FBDriver"),
  GENERIC("GENERIC", "Generic database", ""),
  GREENPLUM("GREENPLUM", "Greenplum", "org.postgresql.Driver"),
  H2("H2", "H2", "org.h2.Driver"),
  HIVE("HIVE", "Apache Hive", "org.apache.hive.jdbc.HiveDriver"),
  HSQLDB("HYPERSONIC", "Hypersonic", "org.hsqldb.jdbcDriver"),
  INFORMIX("INFORMIX", "Informix", "com.informix.jdbc.IfxDriver"),
  INGRES("INGRES", "Ingres", "com.ingres.jdbc.IngresDriver"),
  INTERBASE("INTERBASE", "Borland Interbase", "interbase.interclient.Driver"),
  MARIADB("MARIADB", "MariaDB", "org.mariadb.jdbc.Driver"),
  MYSQL("MYSQL", "MySQL", "com.mysql.cj.jdbc.Driver"),
  NETEZZA("NETEZZA", "Netezza", "org.netezza.Driver"),
  ORACLE("ORACLE", "Oracle", "oracle.jdbc.driver.OracleDriver"),
  POSTGRESQL("POSTGRESQL", "PostgreSQL", "org.postgresql.Driver"),
  REDSHIFT("REDSHIFT", "Redshift", "com.amazon.redshift.jdbc42.Driver"),
  SNOWFLAKE("SNOWFLAKE", "Snowflake", "net.snowflake.client.jdbc.SnowflakeDriver"),
  SQL_SERVER(
      "MSSQLNATIVE", "MS SQL Server (Native)", "com.microsoft.sqlserver.jdbc.SQLServerDriver"),
  SQL_SERVER_JTDS("MSSQL", "MS SQL Server", "net.sourceforge.jtds.jdbc.Driver"),
  SQLITE("SQLITE", "SQLite", "org.sqlite.JDBC"),
  SYBASE("SYBASE", "Sybase", "net.sourceforge.jtds.jdbc.Driver"),
  TERADATA("TERADATA", "Teradata", "com.teradata.jdbc.TeraDriver"),
  VECTORWISE("VECTORWISE", "Ingres VectorWise", "com.ingres.jdbc.IngresDriver"),
  VERTICA("VERTICA5", "Vertica 5", "com.vertica.jdbc.Driver");

  private final String pluginId;
  private final String pluginName;
  private final String driver;

  DatabaseType(String pluginId, String pluginName, String driver) {
    this.pluginId = pluginId;
    this.pluginName = pluginName;
    this.driver = driver;
  }

  public String pluginId() {
    return pluginId;
  }

  public String pluginName() {
    return pluginName;
  }

  /** Empty for a generic connection, which names its own. */
  public String driver() {
    return driver;
  }
}
