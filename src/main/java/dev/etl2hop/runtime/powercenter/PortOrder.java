package dev.etl2hop.runtime.powercenter;

import java.util.Comparator;

/** Orders arrays of port values, with null highest. */
public final class PortOrder {
  private PortOrder() {}

  public static Comparator<Object> ascending() {
    return new Ascending();
  }

  static final class Ascending implements Comparator<Object> {
    @Override
    public int compare(Object left, Object right) {
      Object[] first = (Object[]) left;
      Object[] second = (Object[]) right;
      int order = 0;
      for (int i = 0; order == 0 && i < first.length; i++) {
        order = Operators.compare(first[i], second[i]);
      }
      return order;
    }
  }
}
