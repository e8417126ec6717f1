package dev.etl2hop.runtime.flow;

import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.List;
import org.apache.hop.core.row.IRowMeta;

/** Moves values between Hop's rows and a class that has one public field for each column. */
public final class RowClass {
  private static final int SAME = 0;
  private static final int INT = 1;
  private static final int SHORT = 2;
  private static final int BYTE = 3;
  private static final int FLOAT = 4;
  private static final int CHAR = 5;

  private final IRowMeta layout;
  private final Constructor<?> constructor;
  private final FieldMoves setter;
  private final FieldMoves getter;
  private final int[] kinds;
  private final boolean lazy;

  /**
   * Fields are matched by name. Those that the class lacks are passed over, as are its transient
   * ones that the rows lack.
   */
  public RowClass(Class<?> type, IRowMeta layout) throws Exception {
    this.layout = layout;
    constructor = type.getConstructor(new Class<?>[0]);
    Field[] fields = new Field[layout.size()];
    kinds = new int[layout.size()];
    List<String> names = Arrays.asList(layout.getFieldNames());
    boolean anyLazy = false;
    for (Field field : type.getFields()) {
      int index = names.indexOf(field.getName());
      if (index < 0 && Modifier.isTransient(field.getModifiers())) {
        continue;
      }
      for (int number = 2; index < 0 && number < 10; number++) {
        // Hop ignores case in names, so "ID" beside "id" is numbered.
        index = names.indexOf(field.getName() + "_" + number);
      }
      index = index < 0 ? layout.indexOfValue(field.getName()) : index;
      if (index < 0) {
        throw new IllegalStateException("The rows have no field " + field.getName());
      }
      field.setAccessible(true);
      fields[index] = field;
      kinds[index] = kindOf(field.getType());
      anyLazy |= !layout.getValueMeta(index).isStorageNormal();
    }
    lazy = anyLazy;
    setter = new FieldMoves(type, fields, true);
    getter = new FieldMoves(type, fields, false);
  }

  private static int kindOf(Class<?> type) {
    if (type == int.class || type == Integer.class) {
      return INT;
    } else if (type == short.class || type == Short.class) {
      return SHORT;
    } else if (type == byte.class || type == Byte.class) {
      return BYTE;
    } else if (type == float.class || type == Float.class) {
      return FLOAT;
    }
    return type == char.class || type == Character.class ? CHAR : SAME;
  }

  public Object read(Object[] row) throws Exception {
    Object[] values = new Object[kinds.length];
    for (int i = 0; i < values.length; i++) {
      Object value = lazy ? layout.getValueMeta(i).convertToNormalStorageType(row[i]) : row[i];
      values[i] = value == null || kinds[i] == SAME ? value : narrow(kinds[i], value);
    }
    Object target = constructor.newInstance(new Object[0]);
    setter.move(target, values);
    return target;
  }

  public Object[] write(Object source) throws Exception {
    Object[] row = new Object[kinds.length];
    getter.move(source, row);
    for (int i = 0; i < row.length; i++) {
      if (row[i] != null && kinds[i] != SAME) {
        row[i] = widen(kinds[i], row[i]);
      }
    }
    return row;
  }

  private static Object narrow(int kind, Object value) {
    switch (kind) {
      case INT:
        return Integer.valueOf(((Number) value).intValue());
      case SHORT:
        return Short.valueOf(((Number) value).shortValue());
      case BYTE:
        return Byte.valueOf(((Number) value).byteValue());
      case FLOAT:
        return Float.valueOf(((Number) value).floatValue());
      default:
        return Character.valueOf(((String) value).charAt(0));
    }
  }

  private static Object widen(int kind, Object value) {
    switch (kind) {
      case FLOAT:
        return Double.valueOf(((Number) value).doubleValue());
      case CHAR:
        return value.toString();
      default:
        return Long.valueOf(((Number) value).longValue());
    }
  }
}
