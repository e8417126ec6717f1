package dev.etl2hop.service.settings;

import dev.etl2hop.source.Limits;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;

/**
 * All that can be set for {@code serve}; config/application.properties explains each setting.
 *
 * @param keep how long old inputs and unsent mail stay
 * @param poll the time between two comparisons of a Git source with its branch
 */
public record DaemonSettings(
    InboxSettings inbox,
    Path outbox,
    Path state,
    HttpSettings http,
    Limits limits,
    int queueLimit,
    Duration keep,
    Duration poll,
    List<GitSource> sources,
    Optional<MailSettings> mail) {
  /**
   * Where exports are dropped, and when they count as copied.
   *
   * @param quiet how long a drop has to stay as it is
   * @param stalled how long one that looks cut off has to
   */
  public record InboxSettings(Path folder, Duration quiet, Duration stalled) {}

  /** Port 0 takes any free one. */
  public record HttpSettings(String host, int port, long requestBytes) {}

  /** Throws {@link BadSetting} for whatever is wrong. */
  public static DaemonSettings load(Optional<Path> file, Map<String, String> environment) {
    return of(file.map(SettingValues::read).orElse(Map.of()), environment);
  }

  public static DaemonSettings of(Map<String, String> file, Map<String, String> environment) {
    SettingValues values = new SettingValues(file, environment);
    // A misspelt name is reported before what is missing because of it.
    NavigableSet<String> names = GitSource.declare(values);
    MailSettings.declare(values);
    InboxSettings inbox =
        new InboxSettings(
            folder(values, "inbox"),
            values.duration("etl2hop.inbox.quiet", Duration.ofSeconds(5)),
            values.duration("etl2hop.inbox.stalled", Duration.ofSeconds(30)));
    Path outbox = folder(values, "outbox");
    Path state = folder(values, "state");
    HttpSettings http =
        new HttpSettings(
            values.text("etl2hop.http.host").orElse("127.0.0.1"),
            values.number("etl2hop.http.port", 8080, 0, 65_535),
            values.number("etl2hop.limits.request-mb", 25, 1, 100) * Limits.MEGABYTE);
    int unpacked = (int) (Limits.DEFAULT.unpackedBytes() / Limits.MEGABYTE);
    Limits limits =
        new Limits(
            limit(values, "unpacked-mb", unpacked) * Limits.MEGABYTE,
            limit(values, "entries", Limits.DEFAULT.entries()),
            values.duration("etl2hop.limits.job-time", Limits.DEFAULT.jobTime()));
    int queue = limit(values, "queue", 10_000);
    Duration keep = values.duration("etl2hop.keep", Duration.ofDays(30));
    Duration poll = values.duration("etl2hop.git.poll", Duration.ofMinutes(5));
    values.checkAllKnown();

    checkApart(values, Map.of("inbox", inbox.folder(), "outbox", outbox, "state", state));
    List<GitSource> sources = names.stream().map(name -> GitSource.read(values, name)).toList();
    return new DaemonSettings(
        inbox, outbox, state, http, limits, queue, keep, poll, sources, MailSettings.read(values));
  }

  private static int limit(SettingValues values, String name, int fallback) {
    return values.number("etl2hop.limits." + name, fallback, 1, Integer.MAX_VALUE);
  }

  private static Path folder(SettingValues values, String name) {
    return values.path("etl2hop." + name).orElse(Path.of(name).toAbsolutePath());
  }

  /** A folder in the inbox would be taken for an export, and one in the outbox for a project. */
  private static void checkApart(SettingValues values, Map<String, Path> folders) {
    for (String outer : List.of("inbox", "outbox")) {
      Path around = Objects.requireNonNull(folders.get(outer));
      new TreeMap<>(folders)
          .forEach((inner, folder) -> {
            if (!inner.equals(outer)
                && folder.startsWith(around)
                && !around.relativize(folder).toString().startsWith(".")) {
              throw values.wrong("etl2hop." + inner, "must lie outside etl2hop." + outer);
            }
          });
    }
  }
}
