package dev.etl2hop.service.settings;

/** The daemon cannot start as it is configured. The message names the setting. */
public final class BadSetting extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public BadSetting(String message) {
    super(message);
  }
}
