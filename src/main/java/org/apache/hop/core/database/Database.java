package org.apache.hop.core.database;

import java.sql.Connection;
import org.apache.hop.core.exception.HopException;
import org.apache.hop.core.logging.ILoggingObject;
import org.apache.hop.core.variables.IVariables;

public class Database {
  public Database(ILoggingObject parent, IVariables variables, DatabaseMeta meta) {}

  public native void normalConnect(String partition) throws HopException;

  public native Connection getConnection();

  public native void closeConnectionOnly() throws HopException;
}
