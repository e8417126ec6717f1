package dev.etl2hop.runtime.flat;

import dev.etl2hop.runtime.text.DelimitedInput;
import java.util.ArrayList;
import java.util.List;

/** Tells the records of a multi-schema delimited file apart, and keeps their parents' keys. */
public final class RecordKinds {
  private final List<Kind> kinds = new ArrayList<Kind>();
  private final int typeIndex;
  private final boolean trims;
  private List<String> fields;
  private Kind current;

  public RecordKinds(int typeIndex, boolean trims) {
    this.typeIndex = typeIndex;
    this.trims = trims;
  }

  /**
   * Declares the next kind.
   *
   * @param keyIndex below zero when the records' own count is their key
   * @param cardinality such as "1" or "0,*"; empty for any
   * @param splitter cuts the line again with the kind's own separator; null for none
   */
  public void add(
      String type,
      String parentType,
      int keyIndex,
      String cardinality,
      DelimitedInput.Splitter splitter) {
    Kind kind = new Kind();
    kind.type = type;
    kind.parentType = parentType;
    kind.keyIndex = keyIndex;
    kind.key = keyIndex < 0 ? "0" : "";
    kind.cardinality = cardinality;
    kind.splitter = splitter;
    String[] bounds = cardinality.split(",", -1);
    String most = bounds[bounds.length - 1].trim();
    kind.least = bounds[0].trim().matches("\\d+") ? Integer.parseInt(bounds[0].trim()) : 0;
    kind.most = most.matches("\\d+") ? Integer.parseInt(most) : Integer.MAX_VALUE;
    kind.count = kind.least;
    kinds.add(kind);
  }

  /** The number of the record's kind, or -1. It throws where a cardinality is broken. */
  public int take(DelimitedInput input) {
    for (int number = 0; number < kinds.size(); number++) {
      current = (Kind) kinds.get(number);
      fields = new ArrayList<String>();
      if (current.splitter != null) {
        current.splitter.split(input.get(0).toCharArray(), 0, input.get(0).length(), true, fields);
      }
      for (int index = 0; current.splitter == null && index < input.size(); index++) {
        fields.add(input.get(index));
      }
      if (get(typeIndex).equals(current.type)) {
        enter();
        return number;
      }
    }
    return -1;
  }

  public String get(int index) {
    String text = index < fields.size() ? (String) fields.get(index) : "";
    return trims ? text.trim() : text;
  }

  /** What a record's last column gets: the key of its parent, if its kind has one. */
  public String last(int index) {
    for (Object each : kinds) {
      if (isChild(current, (Kind) each)) {
        return ((Kind) each).key;
      }
    }
    return get(index);
  }

  private void enter() {
    current.key =
        current.keyIndex < 0
            ? String.valueOf(Integer.parseInt(current.key) + 1)
            : get(current.keyIndex);
    for (Object each : kinds) {
      if (isChild((Kind) each, current)) {
        check((Kind) each);
        ((Kind) each).count = 0;
      }
    }
    if (!current.parentType.isEmpty()) {
      current.count++;
      check(current);
    }
  }

  private static boolean isChild(Kind child, Kind parent) {
    return child != parent && child.parentType.equals(parent.type);
  }

  private static void check(Kind kind) {
    if (kind.count < kind.least || kind.count > kind.most) {
      throw new IllegalStateException(
          "Data error in file: The cardinality for "
              + kind.type
              + " is "
              + kind.cardinality
              + ", but we have found "
              + kind.count
              + ".");
    }
  }

  static final class Kind {
    String type;
    String parentType;
    String cardinality;
    String key;
    DelimitedInput.Splitter splitter;
    int keyIndex;
    int least;
    int most;
    int count;
  }
}
