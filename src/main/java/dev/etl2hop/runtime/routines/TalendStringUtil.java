package dev.etl2hop.runtime.routines;

import java.util.Map;
import java.util.Objects;

/** Talend's DECODE. Jobs call it on an instance or on the class. */
@SuppressWarnings("UnusedTypeParameter") // Jobs write new TalendStringUtil<String, Integer>().
public final class TalendStringUtil<T, Y> {
  public static <K, V> V DECODE(K value, V otherwise, Map<K, V> results) {
    return results.containsKey(value) ? results.get(value) : otherwise;
  }

  /** Where a value is listed twice, its last result counts. */
  @SuppressWarnings("unchecked")
  public static <K, V> V DECODE(K value, V otherwise, Object... valuesAndResults) {
    if (valuesAndResults.length % 2 != 0) {
      throw new IllegalArgumentException("Parameter searchAndResult should be in pair.");
    }
    for (int i = valuesAndResults.length - 2; i >= 0; i -= 2) {
      if (Objects.equals(value, valuesAndResults[i])) {
        return (V) valuesAndResults[i + 1];
      }
    }
    return otherwise;
  }
}
