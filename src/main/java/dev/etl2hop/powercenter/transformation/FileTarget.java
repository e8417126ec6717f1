package dev.etl2hop.powercenter.transformation;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Strings;
import dev.etl2hop.hop.java.Code;
import dev.etl2hop.hop.java.Phase;
import dev.etl2hop.hop.model.HopText;
import dev.etl2hop.hop.project.Variable;
import dev.etl2hop.powercenter.expression.Typed;
import dev.etl2hop.powercenter.expression.ValueType;
import dev.etl2hop.powercenter.job.Deed;
import dev.etl2hop.powercenter.job.JobParts;
import dev.etl2hop.powercenter.model.Attributes;
import dev.etl2hop.powercenter.model.Port;
import dev.etl2hop.powercenter.model.PortType;
import dev.etl2hop.report.DataAccess;
import dev.etl2hop.report.FindingKind;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Writes every column of a target to a delimited or fixed-width file. */
final class FileTarget {
  static final FindingKind WIDTHS =
      FindingKind.partial(
          "fixed-width-assumed",
          "The export does not state how wide its numbers and dates are, so they get room for their"
              + " precision, a sign and a point.",
          "Compare a record with PowerCenter's, and change the widths in the Java class.");
  static final FindingKind POWER_EXCHANGE =
      FindingKind.partial(
          "powerexchange-file",
          "It is written as a local file of text and zoned numbers. The data map's code page and record"
              + " format are not in the export.",
          "Compare a record with PowerExchange's, and send the file to where it is needed.");
  static final FindingKind NOT_INSERTS =
      FindingKind.partial(
          "file-takes-all-rows",
          "Rows that are marked for update or delete are written too.",
          "Filter them out if PowerCenter's file lacks them.");

  private static final String LINE_END = "PMLineEnd";

  private FileTarget() {}

  static void convert(Stage stage) {
    Attributes file = stage.settings();
    refuseWhatIsNoPlainFile(stage);
    RowLogic logic = stage.logic("");
    boolean exchange = stage.instance.databaseType().startsWith("PWX");
    List<String> fields = new ArrayList<>();
    for (Port column : stage.instance.ports()) {
      fields.add(write(logic, column));
      if (!FlatFiles.isDelimited(file)
          && !exchange
          && column.type().valueType() != ValueType.STRING) {
        stage.find(WIDTHS.with());
      }
    }
    if (stage.session.streams.strategyOf(stage.instance, "").stream()
        .anyMatch(strategy -> !Filters.constantOperation(strategy).equals(Optional.of(0)))) {
      stage.find(NOT_INSERTS.with());
    }
    if (exchange) {
      stage.find(POWER_EXCHANGE.with());
    }
    logic.java.fields().line("FlatWriter writer;");
    Code begin = FlatFiles.declareFormat(logic, file);
    begin.line(
        "writer = new FlatWriter(format, %s, %s, %s);",
        file.text("Output Type").equals("Command") ? forCommand(logic) : named(logic, exchange),
        file.isOn("Append if Exists"),
        logic.parameter("LINE_END", lineEnd(stage)));
    header(stage).ifPresent(text -> begin.line("writer.header(%s);", Code.literal(text)));
    logic.java.in(Phase.CLOSE).line("if (writer != null) writer.close();");
    Code each = new Code().line("writer.start();").text(logic.method("write", "", fields));
    stage.then(logic.eachRow(each.line("writer.finish();")));
  }

  private static String named(RowLogic logic, boolean exchange) {
    Stage stage = logic.stage;
    String assumed = stage.instance.name().toLowerCase(Locale.ROOT) + ".out";
    String name =
        FileSource.name(
            stage, stage.settings(), exchange ? "File Name Override" : "Output filename", assumed);
    String folder =
        exchange
            ? ""
            : FlatFiles.path(stage, stage.settings(), "Output file directory", "$PMTargetFileDir");
    stage.session.parts.add(
        new DataAccess(
            DataAccess.Direction.WRITES,
            DataAccess.Kind.FILE,
            (exchange ? "" : folder + "/") + name));
    return "SessionFiles.named(transform, %s, %s)"
        .formatted(logic.parameter("FOLDER", folder), logic.parameter("FILE", name));
  }

  private static String forCommand(RowLogic logic) {
    Deed.noteCommand(logic.stage.session.parts, logic.stage.instance.name());
    logic.java.fields().line("java.io.File rows;");
    logic
        .java
        .in(Phase.END)
        .line("writer.close();")
        .line("writer = null;")
        .line(
            "SessionFiles.feed(transform, %s, %s, rows);",
            logic.parameter("FOLDER", "${PMRootDir}"),
            logic.parameter("COMMAND", logic.stage.hopText("Command")));
    return "rows = SessionFiles.temporary()";
  }

