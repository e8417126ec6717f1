package dev.etl2hop.talend.datamapper;

import dev.etl2hop.report.CannotConvert;
import dev.etl2hop.report.FindingKind;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javax.xml.stream.XMLStreamException;

/** Finds and reads the maps, structures and namespace containers of an export. */
final class MapFiles {
  static final FindingKind UNREADABLE =
      FindingKind.manual(
          "hmap-unreadable", "%s cannot be read: %s", "Repair it in Talend and convert again.");

  /**
   * A file that was read.
   *
   * @param name its path in the job's project, or else that after its project's name and a colon
   */
  record Source(String name, Dump root) {}

  private final NavigableMap<String, Path> files;
  private final Map<String, Source> read = new HashMap<>();

  MapFiles(NavigableMap<String, Path> files) {
    this.files = files;
  }

  /** The names of the maps of the job's own project. */
  List<String> ownMaps() {
    return files.keySet().stream().filter(name -> name.startsWith("Maps/")).toList();
  }

  /**
   * The file that another refers to: in the project that the reference names, or else in the
   * referrer's, or else in any.
   *
   * @param referrer empty for the job
   */
  Optional<Source> find(String reference, String referrer) {
    String wanted = reference.replace('\\', '/').replaceFirst("^/([^/]+)/", "$1:");
    String path = wanted.substring(wanted.indexOf(':') + 1);
    String project = referrer.substring(0, referrer.indexOf(':') + 1);
    return Stream.concat(
            Stream.of(wanted.contains(":") ? wanted : project + path, path)
                .filter(files::containsKey),
            files.keySet().stream().filter(name -> name.endsWith(":" + path)))
        .findFirst()
        .map(name -> read.computeIfAbsent(name, this::read));
  }

  private Source read(String name) {
    try {
      return new Source(name, Dump.read(Objects.requireNonNull(files.get(name))));
    } catch (IOException | XMLStreamException cause) {
      String reason = String.valueOf(cause.getMessage()).replaceAll("\\s+", " ");
      throw new CannotConvert(UNREADABLE.with(name, reason));
    }
  }
}
