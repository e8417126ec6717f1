package dev.etl2hop.runtime.powercenter;

import java.math.BigDecimal;
import java.math.MathContext;
import java.sql.Timestamp;
import java.util.Locale;

/** PowerCenter's operators. A comparison with null is null, and so neither true nor false. */
public final class Operators {
  private Operators() {}

  /** Boxes a branch of a condition, which Java would otherwise unbox along with the other. */
  public static Number number(Number value) {
    return value;
  }

  public static Number truth(boolean isTrue, boolean isFalse) {
    return isTrue ? Long.valueOf(1L) : isFalse ? Long.valueOf(0L) : null;
  }

  public static Number flag(Boolean value) {
    return value == null ? null : Long.valueOf(value.booleanValue() ? 1L : 0L);
  }

  public static boolean isTrue(Number value) {
    return value != null && value.doubleValue() != 0;
  }

  public static boolean isFalse(Number value) {
    return value != null && value.doubleValue() == 0;
  }

  public static boolean isNull(Object value) {
    return value == null;
  }

  public static boolean equal(Object left, Object right) {
    return left != null && right != null && compare(left, right) == 0;
  }

  public static boolean unequal(Object left, Object right) {
    return left != null && right != null && compare(left, right) != 0;
  }

  public static boolean less(Object left, Object right) {
    return left != null && right != null && compare(left, right) < 0;
  }

  public static boolean atMost(Object left, Object right) {
    return left != null && right != null && compare(left, right) <= 0;
  }

  public static boolean greater(Object left, Object right) {
    return left != null && right != null && compare(left, right) > 0;
  }

  public static boolean atLeast(Object left, Object right) {
    return left != null && right != null && compare(left, right) >= 0;
  }

  /** As DECODE and lookups compare: null matches null. */
  public static boolean same(Object left, Object right) {
    return compare(left, right) == 0;
  }

  /** Null is the highest value. */
  public static int compare(Object left, Object right) {
    if (left == null || right == null) {
      return Boolean.compare(left == null, right == null);
    } else if (left instanceof String) {
      return ((String) left).compareTo((String) right);
    } else if (left instanceof Timestamp) {
      return ((Timestamp) left).compareTo((Timestamp) right);
    }
    Number first = (Number) left;
    Number second = (Number) right;
    if (first instanceof Double || second instanceof Double) {
      // Adding zero makes -0.0 equal 0.0.
      return Double.compare(first.doubleValue() + 0.0, second.doubleValue() + 0.0);
    }
    return PortValue.exact(first).compareTo(PortValue.exact(second));
  }

  public static Number in(Object value, Object[] list, boolean caseSensitive) {
    if (value == null) {
      return null;
    }
    for (Object item : list) {
      if (caseSensitive ? equal(value, item) : equal(caseless(value), caseless(item))) {
        return Long.valueOf(1L);
      }
    }
    return Long.valueOf(0L);
  }

  public static Object caseless(Object value) {
    return value instanceof String ? (Object) ((String) value).toUpperCase(Locale.ROOT) : value;
  }

  /** The greatest value for a direction of 1, and the least for -1. */
  public static Object extreme(int direction, Object[] values) {
    Object best = values[0];
    for (Object value : values) {
      if (value == null) {
        return null;
      }
      best = compare(value, best) * direction > 0 ? value : best;
    }
    return best;
  }

  public static Number add(Number left, Number right) {
    return calculate(left, '+', right);
  }

  public static Number subtract(Number left, Number right) {
    return calculate(left, '-', right);
  }

  public static Number multiply(Number left, Number right) {
    return calculate(left, '*', right);
  }

  public static Number divide(Number left, Number right) {
    return calculate(left, '/', right);
  }

  public static Number remainder(Number left, Number right) {
    return calculate(left, '%', right);
  }

  private static Number calculate(Number left, char operator, Number right) {
    if (left == null || right == null) {
      return null;
    } else if ((operator == '/' || operator == '%') && right.doubleValue() == 0) {
      throw new RowErrors.Skip("The divisor is zero");
    }
    boolean whole = PortValue.isWhole(left) && PortValue.isWhole(right);
    if (left instanceof Double || right instanceof Double || (whole && operator == '/')) {
      return Double.valueOf(onDoubles(left.doubleValue(), operator, right.doubleValue()));
    }
    BigDecimal result = onDecimals(PortValue.exact(left), operator, PortValue.exact(right));
    return whole ? (Number) PortValue.bigint(result) : (Number) result;
  }

  private static double onDoubles(double left, char operator, double right) {
    switch (operator) {
      case '+':
        return left + right;
      case '-':
        return left - right;
      case '*':
        return left * right;
      case '/':
        return left / right;
      default:
        return left % right;
    }
  }

  private static BigDecimal onDecimals(BigDecimal left, char operator, BigDecimal right) {
    switch (operator) {
      case '+':
        return left.add(right);
      case '-':
        return left.subtract(right);
      case '*':
        return left.multiply(right);
      case '/':
        return left.divide(right, new MathContext(28));
      default:
        return left.remainder(right);
    }
  }

  /** What an Update Strategy's value asks for. Any other value means an insert. */
  public static String operation(Number code) {
    int number = code == null ? 0 : code.intValue();
    return number == 1 ? "update" : number == 2 ? "delete" : number == 3 ? "reject" : "insert";
  }

  public static Object at(int index, Object[] values) {
    return index < values.length ? values[index] : null;
  }

  public static Object orElse(Object value, Object fallback) {
    return value == null ? fallback : value;
  }
}
