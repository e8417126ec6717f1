package dev.etl2hop.runtime.routines;

/** Talend's tests for null. */
public final class Relational {
  private Relational() {}

  public static boolean ISNULL(Object value) {
    return value == null;
  }

  public static int isNull(Object value) {
    return value == null ? 1 : 0;
  }

  public static boolean NOT(boolean value) {
    return !value;
  }
}
