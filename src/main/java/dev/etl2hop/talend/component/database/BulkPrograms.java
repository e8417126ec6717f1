package dev.etl2hop.talend.component.database;

import dev.etl2hop.hop.java.Code;
import dev.etl2hop.hop.java.Phase;
import dev.etl2hop.report.DataAccess;
import dev.etl2hop.report.FindingKind;
import dev.etl2hop.talend.component.Conversion;
import dev.etl2hop.talend.component.TalendClass;
import dev.etl2hop.talend.java.JavaExpression;
import dev.etl2hop.talend.model.Settings;
import java.util.ArrayList;
import java.util.List;

/** The bulk actions for which Talend runs a program of the vendor's. */
final class BulkPrograms {
  static final FindingKind PROGRAM_NEEDED =
      FindingKind.partial(
          "bulk-program",
          "It runs %s, with the password on the command line as Talend does.",
          "Install that program where Hop runs.");

  private BulkPrograms() {}

  /** SQL Server's export. Talend does not look at how bcp ends. */
  static void export(Conversion conversion, TalendClass java, DatabaseNode database) {
    Settings settings = database.settings();
    JavaExpression query = database.expression("QUERY");
    SqlText.noteTables(conversion, query);
    conversion.outcome().writes(DataAccess.Kind.FILE, conversion.text().shown("OUTPUT_FILE_NAME"));
    List<String> words = new ArrayList<>();
    words.add(java.text("BCP_UTILITY", "\"bcp\""));
    words.add(
        "(" + SqlText.java(conversion, java, "QUERY", query) + ").replaceAll(\"[\\r\\n]\", \" \")");
    words.add("\"queryout\"");
    words.add(java.file("OUTPUT_FILE_NAME") + ".getPath()");
    words.add(
        switch (settings.text("DATA_FILE_TYPE", "char")) {
          case "char" -> "\"-c\"";
          case "native" -> "\"-n\"";
          default -> "\"-w\"";
        });
    if (database.states("SERVER")) {
      words.add("\"-S\" + " + java.text("SERVER", "\"\""));
    }
    if (database.states("USER")) {
      words.add("\"-U\" + " + java.text("USER", "\"\""));
      words.add("\"-P\" + " + java.secret("PASS"));
    } else {
      words.add("\"-T\"");
    }
    words.add("\"-t\" + " + java.text("FIELDS_TERMINATED_BY", "\";\""));
    words.add("\"-r\" + " + java.text("ROW_TERMINATED_EXPORT", "\"\\\\n\""));
    Code code = command(conversion, java.in(Phase.PRODUCE), "bcp");
    code.line("systemCommand.run(new String[] {\n    %s});", String.join(",\n    ", words));
    java.put(code, "OUTPUT", "systemCommand.output()");
  }

  /** Oracle's load by a control file of the user's. Exit code 2 means that rows were refused. */
  static void load(Conversion conversion, TalendClass java, Code code, DatabaseNode database) {
    DatabaseNode account = ConnectionUse.owner(conversion.plan(), database).orElse(database);
    String password =
        java.parameter("PASSWORD", new ConnectionSettings(conversion.plan(), account).password());
    conversion.outcome().reads(DataAccess.Kind.FILE, conversion.text().shown("CLT_FILE"));
    conversion.outcome().add(DatabaseNode.OPTION_IGNORED.with("for NLS, and its counts of rows"));
    command(conversion, code, "sqlldr")
        .line(
            "int exitValue = systemCommand.run(BulkLoad.sqlLoader(databaseSession.connection.getMetaData().getURL(),\n"
                + "    databaseSession.connection.getMetaData().getUserName(), %s, %s));",
            password, java.file("CLT_FILE"))
        .open("if (exitValue != 0 && exitValue != 2)")
        .line("throw new java.sql.SQLException(\"sqlldr ended with \" + exitValue);")
        .close();
    java.put(code, "OUTPUT", "systemCommand.output()");
  }

  private static Code command(Conversion conversion, Code code, String program) {
    conversion.outcome().add(PROGRAM_NEEDED.with(program));
    return code.line(
        "SystemCommand systemCommand = new SystemCommand(transform, BaseFolder.file(transform, \".\"), %s, %1$s);",
        Code.literal(conversion.settings().text("OUTPUT", "OUTPUT_TO_CONSOLE")));
  }
}
