package dev.etl2hop.service.inbox;

import com.google.common.base.Stopwatch;
import dev.etl2hop.service.settings.DaemonSettings.InboxSettings;
import dev.etl2hop.source.Exports;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Watches what lies in the inbox, and hands out each drop once its copy has ended. */
final class Arrivals {
  private static final Duration QUIET_FOR_WHOLE_ZIP = Duration.ofSeconds(1);
  private static final Set<String> NO_DROPS =
      Set.of(Inbox.DONE, Inbox.FAILED, "lost+found", "Thumbs.db", "desktop.ini");

  private final InboxSettings settings;
  private final int mostEntries;
  private final int queueLimit;

  /** In the order in which they were first seen. */
  private final Map<Path, Sighting> sightings = new LinkedHashMap<>();

  private final Deque<Arrival> settled = new ArrayDeque<>();
  private volatile int waiting;

  /** A drop, and whether it came when the queue was full. */
  record Arrival(Path path, boolean overLimit) {}

  private static final class Sighting {
    private final String fingerprint;
    private final Stopwatch unchanged = Stopwatch.createStarted();
    private @Nullable Boolean cutOff;

    /** For how long the drop had been changing by then. */
    private final Duration copying;

    Sighting(String fingerprint, @Nullable Sighting earlier) {
      this.fingerprint = fingerprint;
      copying = earlier == null ? Duration.ZERO : earlier.copying.plus(earlier.unchanged.elapsed());
    }
  }

  Arrivals(InboxSettings settings, int mostEntries, int queueLimit) {
    this.settings = settings;
    this.mostEntries = mostEntries;
    this.queueLimit = queueLimit;
  }

  int waiting() {
    return waiting;
  }

  /** The next drop that has arrived and is wanted. */
  Optional<Arrival> next(Predicate<Path> wanted) throws IOException {
    if (settled.isEmpty()) {
      scan();
    }
    while (!settled.isEmpty()) {
      Arrival arrival = settled.remove();
      // It may have waited behind others since the scan.
      if (wanted.test(arrival.path()) && hasArrived(arrival.path())) {
        return Optional.of(arrival);
      }
    }
    return Optional.empty();
  }

  void taken(Path drop) {
    sightings.remove(drop);
    waiting = sightings.size();
  }

  private void scan() throws IOException {
    Set<Path> drops;
    try (Stream<Path> entries = Files.list(settings.folder())) {
      drops = entries.filter(Arrivals::isDrop).collect(Collectors.toCollection(TreeSet::new));
    }
    sightings.keySet().retainAll(drops);
    Set<Path> arrived = drops.stream().filter(this::hasArrived).collect(Collectors.toSet());
    int place = 0;
    for (Path drop : sightings.keySet()) {
      if (arrived.contains(drop)) {
        if (++place > queueLimit) {
          settled.addFirst(new Arrival(drop, true));
        } else {
          settled.addLast(new Arrival(drop, false));
        }
      }
    }
    waiting = sightings.size();
  }

  private boolean hasArrived(Path drop) {
    Optional<String> fingerprint = DropState.fingerprint(drop, mostEntries);
    Sighting sighting = sightings.get(drop);
    if (fingerprint.isEmpty()) {
      sightings.remove(drop);
      return false;
    }
    if (sighting == null || !sighting.fingerprint.equals(fingerprint.get())) {
      sightings.put(drop, new Sighting(fingerprint.get(), sighting));
      return false;
    }
    Duration unchanged = sighting.unchanged.elapsed();
    if (unchanged.compareTo(settings.quiet()) < 0) {
      return unchanged.compareTo(QUIET_FOR_WHOLE_ZIP) >= 0 && Exports.isWholeZip(drop);
    }
    if (sighting.cutOff == null) {
      sighting.cutOff = DropState.looksCutOff(drop, mostEntries);
    }
    // A folder has no end to look for, and the longer its copy has taken, the longer it may pause.
    boolean mayBePausing = Files.isDirectory(drop) && unchanged.compareTo(sighting.copying) < 0;
    return !(sighting.cutOff || mayBePausing) || unchanged.compareTo(settings.stalled()) >= 0;
  }

  private static boolean isDrop(Path entry) {
    String name = Objects.toString(entry.getFileName());
    return !name.startsWith(".") && !NO_DROPS.contains(name) && !DropState.isInTransit(entry);
  }
}
