package dev.etl2hop.runtime.powercenter;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Keeps the top or bottom rows of each group, as a Rank transformation does. */
public final class Ranking {
  /** A kept row. Equal values share an index, and the next index is then left out. */
  public static final class Ranked {
    public Object row;
    public Object value;
    public long index;
  }

  private final Map<Object, List<Ranked>> groups =
      new TreeMap<Object, List<Ranked>>(PortOrder.ascending());
  private final int direction;
  private final int size;

  public Ranking(boolean top, int size) {
    this.direction = top ? -1 : 1;
    this.size = size;
  }

  @SuppressWarnings("unchecked")
  public void add(Object[] key, Object value, Object row) {
    groups.putIfAbsent(key, new ArrayList<Ranked>());
    List<Ranked> kept = (List<Ranked>) groups.get(key);
    int place = kept.size();
    while (place > 0
        && Operators.compare(value, ((Ranked) kept.get(place - 1)).value) * direction < 0) {
      place--;
    }
    Ranked ranked = new Ranked();
    ranked.row = row;
    ranked.value = value;
    kept.add(place, ranked);
    if (kept.size() > size) {
      kept.remove(size);
    }
  }

  public Ranked[] all() {
    List<Ranked> all = new ArrayList<Ranked>();
    for (Object group : groups.values()) {
      Ranked previous = null;
      long place = 0;
      for (Object each : (List<?>) group) {
        Ranked ranked = (Ranked) each;
        place++;
        boolean tied = previous != null && Operators.same(previous.value, ranked.value);
        ranked.index = tied ? previous.index : place;
        previous = ranked;
        all.add(ranked);
      }
    }
    return (Ranked[]) all.toArray(new Ranked[0]);
  }
}
