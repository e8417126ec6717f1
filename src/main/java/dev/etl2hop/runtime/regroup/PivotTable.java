package dev.etl2hop.runtime.regroup;

import dev.etl2hop.runtime.fields.ValueCasts;
import dev.etl2hop.runtime.routines.FormatterUtils;
import dev.etl2hop.runtime.text.DelimitedLine;
import dev.etl2hop.runtime.text.TextOutput;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * The table of tPivotToColumnsDelimited. Talend keeps each cell as text, and aggregates on that.
 */
public final class PivotTable {
  /**
   * Talend never finds a Character or a Boolean among the headings, and adds a column each time.
   */
  public boolean repeatsHeadings;

  /** Talend parses numeric headings as it searches them, and fails when it comes to a null one. */
  public boolean parsesHeadings;

  private final List<String> headings = new ArrayList<String>();
  private final Map<String, Integer> columns = new HashMap<String, Integer>();
  private final Map<List<String>, List<String>> rows =
      new LinkedHashMap<List<String>, List<String>>();
  private final String function;
  private final String type;
  private boolean grouped;
  private Character thousands;
  private Character decimal;

  /** The type is that of the aggregated column. */
  public PivotTable(String function, String type) {
    this.function = function;
    this.type = type;
  }

  public void separators(Character thousandsSeparator, Character decimalSeparator) {
    grouped = true;
    thousands = thousandsSeparator;
    decimal = decimalSeparator;
  }

  /** Each null heading gets a column of its own. */
  @SuppressWarnings("unchecked")
  public void add(String[] group, String heading, String value) {
    Integer known = repeatsHeadings ? null : (Integer) columns.get(heading);
    int column = known == null ? headings.size() : known.intValue();
    Integer ofNull = parsesHeadings ? (Integer) columns.get("null") : null;
    if (ofNull != null && ofNull.intValue() < column) {
      throw new NumberFormatException(
          "The pivot column is numeric, and an earlier row has a null in it");
    }
    if (known == null) {
      headings.add(String.valueOf((Object) heading));
      columns.putIfAbsent(String.valueOf((Object) heading), Integer.valueOf(column));
    }
    List<String> key = Arrays.asList(group);
    rows.putIfAbsent(key, new ArrayList<String>());
    List<String> cells = (List<String>) rows.get(key);
    while (cells.size() <= column) {
      cells.add("");
    }
    String old = (String) cells.get(column);
    cells.set(column, "".equals(old) ? start(value) : merge(old, value));
  }

  public int size() {
    return rows.size();
  }

  @SuppressWarnings("unchecked")
  public void write(String[] groupNames, DelimitedLine line, TextOutput file, boolean csv)
      throws IOException {
    List<String> head = headings.isEmpty() && !csv ? Arrays.asList(new String[] {""}) : headings;
    write(Arrays.asList(groupNames), head, head.size(), line, file);
    for (Object key : rows.keySet()) {
      if (!csv && ((List<String>) rows.get(key)).contains(null)) {
        throw new NullPointerException("The aggregated date of " + key + " is null");
      }
      write((List<String>) key, (List<String>) rows.get(key), headings.size(), line, file);
    }
  }

  private static void write(
      List<String> key, List<String> cells, int width, DelimitedLine line, TextOutput file)
      throws IOException {
    for (Object part : key) {
      line.add(String.valueOf(part));
    }
    for (int i = 0; i < width; i++) {
      line.add(i < cells.size() ? Objects.toString(cells.get(i), "") : "");
    }
    file.write(line.finish());
  }

  private String start(String value) {
    return function.equals("count") ? "1" : format(value);
  }

  private String merge(String old, String value) {
    switch (function) {
      case "count":
        return String.valueOf(Integer.parseInt(old) + 1);
      case "sum":
        return sum(old, value);
      case "min":
        return Float.parseFloat(plain(value)) < Float.parseFloat(plain(old)) ? format(value) : old;
      case "max":
        return Float.parseFloat(plain(value)) > Float.parseFloat(plain(old)) ? format(value) : old;
      case "last":
        return format(value);
      default:
        return old;
    }
  }

  private String sum(String old, String value) {
    if (type.matches("BigDecimal|Double|Float")) {
      return format(new BigDecimal(plain(old)).add(new BigDecimal(value)).toString());
    }
    long total = ((Number) ValueCasts.to(type, old)).longValue() + Long.parseLong(value);
    return ValueCasts.to(type, Long.valueOf(total)).toString();
  }

  private String format(String number) {
    return grouped ? FormatterUtils.format_Number(number, thousands, decimal) : number;
  }

  private String plain(String number) {
    return grouped ? FormatterUtils.unformat_Number(number, thousands, decimal) : number;
  }
}
