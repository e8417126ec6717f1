package dev.etl2hop.runtime.routines;

/** Talend's conversions between numbers and text. */
public final class DataOperation {
  private DataOperation() {}

  /** The digit for 0 to 9, and the zero character for anything else. */
  public static char CHAR(int digit) {
    return Character.forDigit(digit, 10);
  }

  public static String DTX(int value) {
    return Integer.toHexString(value);
  }

  public static int XTD(String hexadecimal) {
    return Integer.parseInt(hexadecimal, 16);
  }

  public static long FIX(double value) {
    return Math.round(value);
  }
}
