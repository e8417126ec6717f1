package dev.etl2hop.runtime.powercenter;

import java.math.BigDecimal;
import java.math.RoundingMode;

/** PowerCenter's numeric functions. A null argument gives null. */
public final class NumberFunctions {
  private NumberFunctions() {}

  public static Number abs(Number value) {
    return value != null && value.doubleValue() < 0
        ? Operators.subtract(Long.valueOf(0L), value)
        : value;
  }

  public static Number sign(Number value) {
    return value == null ? null : Long.valueOf((long) Math.signum(value.doubleValue()));
  }

  public static Number round(Number value, Number places) {
    return scaled(value, places, RoundingMode.HALF_UP);
  }

  public static Number trunc(Number value, Number places) {
    return scaled(value, places, RoundingMode.DOWN);
  }

  public static Number floor(Number value) {
    return scaled(value, Long.valueOf(0L), RoundingMode.FLOOR);
  }

  public static Number ceil(Number value) {
    return scaled(value, Long.valueOf(0L), RoundingMode.CEILING);
  }

  private static Number scaled(Number value, Number places, RoundingMode mode) {
    if (value == null || places == null) {
      return null;
    }
    int scale = Math.max(-400, Math.min(400, PortValue.integer(places).intValue()));
    BigDecimal result = PortValue.exact(value).setScale(scale, mode);
    if (value instanceof BigDecimal) {
      return result;
    }
    return value instanceof Double
        ? (Number) PortValue.floating(result)
        : (Number) PortValue.bigint(result);
  }

  public static Number toInteger(Number value, Number truncate) {
    return PortValue.integer(toBigint(value, truncate));
  }

  public static Number toBigint(Number value, Number truncate) {
    return PortValue.bigint(Operators.isTrue(truncate) ? trunc(value, Long.valueOf(0L)) : value);
  }

  public static Number mod(Number value, Number divisor) {
    return Operators.remainder(value, divisor);
  }

  public static Number power(Number base, Number exponent) {
    return base == null || exponent == null
        ? null
        : finite(Math.pow(base.doubleValue(), exponent.doubleValue()));
  }

  public static Number sqrt(Number value) {
    return value == null ? null : finite(Math.sqrt(value.doubleValue()));
  }

  public static Number exp(Number value) {
    return value == null ? null : finite(Math.exp(value.doubleValue()));
  }

  public static Number ln(Number value) {
    return value == null ? null : finite(Math.log(value.doubleValue()));
  }

  public static Number log(Number base, Number value) {
    return Operators.divide(ln(value), ln(base));
  }

  private static Number finite(double value) {
    if (!Double.isFinite(value)) {
      throw new RowErrors.Skip("The argument is outside the function's range");
    }
    return Double.valueOf(value);
  }
}
