package dev.etl2hop.talend.component.fields;

import dev.etl2hop.hop.java.Code;
import dev.etl2hop.talend.java.ColumnJava;
import dev.etl2hop.talend.java.JavaExpression;
import dev.etl2hop.talend.model.Column;
import dev.etl2hop.talend.model.Settings;
import dev.etl2hop.talend.model.TalendType;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * Generates the filling of parsedRow's columns from texts, for the components in which an empty
 * text gives a primitive its zero.
 *
 * @param strictDates whether 31 February is refused
 * @param defaults whether an empty text gives the schema's default
 * @param encoding Java for the encoding of a column of bytes; empty for the platform's
 */
public record FieldText(
    Optional<ColumnJava.Separators> separators,
    boolean strictDates,
    boolean defaults,
    String encoding) {
  /** The variable that {@link #assign} needs. */
  public static final String DECLARATION = "String fieldText;";

  /** A String column takes the text as it is. */
  public void assign(Code code, Column column, String text) {
    if (isText(column)) {
      code.line("parsedRow.%s = %s;", column.name(), text);
    } else {
      assignUnlessEmpty(code, column, text, "fieldText");
    }
  }

  /**
   * Parses a text that is not empty.
   *
   * @param parsed Java for what is parsed, in terms of fieldText
   */
  public void assignUnlessEmpty(Code code, Column column, String text, String parsed) {
    String value =
        column.type() == TalendType.DATE && strictDates
            ? "ParserUtils.parseTo_Date(%s, %s, false)"
                .formatted(parsed, ColumnJava.pattern(column))
            : ColumnJava.parse(column, parsed, separators);
    value = column.type() == TalendType.BYTES ? parsed + ".getBytes(" + encoding + ")" : value;
    code.line("fieldText = %s;", text);
    code.line(
        "parsedRow.%s = ColumnText.isEmpty(fieldText) ? %s : %s;",
        column.name(),
        defaults ? ColumnJava.fallback(column) : ColumnJava.empty(column.type(), column.nullable()),
        value);
  }

  public static boolean isText(Column column) {
    return column.type() == TalendType.STRING || column.type() == TalendType.OBJECT;
  }

  /** Java for a text without the padding that a row of a FORMATS table states. */
  public static String unpadded(String text, Settings format) {
    String alignment =
        switch (format.text("ALIGN", "-1")) {
          case "'L'", "-1" -> "-1";
          case "'C'", "0" -> "0";
          default -> "1";
        };
    return "TalendString.talendTrim(%s, %s, %s)"
        .formatted(text, JavaExpression.of(format.text("PADDING_CHAR", "' '")), alignment);
  }

  /** Java for the pattern of widths that a FORMATS table states. */
  public static String pattern(List<Settings> formats) {
    List<String> sizes = formats.stream().map(format -> format.text("SIZE", "0").strip()).toList();
    return sizes.stream().allMatch(size -> size.matches("\\d+|\\*"))
        ? Code.literal(String.join(",", sizes))
        : sizes.stream()
            .map(size -> size.equals("*") ? "\"*\"" : "(" + JavaExpression.of(size) + ")")
            .collect(Collectors.joining(" + \",\" + ", "\"\" + ", ""));
  }
}
