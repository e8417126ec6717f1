package dev.etl2hop.runtime.powercenter;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.charset.Charset;
import java.sql.Timestamp;

/** The layout of a flat file, and how numbers and dates stand in it. */
public final class FlatFormat {
  private static final String POSITIVE = "{ABCDEFGHI";
  private static final String NEGATIVE = "}JKLMNOPQR";

  public final Charset charset;

  /** Each character ends a field; empty for a file of fixed width. */
  public String delimiters = "";

  /** The delimiters end a field only all together. */
  public boolean wholeDelimiter;

  public boolean mergeDelimiters;
  public String quote = "";
  public String escape = "";
  public boolean keepEscape;
  public int skipRows;
  public int recordLength;
  public int bytesBetweenRecords;
  public boolean lineSequential;
  public boolean stripBlanks;
  public String nullCharacter = "";
  public boolean repeatNull;
  public String decimalSeparator = ".";
  public String thousandSeparator = "";
  public String dateFormat = "MM/DD/YYYY HH24:MI:SS";

  public FlatFormat(String encoding) {
    charset = Charset.forName(encoding);
  }

  public Number number(String text) {
    if (text == null || text.isBlank()) {
      return null;
    }
    String plain = text.replace(thousandSeparator, "").replace(decimalSeparator, ".");
    if (!PortValue.isNumber(plain).booleanValue()) {
      throw new RowErrors.Skip("'" + text + "' is no number");
    }
    return PortValue.toNumber(plain, true);
  }

  public Timestamp date(String text) {
    return text == null || text.isBlank() ? null : DateMask.parse(text, dateFormat);
  }

  /** A COBOL display number, whose sign is separate or punched over its first or last digit. */
  public static Number zoned(String text, int scale) {
    if (text == null || text.isBlank()) {
      return null;
    }
    String field = text.trim();
    StringBuilder digits = new StringBuilder();
    boolean negative = false;
    for (int i = 0; i < field.length(); i++) {
      char character = field.charAt(i);
      boolean edge = i == 0 || i == field.length() - 1;
      int punched = edge ? (POSITIVE + NEGATIVE + "pqrstuvwxy").indexOf(character) : -1;
      negative |= punched >= 10 || (edge && character == '-');
      if (punched >= 0) {
        digits.append(punched % 10);
      } else if (!edge || (character != '+' && character != '-')) {
        digits.append(character);
      }
    }
    if (!digits.toString().matches("\\d*\\.?\\d+")) {
      throw new RowErrors.Skip("'" + text + "' is no display number");
    }
    BigDecimal number = new BigDecimal((negative ? "-" : "") + digits);
    return field.contains(".") ? number : number.movePointLeft(scale);
  }

  public static String toZoned(Number number, int precision, int scale, boolean signed) {
    if (number == null) {
      return null;
    }
    BigDecimal value = PortValue.decimal(number, precision, scale);
    String digits = value.unscaledValue().abs().toString();
    digits = "0".repeat(precision - digits.length()) + digits;
    int last = digits.charAt(precision - 1) - '0';
    String signs = value.signum() < 0 ? NEGATIVE : POSITIVE;
    return signed ? digits.substring(0, precision - 1) + signs.charAt(last) : digits;
  }

  /** A negative scale shows the digits that the number has. */
  public String show(Number number, int scale) {
    if (number == null) {
      return null;
    }
    String text =
        scale < 0
            ? PortValue.toChar(number)
            : PortValue.shown(number).setScale(scale, RoundingMode.HALF_UP).toPlainString();
    int point = text.contains(".") ? text.indexOf('.') : text.length();
    StringBuilder shown = new StringBuilder(text.replace(".", decimalSeparator));
    for (int at = point - 3; at > (text.startsWith("-") ? 1 : 0); at -= 3) {
      shown.insert(at, thousandSeparator);
    }
    return shown.toString();
  }
}
