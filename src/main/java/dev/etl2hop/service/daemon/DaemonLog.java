package dev.etl2hop.service.daemon;

import dev.etl2hop.service.PlainText;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The daemon's log, in which each entry is one line whatever names it holds. */
public final class DaemonLog {
  private static final Logger LOG = LoggerFactory.getLogger("etl2hop");

  private DaemonLog() {}

  public static void info(String text) {
    LOG.info(PlainText.line(text));
  }

  public static void warn(String text) {
    LOG.warn(PlainText.line(text));
  }
}
