package dev.etl2hop.talend.component.database;

import dev.etl2hop.hop.database.DatabaseType;
import dev.etl2hop.hop.model.HopText;
import dev.etl2hop.hop.project.Secrets;
import dev.etl2hop.report.CannotConvert;
import dev.etl2hop.talend.java.JavaExpression;
import dev.etl2hop.talend.java.TextParts;
import dev.etl2hop.talend.java.TextParts.Part;
import dev.etl2hop.talend.model.Settings;
import dev.etl2hop.talend.plan.JobPlan;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A connection as a component states it, and what tells it from others.
 *
 * @param label what people know it by
 * @param url in the notation of {@link Vendor}, without the parts that are empty
 * @param parts each setting that it needs. The password is among them only if it is no plain
 *     literal
 */
record StatedConnection(
    DatabaseNode database,
    String label,
    JdbcAddress address,
    String url,
    Map<String, List<Part>> parts) {
  static final String PASSWORD = "PASSWORD";
  static final Pattern SETTING = Pattern.compile("\\{(\\w+)}");

  private static final Pattern OPTIONAL = Pattern.compile("\\[[^\\]{]*\\{(\\w+)}]");

  static StatedConnection of(JobPlan plan, DatabaseNode database) {
    JdbcAddress address = JdbcAddress.of(database);
    String url =
        withoutEmptyParts(database, address.url())
            + (loadsLocalFiles(plan, database) ? "&allowLoadLocalInfile=true" : "");
    Map<String, List<Part>> parts = new LinkedHashMap<>();
    SETTING
        .matcher(url + address.driver() + "{USER}" + (database.states("SCHEMA") ? "{SCHEMA}" : ""))
        .results()
        .map(found -> found.group(1))
        .forEach(setting -> parts.put(setting, partsOf(plan, database, setting)));
    passwordExpression(database)
        .ifPresent(expression -> parts.put(PASSWORD, SqlText.parts(plan, expression)));
    return new StatedConnection(
        database,
        labelOf(plan, database, address),
        address,
        url,
        Collections.unmodifiableMap(parts));
  }

  /** Whether the setting names a file, and a value that starts so does not say from where. */
  static boolean isRelativePath(String setting, String start) {
    return setting.matches("FILE|DBPATH") && !start.matches("(?s)([/\\\\:]|\\w+:).*");
  }

  static boolean isSecret(String setting, TextParts.Literal literal) {
    return setting.equals(PASSWORD) || Secrets.isIn(literal.text());
  }

  /** All that makes it what it is, but no password: a public name is made from this. */
  String content() {
    StringBuilder content = new StringBuilder(address.type() + address.driver() + url);
    content.append(database.settings().isEncrypted(database.passwordSetting()));
    parts.forEach((setting, own) -> {
      content.append('\n').append(setting);
      own.forEach(part -> content.append('\t').append(shown(setting, part)));
    });
    return content.toString();
  }

  /** The plain passwords in its settings; empty for none. */
  String secrets() {
    String password = database.passwordSetting();
    StringBuilder secrets = new StringBuilder();
    if (!parts.containsKey(PASSWORD)
        && !database.settings().isEncrypted(password)
        && database.states(password)) {
      secrets.append(database.settings().text(password).strip());
    }
    parts.forEach((setting, own) -> {
      for (Part part : own) {
        if (part instanceof TextParts.Literal literal && isSecret(setting, literal)) {
          secrets.append('\n').append(literal.text());
        }
      }
    });
    return secrets.toString();
  }

  private static String shown(String setting, Part part) {
    if (part instanceof TextParts.Literal literal) {
      return setting.equals(PASSWORD) ? "***" : Secrets.mask(literal.text());
    }
    return part instanceof TextParts.Context each
        ? HopText.variable(each.variable().variable())
        : "()";
  }

  private static String withoutEmptyParts(DatabaseNode database, String pattern) {
    return OPTIONAL
        .matcher(pattern)
        .replaceAll(part ->
            database.states(part.group(1))
                ? Matcher.quoteReplacement(part.group().substring(1, part.group().length() - 1))
                : "");
  }

  /** It lets the server ask for any file, so only a connection that bulk-loads has it. */
  private static boolean loadsLocalFiles(JobPlan plan, DatabaseNode database) {
    return database.vendor() == Vendor.MYSQL
        && plan.graph().nodes().stream()
            .filter(node -> node.type().endsWith("BulkExec"))
            .flatMap(node -> DatabaseNode.of(plan, node).stream())
            .anyMatch(
                each -> each.existingConnection().orElse(each.name()).equals(database.name()));
  }

  private static List<Part> partsOf(JobPlan plan, DatabaseNode database, String setting) {
    JavaExpression expression = database.expression(setting);
    List<Part> own = SqlText.parts(plan, expression);
    String start = own.getFirst() instanceof TextParts.Literal literal ? literal.text() : "";
    return isRelativePath(setting, start) && expression.string().isEmpty()
        ? List.of(
            new TextParts.Computed(
                "BaseFolder.file(transform, String.valueOf(" + expression + "))"))
        : own;
  }

  /** Empty for a password that is a literal, is encrypted, or was typed without quotes. */
  private static Optional<JavaExpression> passwordExpression(DatabaseNode database) {
    String text = database.settings().text(database.passwordSetting());
    try {
      return text.matches("(?s).*(context|globalMap|\\().*")
          ? Optional.of(JavaExpression.of(text)).filter(each -> each.string().isEmpty())
          : Optional.empty();
    } catch (CannotConvert notJava) {
      return Optional.empty();
    }
  }

  private static String labelOf(JobPlan plan, DatabaseNode database, JdbcAddress address) {
    Settings settings = database.settings();
    return Optional.of(settings.text("PROPERTY:REPOSITORY_PROPERTY_TYPE"))
        .filter(id -> !settings.text("PROPERTY:PROPERTY_TYPE").equals("BUILT_IN"))
        .flatMap(plan.project()::repositoryName)
        .or(() ->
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
}