  private static void refuseWhatIsNoPlainFile(Stage stage) {
    Attributes file = stage.settings();
    if (file.has("Footer Command") || file.text("Header Options").contains("Command")) {
      throw JobParts.unsupported("a header or footer that a command writes");
    } else if (stage.instance.ports().stream()
        .anyMatch(port -> port.attributes().isOn("ISFILENAMEFIELD"))) {
      throw JobParts.unsupported("a target whose rows name their file");
    }
  }

  /** PowerCenter ends lines as its server does, which only the repository's code page hints at. */
  private static String lineEnd(Stage stage) {
    String stated = stage.settings().text("Line Endings");
    if (stated.matches("(?i).*(CR|LF).*")) {
      return stated.toUpperCase(Locale.ROOT).contains("CR") ? "CRLF" : "LF";
    }
    boolean windows = stage.session.mapping.settings().text("CODEPAGE").startsWith("MS");
    stage.session.parts.add(
        Variable.everywhere(
            LINE_END, windows ? "CRLF" : "", "CRLF, LF, or empty for this system's line end"));
    return HopText.variable(LINE_END);
  }

  private static String write(RowLogic logic, Port column) {
    PortType type = column.type();
    Typed value = logic.incoming(column).map(logic::read).orElse(Typed.NULL);
    String java = logic.translator().as(type.valueType(), value);
    String datatype = column.attributes().text("DATATYPE");
    long width = width(logic.stage, column);
    if (datatype.endsWith("ZONED")) {
      return "writer.value(FlatFormat.toZoned(%s, %d, %d, %s), %d);"
          .formatted(java, width, type.scale(), datatype.equals("ZONED"), width);
    } else if (datatype.endsWith("PACKED") || type.valueType() == ValueType.BINARY) {
      throw JobParts.unsupported("a file's column of the type " + datatype);
    }
    return switch (type.valueType()) {
      case NUMBER ->
          "writer.value(format.show(%s, %d), %d);"
              .formatted(java, isFloating(logic.stage, column) ? -1 : type.scale(), width);
      case DATE ->
          "writer.value(DateMask.format(%s, format.dateFormat), %d);".formatted(java, width);
      case STRING, BINARY, ANY -> "writer.string(%s, %d);".formatted(java, width);
    };
  }

  /** A database's floating-point column has no scale to round to. */
  private static boolean isFloating(Stage stage, Port column) {
    return !stage.instance.databaseType().equals("Flat File")
        && column.attributes().text("DATATYPE").matches("number|float|double|real");
  }

  private static long width(Stage stage, Port column) {
    int precision = column.type().precision();
    if (column.attributes().text("DATATYPE").endsWith("ZONED")) {
      return precision;
    }
    return switch (column.type().valueType()) {
      case NUMBER -> precision + (isFloating(stage, column) ? 7L : 2L);
      case DATE ->
          FlatFiles.dateFormat(stage.settings())
              .replaceAll("(?i)HH\\d\\d", "HH")
              .replaceAll("(?i)US", "123456")
              .length();
      case STRING, BINARY, ANY -> precision;
    };
  }

  private static Optional<String> header(Stage stage) {
    Attributes file = stage.settings();
    List<Port> columns = stage.instance.ports();
    String delimiter =
        FlatFiles.delimiters(file)
            .substring(
                0, file.isOn("MULTIDELIMITERSASAND") ? FlatFiles.delimiters(file).length() : 1);
    if (file.text("Header Options").equals("Quoted Field Names")) {
      String quote = file.text("QUOTE_CHARACTER").equals("DOUBLE") ? "\"" : "";
      return Optional.of(
          columns.stream()
              .map(column -> quote + column.name() + quote)
              .collect(joining(delimiter)));
    } else if (!file.text("Header Options").equals("Output Field Names")) {
      return Optional.empty();
    }
    List<String> names = new ArrayList<>();
    for (Port column : columns) {
      String name = (names.isEmpty() ? "#" : "") + column.name();
      int width = (int) width(stage, column);
      names.add(
          FlatFiles.isDelimited(file)
              ? name
              : Strings.padEnd(name, width, ' ').substring(0, width));
    }
    return Optional.of(String.join(FlatFiles.isDelimited(file) ? delimiter : "", names));
  }
}
