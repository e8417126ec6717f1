package dev.etl2hop.runtime.rows;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;

/** The running values of tAggregateRow that take more than a variable. */
public final class Aggregates {
  private Aggregates() {}

  /**
   * Adds decimals as they print, so that 0.1 and 0.2 make 0.3. A scale below zero is not stated.
   */
  public static BigDecimal addPrinted(BigDecimal sum, int scale, Object value) {
    return startOr(sum, scale).add(new BigDecimal(String.valueOf(value)));
  }

  public static BigDecimal startOr(BigDecimal sum, int scale) {
    return sum != null ? sum : BigDecimal.ZERO.setScale(Math.max(scale, 0));
  }

  public static StringBuilder list(StringBuilder list, String delimiter, Object value) {
    String text = value instanceof byte[] ? Arrays.toString((byte[]) value) : String.valueOf(value);
    return list == null ? new StringBuilder(text) : list.append(delimiter).append(text);
  }

  /** The sample's standard deviation, by Talend's formula and so with its rounding. */
  public static double deviation(List<Object> values) {
    int count = values.size();
    double squares = 0;
    double sum = 0;
    for (Object each : values) {
      double value = ((Number) each).doubleValue();
      squares += value * value;
      sum += value;
    }
    return count < 2 ? Double.NaN : Math.sqrt((count * squares - sum * sum) / count / (count - 1));
  }

  public static BigDecimal decimalOrNull(double value) {
    return Double.isNaN(value) ? null : new BigDecimal(value);
  }

  /** Fails where a sum leaves its type's range, or a value is too small to change it. */
  public static void check(Number sum, Number value, boolean overflow, boolean precision) {
    boolean single = sum instanceof Float;
    boolean lost = false;
    boolean overflows;
    if (single || sum instanceof Double) {
      double step = single ? (double) Math.ulp(sum.floatValue()) : Math.ulp(sum.doubleValue());
      double limit = single ? (double) Float.MAX_VALUE : Double.MAX_VALUE;
      lost = step > Math.abs(value.doubleValue());
      overflows = Math.abs(sum.doubleValue() + value.doubleValue()) > limit;
    } else {
      int bits =
          sum instanceof Long ? 64 : sum instanceof Integer ? 32 : sum instanceof Short ? 16 : 8;
      BigInteger exact =
          BigInteger.valueOf(sum.longValue()).add(BigInteger.valueOf(value.longValue()));
      overflows = exact.bitLength() >= bits;
    }
    if ((overflow && overflows) || (precision && lost)) {
      throw new ArithmeticException("The sum's type is too small to add " + value + " to " + sum);
    }
  }
}
