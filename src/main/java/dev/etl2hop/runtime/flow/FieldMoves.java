package dev.etl2hop.runtime.flow;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.function.BiConsumer;
import org.codehaus.janino.ClassBodyEvaluator;

/**
 * Copies between an object's fields and an array. Reflection is slow, so after many rows the same
 * moves are compiled.
 */
public final class FieldMoves {
  private static final int MANY_ROWS = 20000;

  /** Java never optimises the method that more would need. */
  private static final int MOST_FIELDS = 200;

  private final Class<?> type;
  private final Field[] fields;
  private final boolean sets;
  private long rows;
  private BiConsumer<Object, Object> compiled;

  /** A null among the fields is passed over, and a null value leaves its field as it is. */
  public FieldMoves(Class<?> type, Field[] fields, boolean sets) {
    this.type = type;
    this.fields = fields;
    this.sets = sets;
  }

  public void move(Object object, Object[] values) throws Exception {
    if (compiled != null) {
      compiled.accept(object, values);
      return;
    }
    for (int i = 0; i < fields.length; i++) {
      if (fields[i] != null && !sets) {
        values[i] = fields[i].get(object);
      } else if (fields[i] != null && values[i] != null) {
        fields[i].set(object, values[i]);
      }
    }
    if (++rows == MANY_ROWS && canCompile()) {
      compiled = compile();
    }
  }

  /** Another class loader's code has less access than reflection. */
  private boolean canCompile() {
    for (Field field : fields) {
      if (field != null
          && (Modifier.isFinal(field.getModifiers())
              || !Modifier.isPublic(field.getType().getModifiers()))) {
        return false;
      }
    }
    return fields.length <= MOST_FIELDS && Modifier.isPublic(type.getModifiers());
  }

  @SuppressWarnings("unchecked")
  private BiConsumer<Object, Object> compile() throws Exception {
    StringBuilder code = new StringBuilder("public void accept(Object object, Object array) {");
    code.append(String.format("%1$s o = (%1$s) object;", type.getName()));
    code.append("Object[] values = (Object[]) array; Object v;");
    for (int i = 0; i < fields.length; i++) {
      if (fields[i] != null) {
        String move = sets ? "v = values[%s]; if (v != null) o.%s = %s;" : "values[%s] = o.%s;";
        code.append(String.format(move, "" + i, fields[i].getName(), cast(fields[i].getType())));
      }
    }
    ClassBodyEvaluator compiler = new ClassBodyEvaluator();
    compiler.setParentClassLoader(type.getClassLoader());
    compiler.setImplementedInterfaces(new Class<?>[] {BiConsumer.class});
    compiler.cook(code + "}");
    return (BiConsumer<Object, Object>)
        compiler.getClazz().getConstructor(new Class<?>[0]).newInstance(new Object[0]);
  }

  private static String cast(Class<?> to) {
    if (!to.isPrimitive()) {
      return "(" + to.getTypeName() + ") v";
    }
    String box = to == boolean.class ? "Boolean" : to == char.class ? "Character" : "Number";
    return "((" + box + ") v)." + to.getName() + "Value()";
  }
}
