package dev.etl2hop.talend.component.stylesheet;

/**
 * A stylesheet that does not compile or does not run. The message starts with its file and line.
 */
public final class BadStylesheet extends RuntimeException {
  private static final long serialVersionUID = 1L;

  BadStylesheet(String file, int line, String reason) {
    super(file + (line > 0 ? ", line " + line : "") + ": " + reason.strip());
  }
}
