package dev.etl2hop.runtime.flat;

import dev.etl2hop.runtime.routines.NumberText;
import java.io.File;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.charset.Charset;
import java.text.ParseException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.apache.commons.io.FileUtils;

/**
 * An ARFF file as Talend's Weka writes it: at the end, and without a line end after the last row.
 */
public final class ArffOutput {
  public int rows;

  private final StringBuilder head = new StringBuilder();
  private final StringBuilder data = new StringBuilder();
  private final File file;
  private boolean inRow;

  public ArffOutput(File file, String relation) {
    this.file = file;
    head.append("@relation ").append(quoted(relation)).append("\n\n");
  }

  /** The type is Talend's word; the pattern is a date's, or the labels with commas between. */
  public void attribute(String name, String type, String pattern) {
    String declared = type.toLowerCase(Locale.ROOT);
    if (type.equals("Date")) {
      declared = "date " + quoted(pattern);
    } else if (type.equals("Nominal")) {
      List<String> labels = new ArrayList<String>();
      for (String label : labelsOf(pattern)) {
        labels.add(quoted(label));
      }
      declared = "{" + String.join(",", labels) + "}";
    }
    head.append("@attribute ").append(quoted(name)).append(' ').append(declared).append('\n');
  }

  public void text(String value) {
    add(quoted((String) Objects.requireNonNull(value, "An ARFF text cannot be null")));
  }

  public void label(String value, String labels) {
    if (!Arrays.asList(labelsOf(labels)).contains(value)) {
      throw new IllegalArgumentException(value + " is not among the labels " + labels);
    }
    text(value);
  }

  /** To six decimals. */
  public void number(double value) {
    double scaled = Math.abs(value * 1e6);
    if (scaled < (double) Long.MAX_VALUE) {
      long units = (long) Math.signum(value) * (long) (scaled + 0.5);
      add(BigDecimal.valueOf(units, 6).stripTrailingZeros().toPlainString());
    } else {
      add(Double.isNaN(value) ? "?" : NumberText.of(Double.valueOf(value)));
    }
  }

  public void endRow() {
    inRow = false;
    rows++;
  }

  /** Rows are appended only to a file that is ARFF already; any other gets a heading first. */
  public void save(boolean append, boolean deleteEmpty) throws IOException {
    if (deleteEmpty && rows == 0 && !(append && file.exists())) {
      file.delete();
      return;
    }
    String start = head + "\n@data" + (rows == 0 ? "\n" : "");
    FileUtils.write(
        file, (append && isArff() ? "" : start) + data, Charset.defaultCharset(), append);
  }

  private boolean isArff() {
    try {
      return new ArffTable(file).size() >= 0;
    } catch (IOException notArff) {
      return false;
    } catch (ParseException notArff) {
      return false;
    }
  }

  private void add(String value) {
    data.append(inRow ? ',' : '\n').append(value);
    inRow = true;
  }

  private static String[] labelsOf(String pattern) {
    return pattern.split(",");
  }

  private static String quoted(String text) {
    String escaped =
        text.replaceAll("[\\\\'\"%]", "\\\\$0")
            .replace("\t", "\\t")
            .replace("\n", "\\n")
            .replace("\r", "\\r");
    return escaped.matches("(?s)|\\?|.*[\\\\{}, ].*") ? "'" + escaped + "'" : escaped;
  }
}
