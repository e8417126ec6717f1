package dev.etl2hop.talend.component.database;

import dev.etl2hop.hop.database.DatabaseConnection;
import dev.etl2hop.hop.database.DatabaseType;
import dev.etl2hop.hop.java.Code;
import dev.etl2hop.hop.model.HopText;
import dev.etl2hop.hop.project.Secrets;
import dev.etl2hop.hop.project.Variable;
import dev.etl2hop.report.CannotConvert;
import dev.etl2hop.report.FindingKind;
import dev.etl2hop.talend.component.Conversion;
import dev.etl2hop.talend.component.Outcome;
import dev.etl2hop.talend.java.JavaExpression;
import dev.etl2hop.talend.java.TextParts;
import dev.etl2hop.talend.java.TextParts.Part;
import dev.etl2hop.talend.model.Settings;
import dev.etl2hop.talend.plan.JobPlan;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BinaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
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

  private static final Pattern OPTIONAL = Pattern.compile("\\[[^\\]{]*\\{(\\w+)}]");
  private static final Pattern SETTING = Pattern.compile("\\{(\\w+)}");
  private static final String PASSWORD = "PASSWORD";

  private final JobPlan plan;
  private final DatabaseNode database;
  private final JdbcAddress address;
  private final String url;
  private final Map<String, List<Part>> parts = new LinkedHashMap<>();
  private final Map<String, String> computed = new LinkedHashMap<>();
  private final Map<String, Variable> variables = new LinkedHashMap<>();
  private final Map<String, String> texts = new LinkedHashMap<>();
  private final String name;

  ConnectionSettings(JobPlan plan, DatabaseNode database) {
    this(plan, database, (account, secrets) -> Passwords.mark(plan.project(), account, secrets));
  }

  /**
   * The marker gets what is public and what is secret, and gives what the name may show of both.
   */
  ConnectionSettings(JobPlan plan, DatabaseNode database, BinaryOperator<String> marker) {
    this.plan = plan;
    this.database = database;
    address = JdbcAddress.of(database);
    url =
        withoutEmptyParts(address.url()) + (loadsLocalFiles() ? "&allowLoadLocalInfile=true" : "");
    SETTING
        .matcher(url + address.driver() + "{USER}" + (database.states("SCHEMA") ? "{SCHEMA}" : ""))
        .results()
        .forEach(setting -> parts.put(setting.group(1), partsOf(setting.group(1))));
    passwordExpression()
        .ifPresent(expression -> parts.put(PASSWORD, SqlText.parts(plan, expression)));
    name =
        DatabaseConnection.nameFor(
            label(), content() + marker.apply(label() + content(), secrets()));
    parts.forEach((setting, own) -> texts.put(setting, textOf(setting, own)));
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
    return parts.values().stream().flatMap(SqlText::context);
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
    String setting = database.settings().text(SettingNames.PASSWORD_SETTING, "PASS");
    String password =
        Optional.ofNullable(texts.get(PASSWORD))
            .orElseGet(() -> conversion.text().secret(setting, name + "." + PASSWORD));
    context()
        .forEach(
            each -> conversion.text().ofExpression(each, JavaExpression.of("context." + each)));
    variables.values().forEach(outcome::add);
    DatabaseConnection connection =
        new DatabaseConnection(
            name,
            address.type(),
            database
                .expression("DRIVER_CLASS")
                .string()
                .filter(this::isOwnDriver)
                .orElse(filled(address.driver())),
            DatabaseConnection.Address.url(filled(url)),
            filled("{USER}"),
            password);
    outcome.add(connection.file());
    connection
        .driverToInstall()
        .ifPresent(
            step -> {
              outcome.add(step);
              outcome.add(DRIVER_MISSING.with(step.name()));
            });
    if (database.vendor() == Vendor.ODBC || database.vendor() == Vendor.BIGQUERY) {
      outcome.add(SETTING_MISSING.with(filled(url.equals("{URL}") ? url : "{ACCOUNT}")));
    } else if (database.states("PROPERTIES") && database.vendor() == Vendor.ORACLE) {
      outcome.add(DatabaseNode.OPTION_IGNORED.with("PROPERTIES"));
    }
    if (database.settings().text("JDBC_URL").equals("SSO")) {
      outcome.add(DatabaseNode.OPTION_IGNORED.with("single sign-on"));
    }
    database.ignores(conversion, "USE_SSL", "USE_KRB", "QUERY_BAND", "ENABLE_ALWAYS_ENCRYPTED");
    Stream.of("authenticationType", "FRAMEWORK_TYPE")
        .filter(
            unused -> database.vendor() == Vendor.SNOWFLAKE || database.vendor() == Vendor.DERBY)
        .filter(option -> !database.settings().text(option).matches("|BASIC|DERBYCLIENT"))
        .forEach(option -> outcome.add(DatabaseNode.OPTION_IGNORED.with(option)));
  }

  private boolean isOwnDriver(String driver) {
    return database.vendor().driver().isEmpty() && !driver.isEmpty();
  }

  private String withoutEmptyParts(String pattern) {
    return OPTIONAL
        .matcher(pattern)
        .replaceAll(
            part ->
                database.states(part.group(1))
                    ? Matcher.quoteReplacement(part.group().substring(1, part.group().length() - 1))
                    : "");
  }

  /** It lets the server ask for any file, so only a connection that bulk-loads has it. */
  private boolean loadsLocalFiles() {
    return database.vendor() == Vendor.MYSQL
        && DatabaseNode.allIn(plan).stream()
            .filter(each -> each.kind().endsWith("BulkExec"))
            .anyMatch(
                each -> each.existingConnection().orElse(each.name()).equals(database.name()));
  }

  private List<Part> partsOf(String setting) {
    JavaExpression expression = database.expression(setting);
    List<Part> own = SqlText.parts(plan, expression);
    if (!setting.matches("FILE|DBPATH")
        || (own.get(0) instanceof TextParts.Literal start
            && start.text().matches("(?s)([/\\\\:]|\\w+:).*"))) {
      return own;
    }
    return expression.string().isPresent()
        ? own
        : List.of(
            new TextParts.Computed(
                "BaseFolder.file(transform, String.valueOf(" + expression + "))"));
  }

  /** Empty for a password that is a literal, is encrypted, or was typed without quotes. */
  private Optional<JavaExpression> passwordExpression() {
    String text = database.settings().text(database.settings().text(SettingNames.PASSWORD_SETTING));
    try {
      return text.matches("(?s).*(context|globalMap|\\().*")
          ? Optional.of(JavaExpression.of(text)).filter(each -> each.string().isEmpty())
          : Optional.empty();
    } catch (CannotConvert notJava) {
      return Optional.empty();
    }
  }

  private String label() {
    Settings settings = database.settings();
    return Optional.of(settings.text("PROPERTY:REPOSITORY_PROPERTY_TYPE"))
        .filter(id -> !settings.text("PROPERTY:PROPERTY_TYPE").equals("BUILT_IN"))
        .flatMap(plan.project()::repositoryName)
        .or(
            () ->
                database
                    .expression("DBNAME")
                    .string()
                    .map(path -> Secrets.mask(path).replaceFirst("(?s).*[/\\\\]", ""))
                    .filter(each -> !each.isBlank()))
        .orElse(
            address.type() == DatabaseType.GENERIC
                ? database.vendor().name()
                : address.type().pluginName());
  }

  /** The plain passwords in its settings; empty for none. */
  private String secrets() {
    String setting = database.settings().text(SettingNames.PASSWORD_SETTING);
    StringBuilder secrets = new StringBuilder();
    if (!parts.containsKey(PASSWORD)
        && !database.settings().isEncrypted(setting)
        && database.states(setting)) {
      secrets.append(database.settings().text(setting).strip());
    }
    parts.forEach(
        (each, own) -> {
          for (Part part : own) {
            if (part instanceof TextParts.Literal literal
                && (each.equals(PASSWORD) || Secrets.isIn(literal.text()))) {
              secrets.append('\n').append(literal.text());
            }
          }
        });
    return secrets.toString();
  }

  /** A name is public, so no password goes into it. */
  private String content() {
    StringBuilder content = new StringBuilder(address.type() + address.driver() + url);
    Settings settings = database.settings();
    content.append(settings.isEncrypted(settings.text(SettingNames.PASSWORD_SETTING)));
    parts.forEach(
        (setting, own) -> {
          content.append('\n').append(setting);
          for (Part part : own) {
            content.append('\t');
            if (part instanceof TextParts.Literal literal) {
              content.append(setting.equals(PASSWORD) ? "***" : Secrets.mask(literal.text()));
            } else {
              content.append(
                  part instanceof TextParts.Context each
                      ? HopText.variable(each.variable().variable())
                      : "()");
            }
          }
        });
    return content.toString();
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
        boolean secret = setting.equals(PASSWORD) || Secrets.isIn(literal.text());
        String value = HopText.escape(literal.text());
        if (own.size() > 1 && !secret) {
          text.append(value);
          continue;
        }
        if (setting.matches("FILE|DBPATH") && !value.matches("(?s)([/\\\\:]|\\w+:).*")) {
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
    return SETTING
        .matcher(pattern)
        .replaceAll(setting -> Matcher.quoteReplacement(texts.getOrDefault(setting.group(1), "")));
  }
}
