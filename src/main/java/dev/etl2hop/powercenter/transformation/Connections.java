package dev.etl2hop.powercenter.transformation;

import static dev.etl2hop.hop.model.Tag.tag;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableMap;
import dev.etl2hop.hop.database.DatabaseConnection;
import dev.etl2hop.hop.database.DatabaseConnection.Address;
import dev.etl2hop.hop.database.DatabaseType;
import dev.etl2hop.hop.model.HopText;
import dev.etl2hop.hop.project.Variable;
import dev.etl2hop.powercenter.job.Deed;
import dev.etl2hop.powercenter.model.Attributes;
import dev.etl2hop.powercenter.model.Instance;
import dev.etl2hop.powercenter.model.Mapping;
import dev.etl2hop.report.FindingKind;
import dev.etl2hop.report.Requirement;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** Hop connections for the names that sessions use. PowerCenter exports none of their settings. */
final class Connections {
  static final FindingKind SET_UP =
      FindingKind.partial(
          "connection-not-exported",
          "The export does not hold all the settings of the connection %s.",
          "Fill in the variables that start with its name in the environment.");

  private static final Map<String, DatabaseType> VENDORS =
      ImmutableMap.of(
          "oracle", DatabaseType.ORACLE,
          "server", DatabaseType.SQL_SERVER,
          "db2", DatabaseType.DB2,
          "teradata", DatabaseType.TERADATA,
          "sybase", DatabaseType.SYBASE,
          "informix", DatabaseType.INFORMIX,
          "netezza", DatabaseType.NETEZZA,
          "postgres", DatabaseType.POSTGRESQL,
          "mysql", DatabaseType.MYSQL,
          "snowflake", DatabaseType.SNOWFLAKE);

  /** A connection in the project's metadata. */
  record Known(String name, DatabaseType type) {}

  private Connections() {}

  /** The connection of an instance that reads, writes or calls a database. */
  static Known of(Stage stage) {
    Mapping mapping = stage.session.mapping;
    Instance instance = stage.instance;
    String label = label(mapping, instance);
    DatabaseType type =
        Stream.concat(
                Stream.of(instance),
                mapping.instances().stream()
                    .filter(Connections::isRelational)
                    .sorted(Comparator.comparing(other -> !label(mapping, other).equals(label))))
            .map(each -> vendorName(mapping, each))
            .filter(name -> !name.isEmpty())
            .findFirst()
            .map(Connections::vendor)
            .orElse(DatabaseType.GENERIC);
    Attributes settings = instance.settings();
    boolean generic = type == DatabaseType.GENERIC;
    DatabaseConnection connection =
        new DatabaseConnection(
            label + "_" + type.name().toLowerCase(Locale.ROOT),
            type,
            generic
                ? variable(stage, label, "DRIVER", "", "The JDBC driver's class")
                : type.driver(),
            settings.has("Host") && !generic
                ? Address.server(
                    variable(stage, label, "HOST", settings.text("Host"), "The server"),
                    variable(stage, label, "PORT", settings.text("Port"), "The port"),
                    variable(stage, label, "DATABASE", settings.text("Database"), "The database"))
                : Address.url(variable(stage, label, "URL", "", "The JDBC URL")),
            variable(stage, label, "USER", settings.text("User"), "The user"),
            password(stage, label));
    stage.session.parts.add(connection.file());
    connection.driverToInstall().filter(_ -> !generic).ifPresent(stage.session.parts::add);
    return new Known(connection.name(), type);
  }

  static String variable(Stage stage, String label, String part, String value, String meaning) {
    String name = label + "_" + part;
    stage.session.parts.add(
        Variable.everywhere(name, HopText.escape(value), meaning + " of " + label));
    return HopText.variable(name);
  }

  static String password(Stage stage, String label) {
    String name = label + "_PASSWORD";
    stage.find(SET_UP.with(label));
    stage.session.parts.add(Variable.secret(name, "", "The password of " + label));
    stage.session.parts.add(
        new Requirement(Requirement.Kind.PASSWORD, name, "The connection " + label));
    return HopText.variable(name);
  }

