package dev.etl2hop.runtime.routines;

import java.util.Date;
import java.util.TimeZone;
import java.util.function.Supplier;

/** Dates that remember the zone they were written in, as Talend's do when a pattern has one. */
public final class ZonedDates {
  private ZonedDates() {}

  public static Date of(Date date, TimeZone zone) {
    return new Zoned(date.getTime(), zone);
  }

  /** The zone that the date remembers, or else the default one. */
  public static TimeZone zoneOf(Date date) {
    return date instanceof Supplier ? (TimeZone) ((Supplier<?>) date).get() : TimeZone.getDefault();
  }

  /** Each Hop transform has its own copy of this class, so others reach it through Supplier. */
  static final class Zoned extends Date implements Supplier<Object> {
    private static final long serialVersionUID = 1L;
    private final TimeZone zone;

    Zoned(long time, TimeZone zone) {
      super(time);
      this.zone = zone;
    }

    @Override
    public Object get() {
      return zone;
    }
  }
}
