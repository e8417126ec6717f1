package dev.etl2hop.runtime.fields;

import dev.etl2hop.runtime.routines.WordEdges;
import dev.etl2hop.runtime.text.ColumnText;
import dev.etl2hop.runtime.text.CsvFields;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Date;
import java.util.List;
import java.util.regex.Matcher;

/** Cuts a column's text into pieces, as tNormalize and the extracting components do. */
public final class TextPieces {
  private TextPieces() {}

  /** Null has no pieces. */
  public static String[] split(String text, String regex) {
    return text == null ? new String[0] : text.split(WordEdges.spelled(regex), -1);
  }

  /** Null and "" are one item each. */
  public static String[] items(String text, String regex) {
    return text == null ? new String[] {null} : text.split(WordEdges.spelled(regex), -1);
  }

  /** Only the text's first line is read. */
  public static String[] csvItems(String text, String separator, String quote, String escape) {
    List<String> items = new ArrayList<String>();
    if (text != null && !text.isEmpty()) {
      CsvFields.of(separator, "\n", quote, escape)
          .split(text.toCharArray(), 0, text.length(), true, items);
    }
    return items.isEmpty()
        ? new String[] {text == null ? null : ""}
        : (String[]) items.toArray(new String[0]);
  }

  public static String[] withoutEmptyTail(String[] items) {
    int size = items.length;
    while (size > 0 && "".equals(items[size - 1])) {
      size--;
    }
    return (String[]) Arrays.copyOf(items, size);
  }

  /** The groups of the current match; one that took no part is null. */
  public static String[] groups(Matcher matcher) {
    String[] groups = new String[matcher.groupCount()];
    for (int i = 0; i < groups.length; i++) {
      groups[i] = matcher.group(i + 1);
    }
    return groups;
  }

  /** A piece past the last is "". */
  public static String at(String[] pieces, int index) {
    return index < pieces.length ? pieces[index] : "";
  }

  /** Talend checks this after it has filled the columns. */
  public static void expect(int columns, String[] pieces) {
    if (pieces.length != columns) {
      throw new RuntimeException(
          pieces.length < columns ? "Column(s) missing" : "Too many columns");
    }
  }

  /** What tNormalize tells rows apart by. It passes over nulls, wherever they stand. */
  public static String identity(Object[] values) {
    StringBuilder identity = new StringBuilder();
    for (Object value : values) {
      if (value != null) {
        String text =
            value instanceof Date
                ? String.valueOf(((Date) value).getTime())
                : ColumnText.ofAny(value);
        identity.append(text).append(text.length());
      }
    }
    return identity.toString();
  }
}
