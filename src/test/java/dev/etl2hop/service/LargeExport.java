package dev.etl2hop.service;

import dev.etl2hop.source.Zips;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.regex.Pattern;

/** A Talend export of any size, made of numbered copies of the example's jobs. */
final class LargeExport {
  private static final Pattern NAMING = Pattern.compile(" (?:id|label)=\"([^\"]+)\"");

  private LargeExport() {}

  static byte[] zip(int leastJobs) throws IOException {
    NavigableMap<String, String> jobs = Zips.contents(Path.of("docs/example/process"));
    List<String> names =
        jobs.entrySet().stream()
            .filter(file -> file.getKey().endsWith(".properties"))
            .flatMap(file -> NAMING.matcher(file.getValue()).results())
            .map(found -> Pattern.quote(found.group(1)))
            .toList();
    Pattern name = Pattern.compile(String.join("|", names));
    Map<String, String> files = new HashMap<>();
    files.put("talend.project", Files.readString(Path.of("docs/example/talend.project")));
    for (int copy = 0; files.size() / 2 < leastJobs; copy++) {
      String numbered = "$0N" + copy;
      jobs.forEach((path, text) ->
          files.put(
              "process/" + name.matcher(path).replaceAll(numbered),
              name.matcher(text).replaceAll(numbered)));
    }
    return Zips.of(files);
  }
}
