package dev.etl2hop.talend.read;

import com.google.common.base.Splitter;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/**
 * What the index needs to know of a job, joblet or context group before any job is converted.
 *
 * @param calls those of its active tRunJobs
 * @param componentTypes those that are no built-in components may be joblets
 */
record ItemOutline(JobContexts contexts, List<Call> calls, Set<String> componentTypes) {
  private static final String CHILD = "PROCESS_TYPE_PROCESS";

  /** A tRunJob's child, whose version is pinned or Latest. */
  record Call(String id, String version) {}

  /** Contexts come first in a file, so the rest is read only where it can matter. */
  static ItemOutline of(Path file, boolean mayUseJoblets) {
    Collector collector = new Collector(mayUseJoblets || mentionsChild(file));
    XmlWalk.over(file, collector::read);
    collector.endNode();
    return new ItemOutline(
        JobContexts.of(collector.defaultContext, collector.contexts),
        collector.calls,
        collector.types);
  }

  private static boolean mentionsChild(Path file) {
    try (InputStream input = XmlWalk.open(file)) {
      String text = new String(input.readAllBytes(), StandardCharsets.ISO_8859_1);
      // In UTF-16 the name has zero bytes in it.
      return text.contains(CHILD) || text.indexOf(0) >= 0;
    } catch (IOException _) {
      return true;
    }
  }

  private static final class Collector {
    private final boolean wholeFile;
    private final Map<String, Map<String, ContextValue>> contexts = new LinkedHashMap<>();
    private final List<Call> calls = new ArrayList<>();
    private final Set<String> types = new TreeSet<>();
    private Map<String, ContextValue> context = new LinkedHashMap<>();
    private String defaultContext = "";
    private String childIds = "";
    private String childVersion = "";
    private boolean active = true;

    Collector(boolean wholeFile) {
      this.wholeFile = wholeFile;
    }

    void read(XmlWalk tag) {
      switch (tag.tag()) {
        case "ProcessType", "JobletProcess" -> defaultContext = tag.attribute("defaultContext");
        case "context", "ContextType" ->
            context =
                contexts.computeIfAbsent(tag.attribute("name"), name -> new LinkedHashMap<>());
        case "contextParameter" -> context.putIfAbsent(tag.attribute("name"), ContextValue.of(tag));
        case "parameters" -> {
          if (!wholeFile && !contexts.isEmpty()) {
            tag.stop();
          }
        }
        case "node" -> {
          endNode();
          types.add(tag.attribute("componentName"));
        }
        case "connection", "subjob" -> endNode();
        case "elementParameter" -> readSetting(tag);
        default -> {}
      }
    }

    private void readSetting(XmlWalk tag) {
      switch (tag.attribute("name")) {
        case "PROCESS:" + CHILD, CHILD -> childIds = tag.attribute("value");
        case "PROCESS:PROCESS_TYPE_VERSION", "PROCESS_TYPE_VERSION" ->
            childVersion = tag.attribute("value");
        case "ACTIVATE" -> active = !tag.attribute("value").equals("false");
        default -> {}
      }
    }

    /** A dynamic tRunJob lists every job that it may run. */
    void endNode() {
      if (active) {
        for (String id : Splitter.on(';').omitEmptyStrings().split(childIds)) {
          calls.add(new Call(id, childVersion));
        }
      }
      childIds = "";
      childVersion = "";
      active = true;
    }
  }
}
