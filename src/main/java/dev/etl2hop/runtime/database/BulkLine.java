package dev.etl2hop.runtime.database;

/** A line of the file that a database's bulk loader reads. */
public final class BulkLine {
  public String nullText = "";

  /** Both empty for values that are not enclosed. */
  public String opener = "";

  public String closer = "";

  /** A backslash, or else the closer, which is then doubled; empty for none. */
  public String escape = "";

  /** MySQL reads its null also when it is enclosed. */
  public boolean enclosesNull;

  /** PostgreSQL's component writes a value that equals the null text as a null. */
  public boolean knowsNullText;

  private final String separator;
  private final String ending;
  private final StringBuilder line = new StringBuilder();
  private boolean started;

  public BulkLine(String separator, String ending) {
    this.separator = separator;
    this.ending = ending;
  }

  public void add(String value) {
    line.append(started ? separator : "");
    started = true;
    if (value == null || (knowsNullText && value.equals(nullText))) {
      line.append(enclosesNull ? opener + nullText + closer : nullText);
      return;
    }
    String text = escape.equals("\\") ? value.replace("\\", "\\\\") : value;
    if (!escape.isEmpty() && !closer.isEmpty()) {
      text = text.replace(closer, escape + closer);
    }
    line.append(opener).append(text).append(closer);
  }

  public String finish() {
    String text = line.append(ending).toString();
    line.setLength(0);
    started = false;
    return text;
  }
}
