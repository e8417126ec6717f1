package dev.etl2hop.powercenter.read;

import com.google.common.collect.LinkedListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.io.ByteSource;
import dev.etl2hop.source.SafeXml;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/** The objects of all of an export's files, which may refer to each other. */
final class RepositoryObjects {
  private static final Pattern ROOT =
      Pattern.compile("(?s)[^<]{0,4}(?>\\s*+(?:<!--.*?-->|<[?!].*?>))*+\\s*+<POWERMART[\\s>].*");

  private final List<Stored> all = new ArrayList<>();
  private final ListMultimap<String, Stored> byName = LinkedListMultimap.create();

  /** Whether a file that starts with this text is a repository export, whatever its name. */
  static boolean recognises(String start) {
    return start.contains("<POWERMART") && ROOT.matcher(start).matches();
  }

  /** A file that breaks off adds the objects before the break. */
  void read(String file, ByteSource content) throws IOException, XMLStreamException {
    try (InputStream input = content.openBufferedStream()) {
      XMLStreamReader reader = SafeXml.stream(input);
      Map<String, String> place = new TreeMap<>(Map.of("File", file));
      while (reader.hasNext()) {
        if (reader.next() != XMLStreamReader.START_ELEMENT) {
          continue;
        }
        XmlElement tag = XmlElement.startTag(reader);
        switch (tag.name()) {
          case "POWERMART" -> {}
          case "REPOSITORY" -> {
            place.put("PMRepositoryServiceName", tag.get("NAME"));
            place.put("CODEPAGE", tag.get("CODEPAGE"));
          }
          case "FOLDER" -> place.put("PMFolderName", tag.get("NAME"));
          default -> add(Stored.of(XmlElement.read(reader), new TreeMap<>(place)));
        }
      }
    }
  }

  private void add(Stored object) {
    all.add(object);
    byName.put(object.name(), object);
  }

  /** Each once, though several files hold it. */
  List<Stored> all(String kind) {
    Set<String> seen = new HashSet<>();
    return all.stream()
        .filter(object -> object.head().name().equals(kind) && seen.add(object.identity()))
        .toList();
  }

  Optional<Stored> find(String kind, String name, Stored user) {
    return find(kind, name, "", user);
  }

  /** Looks in the user's folder, first in its file, and follows a shortcut to another folder. */
  Optional<Stored> find(String kind, String name, String database, Stored user) {
    return nearest(kind, name, database, user.folder(), user)
        .or(() ->
            nearest("SHORTCUT", name, database, user.folder(), user)
                .flatMap(shortcut ->
                    nearest(
                        kind,
                        shortcut.head().get("REFOBJECTNAME"),
                        shortcut.head().get("REFERENCEDDBD"),
                        shortcut.head().get("FOLDERNAME"),
                        user)));
  }

  private Optional<Stored> nearest(
      String kind, String name, String database, String folder, Stored user) {
    return byName.get(name).stream()
        .filter(object -> object.head().name().equals(kind) && object.folder().equals(folder))
        .min(
            Comparator.comparing((Stored object) -> !object.head().get("DBDNAME").equals(database))
                .thenComparing(object -> !object.file().equals(user.file())));
  }
}
