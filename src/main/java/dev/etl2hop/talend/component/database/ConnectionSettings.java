package dev.etl2hop.talend.component.database;

import static dev.etl2hop.talend.component.database.StatedConnection.PASSWORD;

import dev.etl2hop.hop.database.DatabaseConnection;
import dev.etl2hop.hop.java.Code;
import dev.etl2hop.hop.model.HopText;
import dev.etl2hop.hop.project.Variable;
import dev.etl2hop.report.FindingKind;
import dev.etl2hop.talend.component.Conversion;
import dev.etl2hop.talend.component.Outcome;
import dev.etl2hop.talend.java.JavaExpression;
import dev.etl2hop.talend.java.TextParts;
import dev.etl2hop.talend.java.TextParts.Part;
import dev.etl2hop.talend.plan.JobPlan;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.stream.Stream;

/**
 * The Hop connection for a component's own settings. A literal setting becomes a variable of the
 * environment, a context variable stays one, and Java is evaluated just before connecting.
 */
final class ConnectionSettings {
  static final FindingKind DRIVER_MISSING =
      FindingKind.partial(
          "jdbc-driver",
          "Hop does not come with the JDBC driver %s.",
          "Put the driver's jar into Hop's lib/jdbc folder.");
  static final FindingKind SETTING_MISSING =
      FindingKind.partial(
          "connection-setting-missing",
          "Talend reached this database without JDBC, so %s is empty.",
          "Fill it in, in the environment's file.");

  private final StatedConnection stated;
  private final DatabaseNode database;
  private final Map<String, String> computed = new LinkedHashMap<>();
  private final Map<String, Variable> variables = new LinkedHashMap<>();
  private final Map<String, String> texts = new LinkedHashMap<>();
  private final String name;

  ConnectionSettings(JobPlan plan, DatabaseNode database) {
    this.database = database;
    stated = StatedConnection.of(plan, database);
    name =
        DatabaseConnection.nameFor(
            stated.label(), stated.content() + Passwords.mark(plan.project(), stated));
    stated.parts().forEach((setting, own) -> texts.put(setting, textOf(setting, own)));
  }

  String name() {
    return name;
  }

  /** Whether only Java can tell where the connection leads. */
  boolean isDynamic() {
    return !computed.isEmpty();
  }

  /** The names of the context variables that it depends on. */
  Stream<String> context() {
    return stated.parts().values().stream().flatMap(SqlText::context);
  }

  /** As Hop text; empty for none. */
  String schema() {
    return texts.getOrDefault("SCHEMA", "");
  }

  /** As Hop text. */
  String password() {
    return texts.getOrDefault(PASSWORD, HopText.variable(name + "." + PASSWORD));
  }

  /** Statements that give the settings that are Java their values. */
  void evaluate(Code code) {
    computed.forEach(
        (variable, java) -> code.line("jobRun.publish(%s, %s);", Code.literal(variable), java));
  }

  /** Adds the connection to the project, with its variables and what the user has to do for it. */
  void addTo(Conversion conversion) {
    Outcome outcome = conversion.outcome();
    String password =
        Optional.ofNullable(texts.get(PASSWORD))
            .orElseGet(
                () -> conversion.text().secret(database.passwordSetting(), name + "." + PASSWORD));
    context()
        .forEach(
            each -> conversion.text().ofExpression(each, JavaExpression.of("context." + each)));
    variables.values().forEach(outcome::add);
    DatabaseConnection connection =
        new DatabaseConnection(
            name,
            stated.address().type(),
            database
                .expression("DRIVER_CLASS")
                .string()
                .filter(this::isOwnDriver)
                .orElse(filled(stated.address().driver())),
            DatabaseConnection.Address.url(filled(stated.url())),
            filled("{USER}"),
            password);
    outcome.add(connection.file());
    connection
        .driverToInstall()
        .ifPresent(step -> {
          outcome.add(step);
          outcome.add(DRIVER_MISSING.with(step.name()));
        });
    reportDifferences(conversion);
  }

  private void reportDifferences(Conversion conversion) {
    Outcome outcome = conversion.outcome();
    if (database.vendor() == Vendor.ODBC || database.vendor() == Vendor.BIGQUERY) {
      outcome.add(
          SETTING_MISSING.with(filled(database.vendor() == Vendor.ODBC ? "{URL}" : "{ACCOUNT}")));
    } else if (database.states("PROPERTIES") && database.vendor() == Vendor.ORACLE) {
      outcome.add(DatabaseNode.OPTION_IGNORED.with("PROPERTIES"));
    }
    if (database.settings().text("JDBC_URL").equals("SSO")) {
      outcome.add(DatabaseNode.OPTION_IGNORED.with("single sign-on"));
    }
    database.ignores(conversion, "USE_SSL", "USE_KRB", "QUERY_BAND", "ENABLE_ALWAYS_ENCRYPTED");
    Stream.of("authenticationType", "FRAMEWORK_TYPE")
        .filter(_ -> database.vendor() == Vendor.SNOWFLAKE || database.vendor() == Vendor.DERBY)
        .filter(option -> !database.settings().text(option).matches("|BASIC|DERBYCLIENT"))
        .forEach(option -> outcome.add(DatabaseNode.OPTION_IGNORED.with(option)));
  }

  private boolean isOwnDriver(String driver) {
    return database.vendor().driver().isEmpty() && !driver.isEmpty();
  }

  private String textOf(String setting, List<Part> own) {
    StringBuilder text = new StringBuilder();
    for (int index = 0; index < own.size(); index++) {
      String variable = name + "." + setting + (own.size() > 1 ? "_" + (index + 1) : "");
      if (own.get(index) instanceof TextParts.Context context) {
        variable = context.variable().variable();
      } else if (own.get(index) instanceof TextParts.Computed java) {
        computed.put(variable, java.java());
      } else if (own.get(index) instanceof TextParts.Literal literal) {
        boolean secret = StatedConnection.isSecret(setting, literal);
        String value = HopText.escape(literal.text());
        if (own.size() > 1 && !secret) {
          text.append(value);
          continue;
        }
        if (StatedConnection.isRelativePath(setting, value)) {
          value = HopText.variable(Variable.BASE_FOLDER) + "/" + value;
        }
        variables.put(
            variable,
            new Variable(Optional.empty(), variable, value, "Connection " + name, secret));
      }
      text.append(HopText.variable(variable));
    }
    return text.toString();
  }

  private String filled(String pattern) {
    return StatedConnection.SETTING
        .matcher(pattern)
        .replaceAll(setting -> Matcher.quoteReplacement(texts.getOrDefault(setting.group(1), "")));
  }
}
