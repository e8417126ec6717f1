package dev.etl2hop.talend.component.flat;

import dev.etl2hop.hop.java.Phase;
import dev.etl2hop.report.CannotConvert;
import dev.etl2hop.report.FindingKind;
import dev.etl2hop.talend.component.Conversion;
import dev.etl2hop.talend.component.TalendClass;
import dev.etl2hop.talend.component.delimited.OutputFile;
import dev.etl2hop.talend.java.JavaExpression;
import dev.etl2hop.talend.model.Settings;
import java.util.List;

/** tFileOutputPositional. Text File Output pads only with blanks, and only on the right. */
final class PositionalOutput {
  static final FindingKind NO_WIDTH =
      FindingKind.manual(
          "no-width",
          "It has fewer widths than columns, so it could not run in Talend either.",
          "Give each column a width in Talend and convert again.");

  private PositionalOutput() {}

  static void convert(Conversion conversion) {
    conversion.input();
    FlatFile file = FlatFile.of(conversion);
    List<Settings> formats = file.settings().table("FORMATS");
    if (formats.size() < conversion.schema().columns().size()) {
      throw new CannotConvert(NO_WIDTH.with());
    }
    declare(file, "fileLine");
    formats.forEach(format -> field(file, "fileLine", format.text("SIZE"), format));
    OutputFile.writeRows(conversion, file.java(), file::printed);
  }

  /** Declares a FixedLine. */
  static void declare(FlatFile file, String line) {
    TalendClass java = file.java();
    java.fields().line("FixedLine %s;", line);
    java.in(Phase.BEGIN)
        .line(
            "%s = new FixedLine(%s, %s);",
            line, java.text("ROWSEPARATOR", FlatFile.LINE_FEED), file.countedEncoding());
  }

  static void field(FlatFile file, String line, String size, Settings format) {
    file.java()
        .in(Phase.BEGIN)
        .line(
            "%s.field(%s, \"\" + %s, %s, %s);",
            line,
            JavaExpression.of(size),
            JavaExpression.of(format.text("PADDING_CHAR", "' '")),
            letter(format.text("ALIGN", "'L'"), "'C'"),
            letter(format.text("KEEP", "'A'"), "'L'"));
  }

  private static String letter(String text, String otherwise) {
    return text.matches("'[A-Z]'") ? text : otherwise;
  }
}
