package dev.etl2hop.runtime.routines;

import java.sql.Timestamp;
import java.util.Calendar;
import java.util.Date;
import java.util.TimeZone;
import java.util.function.Supplier;

/**
 * A date that remembers the zone it was written in. Each Hop transform has its own copy of this
 * class, so the others find the zone through the JDK's Supplier.
 */
public final class TalendTimestampWithTZ extends Date implements Supplier<Object> {
  private static final long serialVersionUID = 1L;
  private final Timestamp timestamp;
  private final TimeZone zone;

  public TalendTimestampWithTZ(Timestamp timestamp, TimeZone zone) {
    super(timestamp.getTime());
    this.timestamp = timestamp;
    this.zone = zone;
  }

  /** The zone that the date remembers, or else the default one. */
  public static TimeZone zoneOf(Date date) {
    return date instanceof Supplier ? (TimeZone) ((Supplier<?>) date).get() : TimeZone.getDefault();
  }

  @Override
  public Object get() {
    return zone;
  }

  public TimeZone getTimeZone() {
    return zone;
  }

  public Timestamp getTimestamp() {
    return timestamp;
  }

  public Calendar getCalendar() {
    Calendar calendar = Calendar.getInstance(zone);
    calendar.setTime(timestamp);
    return calendar;
  }
}
