package dev.etl2hop.runtime.flat;

import java.io.File;
import java.io.IOException;
import java.io.StreamTokenizer;
import java.io.StringReader;
import java.nio.charset.Charset;
import java.text.ParseException;
import java.text.SimpleDateFormat;
import java.util.ArrayList;
import java.util.Date;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.FileUtils;

/**
 * An ARFF file, read whole before its first row is used. As in Talend each value is a number: a
 * label's place, a date's milliseconds, or NaN when it is missing.
 */
public final class ArffTable {
  private final List<Attribute> attributes = new ArrayList<Attribute>();
  private final List<double[]> rows = new ArrayList<double[]>();
  private final StreamTokenizer tokens;

  public ArffTable(File file) throws IOException, ParseException {
    tokens =
        new StreamTokenizer(
            new StringReader(FileUtils.readFileToString(file, Charset.defaultCharset())));
    tokens.resetSyntax();
    tokens.wordChars(' ' + 1, 0xFF);
    tokens.whitespaceChars(0, ' ');
    tokens.whitespaceChars(',', ',');
    tokens.commentChar('%');
    tokens.quoteChar('"');
    tokens.quoteChar('\'');
    tokens.ordinaryChar('{');
    tokens.ordinaryChar('}');
    tokens.eolIsSignificant(true);
    expect(startLine() && "@relation".equalsIgnoreCase(tokens.sval), "@relation");
    word();
    while (startLine() && "@attribute".equalsIgnoreCase(tokens.sval)) {
      word();
      attributes.add(attribute());
    }
    expect("@data".equalsIgnoreCase(tokens.sval) && !attributes.isEmpty(), "attributes and @data");
    while (startLine()) {
      rows.add(tokens.ttype == '{' ? sparseRow() : denseRow());
      expect(
          tokens.nextToken() == StreamTokenizer.TT_EOL || tokens.ttype == StreamTokenizer.TT_EOF,
          "the line's end");
    }
  }

  public int size() {
    return rows.size();
  }

  public double number(int row, int column) {
    return ((double[]) rows.get(row))[column];
  }

  /** A missing value reads as the attribute's first label, or as the year 1970. */
  public String text(int row, int column) {
    Attribute attribute = (Attribute) attributes.get(column);
    if (attribute.format != null) {
      return attribute.format.format(new Date((long) number(row, column)));
    } else if (attribute.numeric) {
      throw new IllegalArgumentException("Attribute isn't nominal, string or date!");
    }
    return (String) attribute.labels.get((int) number(row, column));
  }

  private Attribute attribute() throws IOException {
    Attribute attribute = new Attribute();
    if (tokens.nextToken() == '{') {
      while (tokens.nextToken() != '}') {
        expect(tokens.sval != null, "a label or }");
        attribute.add(tokens.sval);
      }
      return attribute;
    }
    String type = String.valueOf((Object) tokens.sval);
    expect(type.matches("(?i)numeric|real|integer|string|date"), "an attribute's type");
    attribute.numeric = type.matches("(?i)numeric|real|integer");
    attribute.open = type.equalsIgnoreCase("string");
    tokens.nextToken();
    if (type.equalsIgnoreCase("date")) {
      attribute.format =
          new SimpleDateFormat(tokens.sval == null ? "yyyy-MM-dd'T'HH:mm:ss" : tokens.sval);
      attribute.format.setLenient(false);
    }
    while (tokens.ttype != StreamTokenizer.TT_EOL && tokens.ttype != StreamTokenizer.TT_EOF) {
      tokens.nextToken();
    }
    return attribute;
  }

  private double[] denseRow() throws IOException, ParseException {
    tokens.pushBack();
    double[] row = new double[attributes.size()];
    for (int column = 0; column < row.length; column++) {
      row[column] = value(column);
    }
    return row;
  }

  private double[] sparseRow() throws IOException, ParseException {
    double[] row = new double[attributes.size()];
    while (tokens.nextToken() != '}') {
      tokens.pushBack();
      int column = Integer.parseInt(word());
      expect(column >= 0 && row.length > column, "an attribute's number");
      row[column] = value(column);
    }
    return row;
  }

  private double value(int column) throws IOException, ParseException {
    Attribute attribute = (Attribute) attributes.get(column);
    String text = word();
    if (tokens.ttype == StreamTokenizer.TT_WORD && text.equals("?")) {
      return Double.NaN;
    } else if (attribute.numeric) {
      return Double.parseDouble(text);
    } else if (attribute.format != null) {
      return (double) attribute.format.parse(text).getTime();
    } else if (!attribute.places.containsKey(text)) {
      expect(attribute.open, "a label that the header declares");
      attribute.add(text);
    }
    return ((Integer) attribute.places.get(text)).doubleValue();
  }

  private boolean startLine() throws IOException {
    do {
      tokens.nextToken();
    } while (tokens.ttype == StreamTokenizer.TT_EOL);
    return tokens.ttype != StreamTokenizer.TT_EOF;
  }

  private String word() throws IOException {
    tokens.nextToken();
    expect(tokens.sval != null, "a value");
    return tokens.sval;
  }

  private void expect(boolean found, String what) throws IOException {
    if (!found) {
      throw new IOException("Expected " + what + " in the ARFF file, but read " + tokens);
    }
  }

  static final class Attribute {
    final List<String> labels = new ArrayList<String>();
    final Map<String, Integer> places = new HashMap<String, Integer>();
    SimpleDateFormat format;
    boolean numeric;
    boolean open;

    void add(String label) {
      places.put(label, Integer.valueOf(labels.size()));
      labels.add(label);
    }
  }
}
