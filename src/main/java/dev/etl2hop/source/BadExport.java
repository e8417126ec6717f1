package dev.etl2hop.source;

/** Something was handed in that cannot be converted, however often it is tried. */
public final class BadExport extends Exception {
  private static final long serialVersionUID = 1L;

  /** The reason is a sentence for the person who handed it in. */
  public BadExport(String reason) {
    super(reason);
  }
}
