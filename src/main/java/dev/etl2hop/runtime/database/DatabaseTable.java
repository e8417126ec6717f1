package dev.etl2hop.runtime.database;

import java.sql.DatabaseMetaData;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Locale;

/** A table that a component writes, and the actions on it. */
public final class DatabaseTable {
  /** As it stands in a statement: with its schema, and quoted. */
  public final String name;

  private final DatabaseSession session;
  private final String schema;
  private final String table;
  private final String quotes;

  /** The quotes are the opening and the closing one, or none. */
  public DatabaseTable(DatabaseSession session, String schema, String table, String quotes) {
    this.session = session;
    this.schema = schema == null || schema.trim().isEmpty() ? "" : schema;
    this.table = table;
    this.quotes = quotes;
    name = (this.schema.isEmpty() ? "" : quoted(schema) + ".") + quoted(table);
  }

  private String quoted(String word) {
    return quotes.isEmpty() ? word : quotes.charAt(0) + word + quotes.charAt(1);
  }

  public void drop() throws SQLException {
    session.execute("DROP TABLE " + name);
  }

  public void clear() throws SQLException {
    session.execute("DELETE FROM " + name);
  }

  /** Gives the number of rows that the table had. */
  public int truncate(String options) throws SQLException {
    int rows = (int) session.number("SELECT COUNT(1) FROM " + name);
    String product = product();
    if (product.startsWith("db2") && !session.connection.getAutoCommit()) {
      // DB2 truncates only at the start of a transaction.
      session.connection.commit();
    }
    if (product.equals("sqlite")) {
      clear();
    } else {
      session.execute("TRUNCATE TABLE " + name + options);
    }
    return rows;
  }

  /** Whether the table is there, in its own schema or else the connection's current one. */
  public boolean exists() throws SQLException {
    String product = product();
    if (product.contains("postgres") || product.contains("redshift")) {
      // A failed query would end the transaction, and might find the table in another schema.
      return isListed(schema.isEmpty() ? session.connection.getSchema() : schema);
    }
    try {
      session.number("SELECT 1 FROM " + name + " WHERE 1 = 0");
      return true;
    } catch (SQLException absent) {
      return false;
    }
  }

  private boolean isListed(String owner) throws SQLException {
    DatabaseMetaData catalog = session.connection.getMetaData();
    boolean exact = !quotes.isEmpty() && !product().contains("redshift");
    ResultSet tables = catalog.getTables(null, null, null, null);
    try {
      while (tables.next()) {
        if (same(tables.getString("TABLE_NAME"), table, exact)
            && same(tables.getString("TABLE_SCHEM"), owner, exact)) {
          return true;
        }
      }
      return false;
    } finally {
      tables.close();
    }
  }

  private static boolean same(String listed, String wanted, boolean exact) {
    return listed != null && (exact ? listed.equals(wanted) : listed.equalsIgnoreCase(wanted));
  }

  private String product() throws SQLException {
    return session.connection.getMetaData().getDatabaseProductName().toLowerCase(Locale.ROOT);
  }
}