  /** $Source and $Target are the session's, or else those of its first source or target. */
  static String label(Mapping mapping, Instance instance) {
    String name = instance.settings().text("Connection Information");
    if (name.matches("(?i)\\$(Source|Target)")) {
      boolean target = name.equalsIgnoreCase("$Target");
      String role = name.substring(1);
      name = mapping.settings().text(name + " connection value");
      if (name.isEmpty()) {
        return mapping.instances().stream()
            .filter(other -> isRelational(other) && other.is(Instance.TARGET) == target)
            .filter(other ->
                !other.settings().text("Connection Information").matches("(?i)\\$(Source|Target)"))
            .findFirst()
            .map(other -> label(mapping, other))
            .orElse(role);
      }
    }
    if (name.isEmpty()) {
      name =
          instance.sources().stream()
              .map(source -> mapping.instance(source).settings().text("DBDNAME", "Source"))
              .findFirst()
              .orElse("Target");
    }
    return DatabaseConnection.nameFor(name.replaceFirst("^\\w+:", ""));
  }

  private static boolean isRelational(Instance instance) {
    return instance.is(Instance.TARGET)
        ? !instance.isFile()
        : !instance.sources().isEmpty() && !instance.settings().text("SUBTYPE").startsWith("File ");
  }

  private static String vendorName(Mapping mapping, Instance instance) {
    String ofSource =
        instance.sources().stream()
            .map(mapping::instance)
            .filter(source -> !source.isFile())
            .map(Instance::databaseType)
            .findFirst()
            .orElse("");
    return instance
        .settings()
        .text("CONNECTIONSUBTYPE", instance.settings().text("DATABASETYPE", ofSource));
  }

  private static DatabaseType vendor(String name) {
    return VENDORS.entrySet().stream()
        .filter(entry -> name.toLowerCase(Locale.ROOT).contains(entry.getKey()))
        .map(Map.Entry::getValue)
        .findFirst()
        .orElse(DatabaseType.GENERIC);
  }

  static String tableName(Instance table) {
    return table
        .settings()
        .text(
            table.is(Instance.SOURCE) ? "Source Table Name" : "Target Table Name",
            table.definition());
  }

  /** PowerCenter names an owner only where the session or the instance states one. */
  static String ownerOf(Instance table) {
    return table.settings().text(table.is(Instance.SOURCE) ? "Owner Name" : "Table Name Prefix");
  }

  static String qualifiedName(Instance table) {
    return (ownerOf(table).isEmpty() ? "" : ownerOf(table) + ".") + identifier(tableName(table));
  }

  static String identifier(String name) {
    return name.matches("[\\p{L}\\d_$#@.]+") ? name : '"' + name.replace("\"", "\"\"") + '"';
  }

  /** Actions for Hop text with statements. A semicolon after a backslash ends none. */
  static List<Deed> statements(Stage stage, String suffix, String sql) {
    if (sql.isBlank()) {
      return List.of();
    }
    boolean escaped = sql.contains("\\;");
    return (escaped ? Splitter.onPattern("(?<!\\\\);").splitToStream(sql) : Stream.of(sql))
        .filter(statement -> !statement.isBlank())
        .map(statement -> action(stage, suffix, statement.replace("\\;", ";").strip(), escaped))
        .toList();
  }

  static Deed action(Stage stage, String suffix, String sql, boolean single) {
    return new Deed(
        stage.instance.name(),
        stage.named(suffix),
        "SQL",
        List.of(
            tag("connection", of(stage).name()),
            tag("sql", sql),
            tag("useVariableSubstitution", true),
            tag("sendOneStatement", single)));
  }

  static void addPreAndPostSql(Stage stage) {
    stage.before.addAll(statements(stage, "pre SQL", stage.hopText("Pre SQL")));
    stage.after.addAll(statements(stage, "post SQL", stage.hopText("Post SQL")));
  }
}
