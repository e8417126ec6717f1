package dev.etl2hop.runtime.database;

import dev.etl2hop.runtime.flow.RowKey;
import java.lang.reflect.Field;
import java.util.Date;
import java.util.HashMap;
import java.util.Map;

/**
 * A slowly changing dimension. Its rows are objects with a field for each column; lists of columns
 * have blanks between their names.
 */
public final class Dimension {
  public RowStatement insert;
  public int inserted;
  public int updated;

  private final Class<?> type;
  private final SqlErrors errors;
  private final Field[] keys;
  private final Map<RowKey, Object> current = new HashMap<RowKey, Object>();
  private Field[] overwritten = new Field[0];
  private Field[] versioned = new Field[0];
  private Field[] latest = new Field[0];
  private Field[] previous = new Field[0];
  private Field[] version = new Field[0];
  private RowStatement overwrite;
  private RowStatement retire;
  private RowStatement shift;

  public Dimension(Class<?> type, SqlErrors errors, String sourceKeys) throws Exception {
    this.type = type;
    this.errors = errors;
    keys = fields(sourceKeys);
  }

  /** Type 1: a change is written over the old value. */
  public void overwrites(String columns, RowStatement statement) throws Exception {
    overwritten = fields(columns);
    overwrite = statement;
  }

  /** Type 2: a change retires the row and adds one. The version's field is an Integer, or none. */
  public void keepsHistory(String columns, String versionField, RowStatement statement)
      throws Exception {
    versioned = fields(columns);
    version = fields(versionField);
    retire = statement;
  }

  /** Type 3: a change moves the old value to a column of its own. */
  public void keepsPrevious(String columns, String previousColumns, RowStatement statement)
      throws Exception {
    latest = fields(columns);
    previous = fields(previousColumns);
    shift = statement;
  }

  /** Takes a current row of the table. */
  public void remember(Object row) throws Exception {
    current.put(valuesOf(keys, row), row);
  }

  public boolean isEmpty() {
    return current.isEmpty();
  }

  /** Whether writing the row will insert one, which needs a surrogate key. */
  public boolean inserts(Object row) throws Exception {
    Object old = current.get(valuesOf(keys, row));
    return old == null || differs(versioned, old, row);
  }

  /** False when the database refused a statement. As in Talend, the row then counts as current. */
  public boolean write(Object row) throws Exception {
    Object old = current.get(valuesOf(keys, row));
    boolean inserts = inserts(row);
    for (Field number : version) {
      Integer last = old == null ? null : (Integer) number.get(old);
      number.set(row, Integer.valueOf((last == null ? 0 : last.intValue()) + (inserts ? 1 : 0)));
    }
    boolean accepted = true;
    try {
      if (old == null) {
        inserted += insert.execute(row);
      } else {
        change(old, row);
      }
    } catch (Exception cause) {
      errors.handle(cause);
      accepted = false;
    }
    // Talend keeps the previous values that it read at the start.
    for (Field field : previous) {
      field.set(row, old == null ? null : field.get(old));
    }
    remember(row);
    return accepted;
  }

  private void change(Object old, Object row) throws Exception {
    if (differs(overwritten, old, row)) {
      updated += overwrite.execute(row);
    }
    if (differs(versioned, old, row)) {
      updated += retire.execute(row);
      inserted += insert.execute(row);
    }
    if (differs(latest, old, row)) {
      for (int i = 0; i < latest.length; i++) {
        boolean changed = differs(new Field[] {latest[i]}, old, row);
        previous[i].set(row, (changed ? latest[i] : previous[i]).get(old));
      }
      updated += shift.execute(row);
    }
  }

  private static boolean differs(Field[] fields, Object old, Object row) throws Exception {
    return !valuesOf(fields, old).equals(valuesOf(fields, row));
  }

  private static RowKey valuesOf(Field[] fields, Object row) throws Exception {
    Object[] values = new Object[fields.length];
    for (int i = 0; i < values.length; i++) {
      Object value = fields[i].get(row);
      values[i] = value instanceof Date ? (Object) Long.valueOf(((Date) value).getTime()) : value;
    }
    return new RowKey(values);
  }

  private Field[] fields(String columns) throws NoSuchFieldException {
    String[] names = columns.isEmpty() ? new String[0] : columns.split(" ", -1);
    Field[] fields = new Field[names.length];
    for (int i = 0; i < names.length; i++) {
      fields[i] = type.getField(names[i]);
      fields[i].setAccessible(true);
    }
    return fields;
  }
}
