package org.apache.hop.core.database;

import java.sql.Connection;
import java.sql.ResultSet;
import org.apache.hop.core.exception.HopDatabaseException;
import org.apache.hop.core.exception.HopException;
import org.apache.hop.core.logging.ILoggingObject;
import org.apache.hop.core.row.IRowMeta;
import org.apache.hop.core.variables.IVariables;

public class Database {
  public Database(ILoggingObject parent, IVariables variables, DatabaseMeta meta) {}

  public native void normalConnect(String partition) throws HopException;

  public native Connection getConnection();

  public native DatabaseMeta getDatabaseMeta();

  public native void setCommit(int rows);

  public native ResultSet openQuery(
      String sql, IRowMeta layout, Object[] parameters, int direction, boolean lazy)
      throws HopDatabaseException;

  public native IRowMeta getReturnRowMeta();

  public native Object[] getRow(ResultSet result, boolean lazy) throws HopDatabaseException;

  public native void cancelQuery() throws HopDatabaseException;

  public native void closeQuery(ResultSet result) throws HopDatabaseException;

  public native void disconnect();

  public native void closeConnectionOnly() throws HopException;
}
