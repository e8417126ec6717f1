package dev.etl2hop.talend.plan;

import dev.etl2hop.talend.model.Settings;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * A database that a job's own settings name, as the settings of a component.
 *
 * @param vendor as in the types of its components, such as Mysql
 */
record SettingsDatabase(String vendor, Settings connection) {
  private static final List<String> COPIED =
      List.of(
          "HOST",
          "PORT",
          "DBNAME",
          "DB_VERSION",
          "PROPERTIES",
          "SCHEMA_DB",
          "USER",
          "PASS",
          "URL",
          "DRIVER_CLASS",
          "LOCAL_SERVICE_NAME");

  /** The suffix ends the name of each of this database's settings. */
  static SettingsDatabase of(Settings job, String suffix) {
    String type = job.text("DB_TYPE" + suffix, "JDBC");
    String vendor = type.replaceFirst("^t(.+?)(In|Out)put.*", "$1");
    Map<String, String> values = new HashMap<>();
    COPIED.stream()
        .filter(name -> job.values().containsKey(name + suffix))
        .forEach(name -> values.put(name, job.text(name + suffix)));
    if (vendor.matches("SQLite|Access") && job.values().containsKey("DBFILE" + suffix)) {
      values.put("DBNAME", job.text("DBFILE" + suffix));
    } else if (vendor.equals("MSSql")) {
      values.put("DRIVER", job.text("DB_VERSION" + suffix));
    } else if (type.matches("(?i)t?Oracle.*")) {
      vendor = "Oracle";
      values.put(
          "CONNECTION_TYPE",
          type.matches("(?i).*sid")
              ? "ORACLE_SID"
              : type.matches("(?i).*name") ? "ORACLE_SERVICE_NAME" : "ORACLE_OCI");
    }
    return new SettingsDatabase(
        vendor,
        new Settings(
            values, Map.of(), job.isEncrypted("PASS" + suffix) ? Set.of("PASS") : Set.of()));
  }

  /** The type of its component of a kind, such as Output. */
  String type(String kind) {
    return "t" + vendor + kind;
  }

  /** The connection's settings, and these. */
  Settings with(Map<String, String> more) {
    Map<String, String> values = new HashMap<>(connection.values());
    values.putAll(more);
    return new Settings(values, Map.of(), connection.encrypted());
  }
}
