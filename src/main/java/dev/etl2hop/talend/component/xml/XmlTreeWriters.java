package dev.etl2hop.talend.component.xml;

import dev.etl2hop.hop.java.Code;
import dev.etl2hop.hop.java.Phase;
import dev.etl2hop.report.DataAccess;
import dev.etl2hop.report.FindingKind;
import dev.etl2hop.talend.component.Conversion;
import dev.etl2hop.talend.component.TalendClass;
import dev.etl2hop.talend.component.delimited.DelimitedComponents;
import dev.etl2hop.talend.component.document.DrawnTree;
import dev.etl2hop.talend.component.document.FieldWriter;
import dev.etl2hop.talend.component.document.Records;
import dev.etl2hop.talend.component.document.TreeJava;
import dev.etl2hop.talend.model.Link;
import dev.etl2hop.talend.model.Settings;
import dev.etl2hop.talend.model.TalendType;

/** The components that write a drawn tree: to a file, from several inputs, or to a column. */
final class XmlTreeWriters {
  static final FindingKind OTHER_LAYOUT =
      FindingKind.partial(
          "xml-layout",
          "In the low-memory mode it writes the same XML as Talend, but with the line breaks and indentation of the Dom4j mode.",
          "Check what reads the result as plain text.");

  static final FindingKind ALWAYS_ESCAPES =
      FindingKind.partial(
          "xml-text-escaped",
          "Talend writes the texts without escaping them. Here < and & are escaped.",
          "Give a column that holds markup the type Object, and convert again.");

  private XmlTreeWriters() {}

  static void file(Conversion conversion) {
    Settings settings = conversion.settings();
    TalendClass java = conversion.java();
    String row = java.input();
    TreeJava tree =
        new TreeJava(java, "fileTree", new DrawnTree(conversion, conversion.input(), false).root());
    boolean toStream = settings.flag("USESTREAM");
    boolean merges = settings.flag("MERGE") && !toStream;
    Code begin = start(conversion, java, "fileTree");
    Records.set(begin, "fileTree.merges", merges, false);
    Records.set(begin, "fileOutput.writer.trim", settings.flag("TRIM"), false);
    if (settings.text("GENERATION_MODE").equals("Null") && !merges) {
      conversion.outcome().add(OTHER_LAYOUT.with());
      begin.line("fileOutput.streams = true;");
    }
    if (settings.flag("FILE_VALID") && !merges) {
      prolog(settings, java, begin);
    }
    if (toStream) {
      begin.line("fileOutput.open(%s);", java.expression("STREAMNAME", "outputStream"));
    } else {
      if (settings.flag("SPLIT") && !merges) {
        begin.line("fileOutput.splitEvery = %s;", java.expression("SPLIT_EVERY", "1000"));
      }
      if (settings.flag("OUTPUT_AS_XSD")) {
        begin.line("fileTree.marksNil = true;");
        begin.line("fileOutput.withSchema = true;");
      }
      open(conversion, java);
    }
    java.in(Phase.ROW).line("fileOutput.add(%s);", tree.values("0"));
    java.forward(java.in(Phase.ROW), row, conversion.input().schema(), conversion.outputs());
    java.finish();
  }

  /** Each input has a tree of its own. Its groups find the elements that earlier inputs made. */
  static void multiSchemaFile(Conversion conversion) {
    TalendClass java = conversion.java();
    if (!conversion.settings().flag("ESCAPE_TEXT", true)) {
      conversion.outcome().add(ALWAYS_ESCAPES.with());
    }
    String first = conversion.input().name() + "Tree";
    Code begin = start(conversion, java, first);
    Records.set(begin, "fileOutput.writer.trim", conversion.settings().flag("TRIM_TEXT"), false);
    open(conversion, java);
    for (Link input : conversion.inputs()) {
      String field = input.name() + "Tree";
      TreeJava tree = new TreeJava(java, field, new DrawnTree(conversion, input, true).root());
      java.in(Phase.PRODUCE).text(java.stream(input));
      Code code = java.in(Phase.ROW).open("if (incoming instanceof %s)", java.type(input));
      code.line("%s = (%s) incoming;", java.row(input), java.type(input));
      if (field.equals(first)) {
        code.line("fileOutput.add(%s);", tree.values("0"));
      } else {
        begin.line("%s.restart();", field).line("%s.merges = true;", field);
        begin.line("%s.document = %s.document;", field, first);
        code.line("%s.add(%s, 0);", field, tree.values("0")).line("fileOutput.rows++;");
      }
      code.close();
    }
    java.finish();
  }

