package dev.etl2hop.runtime.job;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.hop.core.logging.HopLogStore;
import org.apache.hop.core.logging.HopLoggingEvent;
import org.apache.hop.core.logging.ILoggingObject;
import org.apache.hop.core.logging.LogLevel;
import org.apache.hop.core.logging.LogMessage;
import org.apache.hop.core.logging.LoggingBuffer;
import org.apache.hop.core.logging.LoggingObjectType;
import org.apache.hop.core.logging.LoggingRegistry;

/**
 * Frees what Hop keeps of an executor's earlier runs. Hop holds every log line in memory, and reads
 * through all of them after each action, so a long loop would grow and slow down. Only Hop's own
 * notices of starts and ends go; the console and log files have had them by then.
 */
public final class RunLogs {
  private static final int MOST_CHANNELS = 1000;

  private RunLogs() {}

  /** To be called between two runs of the executor that has this log channel. */
  public static void trim(String executor) {
    LoggingRegistry registry = LoggingRegistry.getInstance();
    List<String> runs = (List<String>) registry.getChildrenMap().get(executor);
    if (runs == null || registry.getLogChannelChildren(executor).size() < MOST_CHANNELS) {
      return;
    }
    // The last run may still be writing its last line.
    List<String> earlier = runs.subList(0, runs.size() - 1);
    Set<String> channels = new HashSet<String>();
    for (Object run : earlier) {
      channels.addAll(registry.getLogChannelChildren((String) run));
    }
    dropLoadedTransforms(moveLines(channels, executor));
    for (Object run : earlier) {
      registry.removeIncludingChildren((String) run);
    }
    registry
        .getChildrenMap()
        .put(executor, new ArrayList<String>(runs.subList(earlier.size(), runs.size())));
  }

  /** Each load of a pipeline leaves channels for its transforms' settings that belong to no run. */
  private static void dropLoadedTransforms(Set<String> withLines) {
    Map<String, ILoggingObject> sources = LoggingRegistry.getInstance().getMap();
    for (Object each : sources.values().toArray()) {
      ILoggingObject source = (ILoggingObject) each;
      if (String.valueOf(source.getObjectName()).matches("org\\.apache\\.hop\\.[\\w.]+Meta@\\w+")
          && !withLines.contains(source.getLogChannelId())) {
        sources.remove(source.getLogChannelId());
      }
    }
  }

  /**
   * Hop removes lines only by their channel, so the notices are first moved to one.
   *
   * @return all channels that had lines
   */
  private static Set<String> moveLines(Set<String> channels, String executor) {
    Set<String> withLines = new HashSet<String>();
    LoggingBuffer buffer = HopLogStore.getAppender();
    LogMessage spent = new LogMessage("", executor + " spent", LogLevel.BASIC);
    for (Object each :
        buffer.getLogBufferFromTo((List<String>) null, false, -1, Integer.MAX_VALUE)) {
      HopLoggingEvent event = (HopLoggingEvent) each;
      LogMessage line = (LogMessage) event.getMessage();
      withLines.add(line.getLogChannelId());
      if (channels.contains(line.getLogChannelId())) {
        String trace = line.getStackTrace() == null ? "" : "\n" + line.getStackTrace();
        event.setMessage(
            isNotice(line) ? spent : new LogMessage(line + trace, executor, line.getLevel()));
      }
    }
    buffer.removeChannelFromBuffer(spent.getLogChannelId());
    return withLines;
  }

  private static boolean isNotice(LogMessage line) {
    if (line.getLevel() != LogLevel.BASIC) {
      return false;
    }
    String channel = line.getLogChannelId();
    List<String> called =
        (List<String>) LoggingRegistry.getInstance().getChildrenMap().get(channel);
    return isFile(channel)
        || (typeOf(channel) == LoggingObjectType.ACTION
            && called != null
            && isFile((String) called.get(called.size() - 1)))
        || String.valueOf(line.getMessage()).matches("[^(]*\\((\\S+=\\d+, ){5}\\S+=0\\)");
  }

  private static boolean isFile(String channel) {
    return typeOf(channel) == LoggingObjectType.PIPELINE
        || typeOf(channel) == LoggingObjectType.WORKFLOW;
  }

  private static LoggingObjectType typeOf(String channel) {
    ILoggingObject source = LoggingRegistry.getInstance().getLoggingObject(channel);
    return source == null ? null : source.getObjectType();
  }
}
