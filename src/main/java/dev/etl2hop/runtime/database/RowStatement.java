package dev.etl2hop.runtime.database;

import java.lang.reflect.Field;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Types;
import java.util.Date;
import java.util.GregorianCalendar;

/** A prepared statement whose parameters are columns of a row. */
public final class RowStatement {
  public final PreparedStatement statement;

  private final String[] columns;
  private final int[] types;
  private final boolean hasZeroDates;
  private final long firstDate = new GregorianCalendar(1, 0, 1).getTimeInMillis();
  private final long endOfDates = new GregorianCalendar(10000, 0, 1).getTimeInMillis();
  private Field[] fields;

  /**
   * Prepares the statement.
   *
   * @param columns the column for each parameter, with blanks between them. One with a question
   *     mark before it gives 1 for a null and else 0; one with a star is dynamic
   */
  public RowStatement(DatabaseSession session, String sql, String columns) throws SQLException {
    statement = session.prepare(sql);
    this.columns = columns.isEmpty() ? new String[0] : columns.split(" ", -1);
    types = new int[this.columns.length];
    hasZeroDates =
        session.connection.getMetaData().getDatabaseProductName().matches("MySQL|MariaDB");
  }

  public void bind(Object row) throws Exception {
    if (fields == null) {
      findFields(row.getClass());
    }
    int index = 1;
    for (int i = 0; i < fields.length; i++) {
      Object value = fields[i].get(row);
      if (types[i] == Types.NULL) {
        statement.setInt(index++, value == null ? 1 : 0);
      } else if (types[i] == Types.STRUCT) {
        for (Object each : ((java.util.Map<?, ?>) value).values()) {
          statement.setObject(index++, each);
        }
      } else if (hasZeroDates && types[i] == Types.TIMESTAMP && isOutOfRange((Date) value)) {
        statement.setString(index++, "0000-00-00 00:00:00");
      } else {
        SqlValues.bind(statement, index++, types[i], value);
      }
    }
  }

  private boolean isOutOfRange(Date date) {
    return date != null && (date.getTime() < firstDate || date.getTime() >= endOfDates);
  }

  private void findFields(Class<?> type) throws NoSuchFieldException {
    fields = new Field[columns.length];
    for (int i = 0; i < columns.length; i++) {
      boolean nullTest = columns[i].startsWith("?");
      boolean dynamic = columns[i].startsWith("*");
      fields[i] = type.getField(columns[i].substring(nullTest || dynamic ? 1 : 0));
      fields[i].setAccessible(true);
      types[i] =
          nullTest ? Types.NULL : dynamic ? Types.STRUCT : SqlValues.typeOf(fields[i].getType());
    }
  }

  /** Gives the number of rows that the statement changed. */
  public int execute(Object row) throws Exception {
    bind(row);
    return statement.executeUpdate();
  }

  /** For a query that counts: whether the count is above zero. */
  public boolean finds(Object row) throws Exception {
    bind(row);
    ResultSet result = statement.executeQuery();
    try {
      return result.next() && result.getLong(1) > 0;
    } finally {
      result.close();
    }
  }
}
