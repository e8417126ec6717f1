package dev.etl2hop.powercenter.transformation;

import dev.etl2hop.hop.java.Code;
import dev.etl2hop.hop.java.Phase;
import dev.etl2hop.powercenter.expression.Typed;
import dev.etl2hop.powercenter.expression.ValueType;
import dev.etl2hop.powercenter.job.Deed;
import dev.etl2hop.powercenter.job.JobParts;
import dev.etl2hop.powercenter.model.Attributes;
import dev.etl2hop.powercenter.model.Instance;
import dev.etl2hop.powercenter.model.Port;
import dev.etl2hop.report.DataAccess;
import dev.etl2hop.report.FindingKind;
import java.util.ArrayList;
import java.util.List;

/** Reads delimited, fixed-width and COBOL files. A row with a bad number or date is skipped. */
final class FileSource {
  static final FindingKind NO_SESSION =
      FindingKind.partial(
          "file-name-not-exported",
          "The export has no session that names its file, so %s is assumed.",
          "Set the FOLDER and FILE parameters of the Java class, or export the workflow too.");
  static final FindingKind COBOL =
      FindingKind.partial(
          "cobol-record",
          "Each record gives one row, in which fields that redefine each other are all read.",
          "Compare the rows with PowerCenter's.");

  private static final String FILE_NAME = "CurrentlyProcessedFileName";

  private FileSource() {}

  static Queries.Rows forQualifier(Stage stage, Instance source, List<Port> ports) {
    RowLogic logic = stage.logic("");
    boolean cobol = source.databaseType().equals("VSAM");
    if (cobol
        && source.ports().stream().anyMatch(field -> field.attributes().count("OCCURS") > 0)) {
      throw JobParts.unsupported("a COBOL record with OCCURS");
    } else if (cobol && source.ports().stream().anyMatch(FileSource::redefines)) {
      stage.find(COBOL.with());
    }
    List<Value> values = new ArrayList<>();
    for (Port port : ports) {
      if (port.is("GENERATED KEY")) {
        values.add(Normalizer.generatedKey(logic, port));
      } else {
        Port field = SourceQualifier.columnOf(stage, port).field();
        values.add(
            logic.define(port.name(), port.type(), read(source, source.ports(), field, cobol)));
      }
    }
    Attributes file = source.settings();
    String name = name(stage, file, "Source filename", source.definition());
    String folder = FlatFiles.path(stage, file, "Source file directory", "$PMSourceFileDir");
    return finish(logic, source, source.ports(), folder, name, values);
  }

  private static boolean redefines(Port field) {
    return field.attributes().has("REDEFINES")
        && !field.attributes().text("REDEFINES").equals(field.name());
  }

  static Queries.Rows forLookup(Stage stage, List<Port> ports) {
    RowLogic logic = stage.logic("file");
    List<Port> fields = stage.instance.ports("LOOKUP");
    List<Value> values =
        ports.stream()
            .map(port ->
                logic.define(port.name(), port.type(), read(stage.instance, fields, port, false)))
            .toList();
    Attributes file = stage.settings();
    String name =
        name(
            stage,
            file,
            "Lookup source filename",
            file.text("Lookup table name", stage.instance.name()));
    String folder = FlatFiles.path(stage, file, "Lookup source file directory", "$PMLookupFileDir");
    return finish(logic, stage.instance, fields, folder, name, values);
  }

  static String name(Stage stage, Attributes file, String setting, String assumed) {
    if (byCommand(file)) {
      return "";
    } else if (!file.has(setting)) {
      stage.find(NO_SESSION.with(assumed));
    }
    return FlatFiles.path(stage, file, setting, assumed);
  }

  private static boolean byCommand(Attributes file) {
    return file.text("Input Type").equals("Command");
  }

  private static Typed read(Instance source, List<Port> fields, Port field, boolean cobol) {
    if (field.name().equals(FILE_NAME)) {
      return new Typed("file.getPath()", ValueType.STRING);
    }
    String text =
        FlatFiles.isDelimited(source.settings())
            ? "reader.field(" + fields.indexOf(field) + ")"
            : "reader.field(" + offset(fields, field) + ", " + length(field) + ")";
    if (!field.attributes().text("USAGE", "DISPLAY").equals("DISPLAY")) {
      throw JobParts.unsupported("a COBOL field of the usage " + field.attributes().text("USAGE"));
    }
    return switch (field.type().valueType()) {
      case NUMBER ->
          Typed.number(
              cobol
                  ? "FlatFormat.zoned(" + text + ", " + field.type().scale() + ")"
                  : "format.number(" + text + ")");
      case DATE -> new Typed("format.date(" + text + ")", ValueType.DATE);
      case STRING, BINARY, ANY ->
          new Typed(
              FlatFiles.isDelimited(source.settings()) && !source.is(Lookup.TYPE)
                  ? "PortValue.string(" + text + ", " + field.type().precision() + ")"
                  : text,
              ValueType.STRING);
    };
  }

  private static long length(Port field) {
    return field.attributes().number("PHYSICALLENGTH", field.type().precision());
  }

  private static long offset(List<Port> fields, Port field) {
    return field.attributes().has("PHYSICALOFFSET")
        ? field.attributes().count("PHYSICALOFFSET")
        : fields.stream().limit(fields.indexOf(field)).mapToLong(FileSource::length).sum();
  }

  private static Queries.Rows finish(
      RowLogic logic,
      Instance source,
      List<Port> fields,
      String folder,
      String name,
      List<Value> values) {
    Stage stage = logic.stage;
    Attributes file = source.settings();
    Code begin =
        FlatFiles.declareFormat(logic, file).line("format.skipRows = %d;", file.count("SKIPROWS"));
    if (!FlatFiles.isDelimited(file)) {
      begin.line(
          "format.recordLength = %d;",
          fields.stream()
              .filter(field -> !field.name().equals(FILE_NAME))
              .mapToLong(field -> offset(fields, field) + length(field))
              .reduce(1, Math::max));
      begin.line("format.bytesBetweenRecords = %d;", file.count("PADBYTES"));
      FlatFiles.flag(begin, "lineSequential", file.isOn("LINESEQUENTIAL"));
      FlatFiles.flag(begin, "stripBlanks", file.isOn("STRIPTRAILINGBLANKS"));
    }
    String method;
    String what;
    if (byCommand(file)) {
      Deed.noteCommand(stage.session.parts, stage.instance.name());
      method = file.text("Command Type").contains("File List") ? "listedBy" : "printedBy";
      String command = file.text("Command");
      what = logic.parameter("COMMAND", stage.session.variables.hopText(command));
    } else {
      method =
          file.text("Source filetype", file.text("Lookup source filetype")).equals("Indirect")
              ? "listed"
              : "direct";
      what = logic.parameter("FILE", name);
    }
    stage.session.parts.add(
        new DataAccess(DataAccess.Direction.READS, DataAccess.Kind.FILE, folder + "/" + name));
    logic.java.fields().line("java.io.File file;").line("FlatReader reader;");
    Code produce = logic.java.in(Phase.PRODUCE);
    produce.open(
        "for (java.io.File each : SessionFiles.%s(transform, %s, %s))",
        method, logic.parameter("FOLDER", folder), what);
    produce.line("file = each;").line("reader = new FlatReader(format, file);");
    produce.open("while (reader.next())").line("Row row = new Row();");
    RowLogic.guarded(produce, logic.computed(RowLogic.send()));
    produce.close().line("reader.close();").close();
    logic.java.in(Phase.CLOSE).line("if (reader != null) reader.close();");
    return new Queries.Rows(stage.add(logic.finish()), values);
  }
}