  static void field(Conversion conversion) {
    Settings settings = conversion.settings();
    TalendClass java = conversion.java();
    if (settings.text("GENERATION_MODE").equals("Null")) {
      conversion.outcome().add(OTHER_LAYOUT.with());
    }
    java.fields().line("final XmlWriter xmlWriter = new XmlWriter();");
    Code begin = java.in(Phase.BEGIN);
    Records.set(begin, "xmlWriter.pretty", !settings.flag("COMPACT_FORMAT"), false);
    Records.set(begin, "xmlWriter.expandEmpty", settings.flag("EXPAND_EMPTY_ELM"), false);
    begin.line("xmlWriter.encoding = %s;", java.text("ENCODING", DelimitedComponents.ENCODING));
    Code print = new Code();
    if (settings.flag("OUTPUT_AS_XSD")) {
      begin.line("fieldTree.marksNil = true;");
      print.line(
          "XmlTreeOutput.nameSchema(fieldTree.document.root(), %s);",
          java.text("XSD_FILE", "\"\""));
    } else if (!settings.flag("CREATE_EMPTY_ELEMENT", true)) {
      print.line("XmlBuilder.withoutEmpty(fieldTree.document);");
    }
    print.line("String documentText = xmlWriter.file(fieldTree.document);");
    if (conversion
        .schema()
        .column(settings.text("XMLFIELD"))
        .filter(column -> column.type() == TalendType.DOCUMENT)
        .isPresent()) {
      print.line(
          "documentText = XmlWriter.documentText(new XmlParser().parse(documentText), \"UTF-8\");");
    } else if (settings.flag("REMOVE_HEADER")) {
      print.line("documentText = documentText.replaceFirst(\"^<[?]xml[^>]*>\\n?\", \"\");");
    }
    FieldWriter.write(conversion, java, "XMLFIELD", print, false);
  }

  private static Code start(Conversion conversion, TalendClass java, String tree) {
    Settings settings = conversion.settings();
    java.fields().line("XmlTreeOutput fileOutput;");
    Code begin = java.in(Phase.BEGIN).line("%s.restart();", tree);
    begin.line("fileOutput = new XmlTreeOutput(%s);", tree);
    begin.line(
        "fileOutput.writer.encoding = %s;", java.text("ENCODING", DelimitedComponents.ENCODING));
    Records.set(begin, "fileOutput.writer.pretty", !settings.flag("PRETTY_COMPACT"), false);
    Records.set(begin, "fileOutput.keepEmpty", settings.flag("CREATE_EMPTY_ELEMENT", true), true);
    Records.set(begin, "fileOutput.createFolder", settings.flag("CREATE", true), false);
    Records.set(begin, "fileOutput.deleteEmpty", settings.flag("DELETE_EMPTYFILE"), false);
    java.in(Phase.END).line("fileOutput.finish();");
    java.after("NB_LINE", "fileOutput.rows");
    java.in(Phase.CLOSE).line("if (fileOutput != null) fileOutput.close();");
    return begin;
  }

  private static void open(Conversion conversion, TalendClass java) {
    conversion.outcome().writes(DataAccess.Kind.FILE, conversion.text().shown("FILENAME"));
    java.in(Phase.BEGIN).line("fileOutput.open(%s);", java.file("FILENAME"));
  }

  private static void prolog(Settings settings, TalendClass java, Code begin) {
    if (settings.flag("DTD_VALID")) {
      begin.line(
          "fileOutput.prolog = \"<!DOCTYPE \" + %s + \" SYSTEM \\\"\" + %s + \"\\\">\";",
          java.text("DTD_NAME", "\"\""), java.text("DTD_SYSTEMID", "\"\""));
    } else if (settings.flag("XSL_VALID")) {
      begin.line(
          "fileOutput.prolog = \"<?xml-stylesheet href=\\\"\" + %s + \"\\\" type=\\\"\" + %s + \"\\\"?>\";",
          java.text("XSL_HREF", "\"\""), java.text("XSL_TYPE", "\"\""));
    }
  }
}
