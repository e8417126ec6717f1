package dev.etl2hop.service.daemon;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;

/** Names for stored things, which tell when each was stored and sort in that order. */
public final class Stamps {
  private static final DateTimeFormatter FORMAT =
      DateTimeFormatter.ofPattern("uuuu-MM-dd'T'HH-mm-ss.SSSSSS'Z'", Locale.ROOT)
          .withZone(ZoneOffset.UTC);
  private static final AtomicLong LAST_MICROSECOND = new AtomicLong();

  private Stamps() {}

  /** Later than any other of this process, even when the clock is set back. */
  public static String next() {
    long now = ChronoUnit.MICROS.between(Instant.EPOCH, Instant.now());
    long unique = LAST_MICROSECOND.updateAndGet(last -> Math.max(last + 1, now));
    return FORMAT.format(Instant.EPOCH.plus(unique, ChronoUnit.MICROS));
  }

  /** What was stored in a folder, oldest first. Nothing when there is no such folder. */
  public static List<Path> in(Path folder) throws IOException {
    if (!Files.isDirectory(folder)) {
      return List.of();
    }
    try (Stream<Path> entries = Files.list(folder)) {
      return entries.filter(entry -> timeOf(entry).isPresent()).sorted().toList();
    }
  }

  /** For a gauge: not a number when the folder cannot be read. */
  public static double count(Path folder) {
    try {
      return in(folder).size();
    } catch (IOException | UncheckedIOException _) {
      return Double.NaN;
    }
  }

  public static boolean isOlder(Path stored, Duration age) {
    return timeOf(stored).filter(time -> time.plus(age).isBefore(Instant.now())).isPresent();
  }

  private static Optional<Instant> timeOf(Path stored) {
    String name = Objects.toString(stored.getFileName());
    try {
      return Optional.of(FORMAT.parse(name.substring(0, name.indexOf('Z') + 1), Instant::from));
    } catch (DateTimeParseException _) {
      return Optional.empty();
    }
  }
}
