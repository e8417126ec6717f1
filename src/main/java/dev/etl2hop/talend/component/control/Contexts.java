package dev.etl2hop.talend.component.control;

import dev.etl2hop.hop.java.Code;
import dev.etl2hop.hop.java.Phase;
import dev.etl2hop.report.CannotConvert;
import dev.etl2hop.report.DataAccess;
import dev.etl2hop.talend.component.Conversion;
import dev.etl2hop.talend.component.TalendClass;
import dev.etl2hop.talend.component.delimited.DelimitedComponents;
import dev.etl2hop.talend.java.ColumnJava;
import dev.etl2hop.talend.model.Column;
import dev.etl2hop.talend.model.ContextVariable;
import dev.etl2hop.talend.model.Schema;
import dev.etl2hop.talend.model.Settings;
import dev.etl2hop.talend.model.TalendType;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The components that fill or show a job's context. */
final class Contexts {
  private Contexts() {}

  static void load(Conversion conversion) {
    List<Column> columns = conversion.input().schema().columns();
    OnceOrPerRow work = OnceOrPerRow.of(conversion);
    TalendClass java = work.java();
    begin(conversion, java);
    if (columns.size() >= 2) {
      String row = conversion.input().name();
      String key =
          ColumnJava.print(columns.get(0), row + "." + columns.get(0).name(), Optional.empty());
      String value =
          ColumnJava.print(columns.get(1), row + "." + columns.get(1).name(), Optional.empty());
      if (conversion.settings().flag("PRINT_OPERATIONS")) {
        // Talend prints a password here too.
        work.code()
            .line(
                "transform.logBasic(%s + %s + \"\\\" with value \\\"\" + (%s ? \"***\" : %s) + \"\\\"\");",
                Code.literal(conversion.node().name() + " set key \""),
                key,
                isSecret(conversion, key),
                value);
      }
      work.code().line("contextLoad.set(%s, %s);", key, value);
    }
    work.finish();
  }

  static void implicit(Conversion conversion) {
    TalendClass java = conversion.java();
    begin(conversion, java);
    conversion
        .outcome()
        .reads(DataAccess.Kind.FILE, conversion.text().shown("IMPLICIT_TCONTEXTLOAD_FILE"));
    Code code =
        java.in(Phase.PRODUCE)
            .line("java.io.File contextFile = %s;", java.file("IMPLICIT_TCONTEXTLOAD_FILE"));
    if (!conversion.settings().flag("ERROR_IF_NOT_FILE")) {
      code.open("if (!contextFile.isFile())");
      code.line(
              "transform.logMinimal(\"The context is not loaded: there is no file \" + contextFile);")
          .line("return;")
          .close();
    }
    code.line(
        "for (Object contextLine : java.nio.file.Files.readAllLines(contextFile.toPath(), java.nio.charset.Charset.forName(%s)))",
        java.text("ENCODING", DelimitedComponents.ENCODING));
    code.line(
        "  contextLoad.setLine((String) contextLine, %s);", java.text("FIELDSEPARATOR", "\";\""));
    java.finish();
  }

  static void dump(Conversion conversion) {
    TalendClass java = conversion.java();
    Schema schema = conversion.schema();
    if (schema.columns().size() < 2) {
      throw new CannotConvert(Schema.NO_COLUMN.with("value"));
    }
    Code code =
        java.in(Phase.PRODUCE)
            .open("for (Object contextKey : Collections.list(context.propertyNames()))");
    code.line("String contextText = context.getProperty((String) contextKey);");
    for (ContextVariable variable : conversion.plan().job().context()) {
      if (variable.type() == TalendType.DATE) {
        code.line(
            "if (contextKey.equals(%s)) contextText = contextText.substring(contextText.indexOf(';') + 1);",
            Code.literal(variable.name()));
      }
    }
    if (conversion.settings().flag("HIDE_PASSWORD", true)) {
      code.line(
          "if (%s) contextText = contextText.replaceAll(\".\", \"*\");",
          isSecret(conversion, "contextKey"));
    }
    code.line("%s dumpRow = new %1$s();", java.type("dump", schema.columns()));
    code.line("dumpRow.%s = (String) contextKey;", schema.columns().get(0).name());
    code.line("dumpRow.%s = contextText;", schema.columns().get(1).name());
    java.count(code, "NB_LINE");
    java.forward(code, "dumpRow", schema, conversion.outputs());
    code.close();
    java.finish();
  }

  private static String isSecret(Conversion conversion, String key) {
    List<String> tests =
        conversion.plan().job().context().stream()
            .filter(ContextVariable::secret)
            .map(variable -> Code.literal(variable.name()) + ".equals(" + key + ")")
            .toList();
    return tests.isEmpty() ? "false" : String.join(" || ", tests);
  }

  private static void begin(Conversion conversion, TalendClass java) {
    java.fields().line("ContextLoad contextLoad;");
    java.in(Phase.BEGIN).line("contextLoad = new ContextLoad(jobContext, context, transform);");
    String name = conversion.node().name();
    report(conversion, java, "LOAD_NEW_VARIABLE", "newKeys", "is a new parameter of " + name);
    report(conversion, java, "NOT_LOAD_OLD_VARIABLE", "keysNotSet", "has not been set by " + name);
    java.after("KEY_NOT_INCONTEXT", "String.join(\", \", contextLoad.newKeys())");
    java.after("KEY_NOT_LOADED", "String.join(\", \", contextLoad.keysNotSet())");
    java.after("NB_LINE", "contextLoad.count");
  }

  private static void report(
      Conversion conversion, TalendClass java, String setting, String keys, String what) {
    Settings settings = conversion.settings();
    String level = settings.text(setting, "Warning");
    String option =
        level.equals("Warning") ? "DISABLE_WARNINGS" : "DISABLE_" + level.toUpperCase(Locale.ROOT);
    if (!settings.flag(option, !level.equals("Error"))) {
      java.in(Phase.END)
          .line(
              "contextLoad.report(contextLoad.%s(), %s, %s, %b);",
              keys,
              Code.literal(level),
              Code.literal(what),
              level.equals("Error") && settings.flag("DIEONERROR"));
    }
  }
}
