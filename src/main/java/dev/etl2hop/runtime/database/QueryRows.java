package dev.etl2hop.runtime.database;

import java.math.BigDecimal;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Timestamp;
import java.util.Calendar;
import java.util.Date;
import java.util.List;

/** A query's result, read by position. A column that the query lacks is null, or zero. */
public final class QueryRows {
  private final ResultSet result;
  private final int width;
  private boolean required;

  public QueryRows(ResultSet result) throws SQLException {
    this.result = result;
    width = result.getMetaData().getColumnCount();
  }

  public boolean next() throws SQLException {
    return result.next();
  }

  public int width() {
    return width;
  }

  /** The value of a dynamic column, which leaves so many columns at the end to others. */
  public Object readDynamic(int first, int following) throws SQLException {
    return DynamicColumns.read(result, first, width - following);
  }

  private boolean has(int column) {
    return column <= width;
  }

  /** Makes a null in the value that is read next a failure, as it is for a primitive column. */
  public QueryRows notNull() {
    required = true;
    return this;
  }

  private boolean wasNull(int column) throws SQLException {
    boolean primitive = required;
    required = false;
    if (!has(column)) {
      return !primitive;
    } else if (primitive && result.wasNull()) {
      throw new RuntimeException("Null value in non-Nullable column");
    }
    return result.wasNull();
  }

  /**
   * A value as a row of Hop's holds it.
   *
   * @param type a Java type, or Timestamp or MysqlDate for those ways of reading a Date
   */
  public Object read(int column, String type) throws SQLException {
    required = Character.isLowerCase(type.charAt(0)) && !type.equals("byte[]");
    switch (type) {
      case "String":
        return readString(column);
      case "char":
      case "Character":
        Character letter = readCharacter(column, false);
        return letter == null ? null : letter.toString();
      case "boolean":
      case "Boolean":
        return readBoolean(column);
      case "byte":
      case "Byte":
        return whole(readByte(column));
      case "short":
      case "Short":
        return whole(readShort(column));
      case "int":
      case "Integer":
        return whole(readInteger(column));
      case "long":
      case "Long":
        return readLong(column);
      case "float":
      case "Float":
        Float number = readFloat(column);
        return number == null ? null : Double.valueOf(number.doubleValue());
      case "double":
      case "Double":
        return readDouble(column);
      case "BigDecimal":
        return readBigDecimal(column);
      case "Date":
        return readDate(column);
      case "Timestamp":
        return readTimestamp(column);
      case "MysqlDate":
        return readMysqlDate(column);
      case "byte[]":
        return readBytes(column);
      case "List":
        return readList(column);
      default:
        return readObject(column);
    }
  }

  private static Long whole(Number value) {
    return value == null ? null : Long.valueOf(value.longValue());
  }

  public String readString(int column) throws SQLException {
    return has(column) ? result.getString(column) : null;
  }

  public String readTrimmed(int column) throws SQLException {
    String text = readString(column);
    return text == null ? null : text.trim();
  }

  public Character readCharacter(int column, boolean trim) throws SQLException {
    String text = trim ? readTrimmed(column) : readString(column);
    if (wasNull(column)) {
      return null;
    }
    return Character.valueOf(text == null ? ' ' : text.isEmpty() ? '\0' : text.charAt(0));
  }

  public Boolean readBoolean(int column) throws SQLException {
    boolean value = has(column) && result.getBoolean(column);
    return wasNull(column) ? null : Boolean.valueOf(value);
  }

  public Byte readByte(int column) throws SQLException {
    byte value = has(column) ? result.getByte(column) : (byte) 0;
    return wasNull(column) ? null : Byte.valueOf(value);
  }

  public Short readShort(int column) throws SQLException {
    short value = has(column) ? result.getShort(column) : (short) 0;
    return wasNull(column) ? null : Short.valueOf(value);
  }

  public Integer readInteger(int column) throws SQLException {
    int value = has(column) ? result.getInt(column) : 0;
    return wasNull(column) ? null : Integer.valueOf(value);
  }

  public Long readLong(int column) throws SQLException {
    long value = has(column) ? result.getLong(column) : 0L;
    return wasNull(column) ? null : Long.valueOf(value);
  }

  public Float readFloat(int column) throws SQLException {
    float value = has(column) ? result.getFloat(column) : 0f;
    return wasNull(column) ? null : Float.valueOf(value);
  }

  public Double readDouble(int column) throws SQLException {
    double value = has(column) ? result.getDouble(column) : 0d;
    return wasNull(column) ? null : Double.valueOf(value);
  }

  public BigDecimal readBigDecimal(int column) throws SQLException {
    return has(column) ? result.getBigDecimal(column) : null;
  }

  public byte[] readBytes(int column) throws SQLException {
    return has(column) ? result.getBytes(column) : null;
  }

  public Object readObject(int column) throws SQLException {
    return has(column) ? result.getObject(column) : null;
  }

  public List<?> readList(int column) throws SQLException {
    return (List<?>) readObject(column);
  }

  /** A plain Date, so to the millisecond. */
  public Date readDate(int column) throws SQLException {
    return SqlValues.plain(readTimestamp(column));
  }

  public Timestamp readTimestamp(int column) throws SQLException {
    return has(column) ? result.getTimestamp(column) : null;
  }

  /** MySQL's zero date, which its driver refuses to read, is a day before the year 0. */
  public Date readMysqlDate(int column) throws SQLException {
    try {
      return readTimestamp(column);
    } catch (SQLException refusal) {
      String text = result.getString(column);
      if (text == null || !text.startsWith("0000-00-00")) {
        throw refusal;
      }
      Calendar calendar = Calendar.getInstance();
      calendar.clear();
      calendar.set(0, 0, 0, 0, 0, 0);
      return calendar.getTime();
    }
  }
}
