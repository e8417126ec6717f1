package dev.etl2hop.powercenter.transformation;

import dev.etl2hop.hop.java.Code;
import dev.etl2hop.hop.java.Phase;
import dev.etl2hop.hop.model.HopText;
import dev.etl2hop.hop.project.Variable;
import dev.etl2hop.powercenter.model.Attributes;
import dev.etl2hop.report.FindingKind;
import dev.etl2hop.report.Requirement;
import java.nio.charset.Charset;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What file sources, lookups and targets share. */
final class FlatFiles {
  static final FindingKind CODE_PAGE =
      FindingKind.partial(
          "code-page-unknown",
          "Java does not know the code page %s, so UTF-8 is used.",
          "Set the ENCODING parameter of the Java class.");

  private static final Pattern OCTAL = Pattern.compile("\\\\([0-7]{3})");

  private FlatFiles() {}

  static boolean isDelimited(Attributes file) {
    return file.isOn("DELIMITED");
  }

  /** Declares a field named format, and gives the code that fills it. */
  static Code declareFormat(RowLogic logic, Attributes file) {
    logic.java.fields().line("FlatFormat format;");
    Code code = logic.java.in(Phase.BEGIN);
    code.line(
        "format = new FlatFormat(%s);", logic.parameter("ENCODING", encoding(logic.stage, file)));
    if (isDelimited(file)) {
      text(code, "delimiters", delimiters(file));
      text(
          code,
          "quote",
          Map.of("DOUBLE", "\"", "SINGLE", "'").getOrDefault(file.text("QUOTE_CHARACTER"), ""));
      text(code, "escape", file.raw("ESCAPE_CHARACTER"));
      flag(code, "wholeDelimiter", file.isOn("MULTIDELIMITERSASAND"));
      flag(code, "mergeDelimiters", file.isOn("CONSECDELIMITERSASONE"));
      flag(code, "keepEscape", file.isOn("KEEPESCAPECHAR"));
    } else {
      String mark = file.raw("NULL_CHARACTER");
      boolean binary = file.text("NULLCHARTYPE").equals("BINARY") && mark.matches("\\d{1,3}");
      text(code, "nullCharacter", binary ? Character.toString(Integer.parseInt(mark)) : mark);
      flag(code, "repeatNull", file.isOn("REPEATABLE"));
    }
    text(code, "thousandSeparator", file.text("Thousand Separator").replace("None", ""));
    text(code, "decimalSeparator", file.text("Decimal Separator").replace(".", ""));
    text(code, "dateFormat", dateFormat(file));
    return code;
  }

  /** The setting starts with a mode and a length, as in "A 19 mm/dd/yyyy hh24:mi:ss". */
  static String dateFormat(Attributes file) {
    return file.text("Datetime Format", "MM/DD/YYYY HH24:MI:SS").replaceFirst("^[AF] +\\d+ +", "");
  }

  static String delimiters(Attributes file) {
    String delimiters =
        OCTAL
            .matcher(file.raw("DELIMITERS"))
            .replaceAll(code ->
                Matcher.quoteReplacement(Character.toString(Integer.parseInt(code.group(1), 8))));
    return delimiters.isEmpty() ? "," : delimiters;
  }

  static void text(Code code, String field, String value) {
    if (!value.isEmpty()) {
      code.line("format.%s = %s;", field, Code.literal(value));
    }
  }

  static void flag(Code code, String field, boolean value) {
    if (value) {
      code.line("format.%s = true;", field);
    }
  }

  static String encoding(Stage stage, Attributes file) {
    String page = file.text("CODEPAGE", stage.session.mapping.settings().text("CODEPAGE", "UTF-8"));
    String name = page.replaceFirst("^MS(12\\d\\d)$", "windows-$1");
    if (name.matches("\\w[\\w-]*") && Charset.isSupported(name)) {
      return name;
    }
    stage.find(CODE_PAGE.with(page));
    return "UTF-8";
  }

  /** A path as Hop text with forward slashes, which Windows takes too. */
  static String path(Stage stage, Attributes file, String setting, String otherwise) {
    String path =
        stage
            .session
            .variables
            .hopText(file.text(setting, otherwise).replace('\\', '/'))
            .replaceFirst("(?<=.)/+$", "");
    if (path.matches("[A-Za-z]:/.*")) {
      stage.session.parts.add(new Requirement(Requirement.Kind.WINDOWS_PATH, path, ""));
    }
    return path;
  }

  /** For Hop's own transforms, which start a relative path from Hop's folder. */
  static String rooted(String path) {
    return path.matches("(/|[A-Za-z]:|\\$\\{).*")
        ? path
        : HopText.variable(Variable.BASE_FOLDER) + "/" + path;
  }
}
