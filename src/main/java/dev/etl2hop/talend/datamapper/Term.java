package dev.etl2hop.talend.datamapper;

import com.google.errorprone.annotations.FormatMethod;
import dev.etl2hop.hop.java.Code;
import java.util.Locale;

/** The Java for an expression, and as much of its type as the code around it has to know. */
record Term(String java, Type type) {
  static final Term MISSING = new Term("null", Type.OTHER);

  enum Type {
    OBJECT,
    BOOLEAN,
    OTHER
  }

  @FormatMethod
  static Term object(String pattern, Object... arguments) {
    return new Term(String.format(Locale.ROOT, pattern, arguments), Type.OBJECT);
  }

  static Term test(String java) {
    return new Term(java, Type.BOOLEAN);
  }

  static Term text(String value) {
    return new Term(Code.literal(value), Type.OTHER);
  }

  /** Java of the type Object, which both branches of a conditional need. */
  String asObject() {
    return type == Type.OBJECT ? java : "(Object) (" + java + ")";
  }

  String asCondition() {
    return type == Type.BOOLEAN ? java : "MapValues.isTrue(" + java + ")";
  }
}
