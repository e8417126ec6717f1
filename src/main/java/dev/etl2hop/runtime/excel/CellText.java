package dev.etl2hop.runtime.excel;

import dev.etl2hop.runtime.routines.FormatterUtils;
import java.text.DateFormat;
import java.text.DecimalFormat;
import java.text.SimpleDateFormat;
import java.util.Date;
import java.util.HashMap;
import java.util.Map;
import org.apache.poi.ss.formula.eval.NumberEval;
import org.apache.poi.ss.usermodel.Cell;
import org.apache.poi.ss.usermodel.CellType;
import org.apache.poi.ss.usermodel.DateUtil;

/**
 * The text that Talend sees in a cell, which depends on the library that it reads the file with.
 */
public final class CellText {
  private static final String PLAIN = "#.###";

  private final DecimalFormat exact = new DecimalFormat("#.####################################");
  private final Map<String, Object> formats = new HashMap<String, Object>();

  /** For .xlsx: a number in full, and a date as Java prints it unless there is a pattern. */
  public String ofXlsx(Cell cell, String datePattern) {
    if (typeOf(cell) != CellType.NUMERIC) {
      return other(cell);
    } else if (DateUtil.isCellDateFormatted(cell)) {
      Date date = cell.getDateCellValue();
      return datePattern == null ? date.toString() : FormatterUtils.format_Date(date, datePattern);
    } else if (cell.getCellType() == CellType.FORMULA) {
      return new NumberEval(cell.getNumericCellValue()).getStringValue();
    }
    double value = cell.getNumericCellValue();
    return Math.abs(value) < 1e15 && value > 0 && value == (double) (long) value
        ? Long.toString((long) value)
        : exact.format(value);
  }

  /** For .xls: a number or date in the cell's format, and three decimals where it has none. */
  public String ofXls(Cell cell, boolean realValue) {
    if (typeOf(cell) == CellType.ERROR) {
      return "ERROR " + cell.getErrorCellValue();
    } else if (typeOf(cell) != CellType.NUMERIC) {
      return other(cell);
    }
    Object format = formatOf(cell);
    if (format instanceof DateFormat) {
      return ((DateFormat) format).format(xlsDate(cell));
    }
    boolean real = realValue && cell.getCellType() == CellType.NUMERIC;
    return rounded(real ? exact : (DecimalFormat) format, cell.getNumericCellValue());
  }

  /** A number as Excel shows it without a format, where that takes no rounding; otherwise null. */
  public static String general(double value) {
    double size = Math.abs(value);
    if (size >= 1 && size < 1e10 && value == (double) (long) value) {
      return Long.toString((long) value);
    }
    String text = size >= 0.001 && size < 1e7 ? Double.toString(value) : "";
    return text.isEmpty() || text.length() > 10 ? null : text;
  }

  /** The decimal mark of the texts, where it is no point; otherwise null. */
  public static Character decimalMark() {
    char mark = java.text.DecimalFormatSymbols.getInstance().getDecimalSeparator();
    return mark == '.' ? null : Character.valueOf(mark);
  }

  /** The Java releases that run Talend round 0.0005 to 0, and Hop's rounds it to 0.001. */
  private static String rounded(DecimalFormat format, double value) {
    boolean tinyHalf =
        Math.abs(value) < 0.001
            && format.getMultiplier() == 1
            && Math.abs(value)
                == Double.parseDouble("5E-" + (format.getMaximumFractionDigits() + 1));
    return format.format(tinyHalf ? Math.copySign(0.0, value) : value);
  }

  /** To the second; null when the cell holds no date. */
  public Date xlsDate(Cell cell) {
    if (typeOf(cell) != CellType.NUMERIC || !(formatOf(cell) instanceof DateFormat)) {
      return null;
    }
    long time = cell.getDateCellValue().getTime();
    // A time of day alone is counted from a day earlier than POI counts it.
    long shift = cell.getNumericCellValue() < 1 ? -86400000L : 0L;
    return new Date(Math.floorDiv(time + 500L, 1000L) * 1000L + shift);
  }

  private Object formatOf(Cell cell) {
    String name = String.valueOf(cell.getCellStyle().getDataFormatString());
    Object format = formats.get(name);
    if (format == null) {
      format = builtIn(cell.getCellStyle().getDataFormat());
      if (format == null) {
        boolean date = name.matches("(?s).*(dd|mm|yy|hh|ss|m/|/d|DD|MM|YY|HH|SS|M/|/D).*");
        format = date ? (Object) dateFormat(name) : (Object) numberFormat(name);
      }
      formats.put(name, format);
    }
    return format;
  }

  private static Object builtIn(int index) {
    switch (index) {
      case 5:
      case 6:
      case 42:
        return new DecimalFormat("$#,##0;($#,##0)");
      case 7:
      case 8:
      case 44:
        return new DecimalFormat("$#,##0.00;($#,##0.00)");
      case 12:
      case 13:
        return new DecimalFormat(PLAIN);
      case 14:
        return DateFormat.getDateInstance(DateFormat.SHORT);
      case 15:
        return DateFormat.getDateInstance(DateFormat.MEDIUM);
      case 41:
        return new DecimalFormat("#,##0;(#,##0)");
      case 43:
        return new DecimalFormat("#,##0.00;(#,##0.00)");
      case 46:
        return new SimpleDateFormat("H:mm:ss");
      default:
        return null;
    }
  }

  private static DecimalFormat numberFormat(String name) {
    String pattern = name.replace("E+", "E").replaceAll("_\\)|_|\\[Red\\]|\\\\", "");
    try {
      return new DecimalFormat(name.contains("#") || name.contains("0") ? pattern : PLAIN);
    } catch (IllegalArgumentException notForJava) {
      return new DecimalFormat(PLAIN);
    }
  }

  /** Excel's m is a minute behind an hour or before a second, and otherwise a month. */
  private static DateFormat dateFormat(String name) {
    String pattern =
        name.replace("AM/PM", "a")
            .replaceAll("ss\\.0+", "ss.SSS")
            .replaceAll("\\\\|^\\[[^\\]]*\\]|;@", "")
            .replace('Y', 'y')
            .replace('D', 'd')
            .replace('m', 'M')
            .replaceAll("(?<=[hH]\\W)MM|MM(?=\\W[sS])", "mm")
            .replaceAll("(?<=[hH]\\W)M|M(?=\\W[sS])", "m");
    try {
      return new SimpleDateFormat(pattern.contains("a") ? pattern : pattern.replace('h', 'H'));
    } catch (IllegalArgumentException notForJava) {
      return new SimpleDateFormat("dd MM yyyy hh:mm:ss");
    }
  }

  private static String other(Cell cell) {
    if (typeOf(cell) == CellType.STRING) {
      return cell.getRichStringCellValue().getString();
    }
    return typeOf(cell) == CellType.BOOLEAN ? String.valueOf(cell.getBooleanCellValue()) : "";
  }

  private static CellType typeOf(Cell cell) {
    if (cell == null) {
      return CellType.BLANK;
    }
    CellType type = cell.getCellType();
    return type == CellType.FORMULA ? cell.getCachedFormulaResultType() : type;
  }
}
