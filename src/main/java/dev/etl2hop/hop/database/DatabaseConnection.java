package dev.etl2hop.hop.database;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.google.common.base.Ascii;
import com.google.common.hash.Hashing;
import dev.etl2hop.hop.project.Json;
import dev.etl2hop.hop.project.ProjectFile;
import dev.etl2hop.report.Requirement;
import java.nio.charset.StandardCharsets;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/**
 * A relational connection in a project's metadata. Its settings are Hop text, normally variables.
 *
 * @param name safe as a file's name: see {@link #nameFor}
 * @param driver the JDBC driver's class
 */
public record DatabaseConnection(
    String name, DatabaseType type, String driver, Address address, String user, String password) {
  private static final Set<String> DRIVERS_IN_HOP =
      Set.of(
          DatabaseType.ACCESS.driver(),
          DatabaseType.H2.driver(),
          DatabaseType.HSQLDB.driver(),
          DatabaseType.POSTGRESQL.driver(),
          DatabaseType.REDSHIFT.driver(),
          DatabaseType.SQL_SERVER.driver(),
          DatabaseType.SQLITE.driver());

  /** Where the database is: a whole JDBC URL, or the parts from which Hop makes one. */
  public record Address(String url, String host, String port, String database) {
    public static Address url(String url) {
      return new Address(url, "", "", "");
    }

    public static Address server(String host, String port, String database) {
      return new Address("", host, port, database);
    }
  }

  record Content(NavigableMap<String, Details> rdbms, String name) {}

  @JsonInclude(JsonInclude.Include.NON_EMPTY)
  record Details(
      String pluginId,
      String pluginName,
      int accessType,
      String hostname,
      String port,
      String databaseName,
      String manualUrl,
      String username,
      String password,
      NavigableMap<String, String> attributes) {}

  /** A name that is safe for a file and for a variable. */
  public static String nameFor(String label) {
    String safe = label.replaceAll("[^A-Za-z0-9]+", "_").replaceAll("^_|_$", "");
    return safe.isEmpty() ? "database" : Ascii.truncate(safe, 40, "");
  }

  /**
   * A name that tells connections with one label apart, whichever job is converted first.
   *
   * @param content all that makes the connection what it is, but no secret
   */
  public static String nameFor(String label, String content) {
    String digest =
        Hashing.sha256().hashString(label + "\n" + content, StandardCharsets.UTF_8).toString();
    return nameFor(label) + "_" + digest.substring(0, 8);
  }

  /** The step that the user takes, unless the driver comes with Hop. */
  public Optional<Requirement> driverToInstall() {
    return DRIVERS_IN_HOP.contains(driver)
        ? Optional.empty()
        : Optional.of(new Requirement(Requirement.Kind.JDBC_DRIVER, driver, type.pluginName()));
  }

  public ProjectFile file() {
    NavigableMap<String, String> attributes = new TreeMap<>();
    attributes.put("PRESERVE_RESERVED_WORD_CASE", "Y");
    // Without it Hop writes a Boolean as Y or N.
    attributes.put("SUPPORTS_BOOLEAN_DATA_TYPE", "Y");
    attributes.put("SUPPORTS_TIMESTAMP_DATA_TYPE", "Y");
    if (type == DatabaseType.GENERIC) {
      attributes.put("CUSTOM_DRIVER_CLASS", driver);
    } else if (type == DatabaseType.MYSQL || type == DatabaseType.MARIADB) {
      // A streamed query holds its locks, and times out while its reader waits for a lookup.
      attributes.put("STREAM_RESULTS", "N");
    }
    NavigableMap<String, Details> byType = new TreeMap<>();
    byType.put(
        type.pluginId(),
        new Details(
            type.pluginId(),
            type.pluginName(),
            0,
            address.host(),
            address.port(),
            address.database(),
            address.url(),
            user,
            password,
            attributes));
    return ProjectFile.of(
        "metadata/rdbms/" + name + ".json", Json.pretty(new Content(byType, name)));
  }
}
