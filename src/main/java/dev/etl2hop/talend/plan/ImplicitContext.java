package dev.etl2hop.talend.plan;

import com.google.common.collect.Maps;
import dev.etl2hop.hop.java.Code;
import dev.etl2hop.hop.model.Position;
import dev.etl2hop.talend.model.Settings;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The components that load a job's context before anything else runs. */
final class ImplicitContext {
  private static final String NAME = "Implicit_Context";
  private static final String SUFFIX = "_IMPLICIT_CONTEXT";
  private static final String OPTIONS = "DISABLE_.*|.*LOAD_..._VARIABLE|PRINT_OPERATIONS";

  /** The first of those that load it from a database. */
  static final String QUERY = NAME + "_Database";

  private ImplicitContext() {}

  static JobGraph of(Settings job) {
    Map<String, String> own =
        new HashMap<>(Maps.filterKeys(job.values(), key -> key.matches(OPTIONS)));
    if (!job.flag("FROM_FILE_FLAG" + SUFFIX) && job.flag("FROM_DATABASE_FLAG" + SUFFIX)) {
      SettingsDatabase database = SettingsDatabase.of(job, SUFFIX);
      AddedFlow flow = new AddedFlow(NAME, "key 255, value 255");
      flow.add(
          "Database", database.type("Input"), database.with(Map.of("QUERY", query(job, database))));
      flow.add("Context", "tContextLoad", new Settings(own, Map.of()));
      return new JobGraph(flow.nodes, flow.links);
    }
    own.putAll(
        Maps.filterKeys(
            job.values(),
            key -> key.matches("IMPLICIT_TCONTEXTLOAD_FILE|FIELDSEPARATOR|ERROR_IF_NOT_FILE")));
    String encoding = job.text("OVERRIDE_ENCODING_IN_EXTRA");
    if (job.flag("OVERRIDE_ENCODING_FLAG") && !encoding.isBlank()) {
      own.put("ENCODING", encoding.startsWith("\"") ? encoding : Code.literal(encoding));
    }
    return new JobGraph(
        List.of(Synthetic.node(NAME, Synthetic.IMPLICIT_CONTEXT, new Position(32, 32), own)),
        List.of());
  }

  /** Java for the query, with the quotes that Studio puts around this database's names. */
  private static String query(Settings job, SettingsDatabase database) {
    String product =
        (database.vendor().equals("JDBC")
                ? database.connection().text("DRIVER_CLASS")
                : database.vendor())
            .toLowerCase(Locale.ROOT);
    boolean isMysql = product.matches(".*(mysql|mariadb).*");
    String quote =
        isMysql ? "`" : product.matches(".*(postgres|db2|ingres|access|\\.h2\\.).*") ? "\"" : "";
    String columns =
        product.matches(".*(mssql|sqlserver|jtds|sybase).*")
            ? "[key], value"
            : "%skey%1$s, %1$svalue%1$s".formatted(quote);
    String schema = database.connection().text("SCHEMA_DB");
    String condition = job.text("QUERY_CONDITION" + SUFFIX);
    return Code.literal("SELECT " + columns + " FROM " + quote)
        + (isMysql || isEmpty(schema)
            ? ""
            : " + " + schema + " + " + Code.literal(quote + "." + quote))
        + " + "
        + job.text("DBTABLE" + SUFFIX, "\"\"")
        + (quote.isEmpty() ? "" : " + " + Code.literal(quote))
        + (isEmpty(condition) ? "" : " + \" WHERE \" + " + condition);
  }

  private static boolean isEmpty(String java) {
    return java.isBlank() || java.strip().equals("\"\"");
  }
}
