package dev.etl2hop.talend.component.database;

import dev.etl2hop.report.CannotConvert;
import dev.etl2hop.talend.java.JavaExpression;
import dev.etl2hop.talend.model.Link;
import dev.etl2hop.talend.model.Node;
import dev.etl2hop.talend.model.Settings;
import dev.etl2hop.talend.plan.JobGraph;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * The query behind one output of an ELT map. Talend pastes the map's expressions into a Java string
 * literal, so the text here is the inside of one.
 */
final class EltSelect {
  private static final Pattern JAVA_VALUE =
      Pattern.compile(
          "\"\\s*\\+.*?\\+\\s*\"|(\\bcontext\\.\\w+|\\(\\(\\w+\\)\\s*globalMap\\.get\\(\"[^\"]*\"\\)\\))|(?<!\\\\)\"");

  private final JobGraph graph;
  private final Node map;
  private final List<Settings> inputs;
  private final Settings output;

  /** For the link out of a map. */
  EltSelect(JobGraph graph, Link link) {
    this.graph = graph;
    map = graph.node(link.source());
    Settings data = map.settings().table("nodeData").stream().findFirst().orElse(Settings.NONE);
    inputs = data.table("InputTables");
    output =
        data.table("OutputTables").stream()
            .filter(table ->
                table.text("name").equals(link.schema().name())
                    || table.text("name").equals(link.name()))
            .findFirst()
            .orElseThrow(() -> new CannotConvert(Elt.NO_TABLE.with(link.name())));
  }

  /** A statement's text as Java, with the context variables and globalMap's entries in it. */
  static JavaExpression java(String sql) {
    String joined =
        JAVA_VALUE
            .matcher(sql.replaceAll("[\\r\\n]+", " "))
            .replaceAll(found ->
                Matcher.quoteReplacement(
                    found.group(1) == null
                        ? found.group().replaceFirst("^\"$", "\\\\\"")
                        : "\" + " + found.group() + " + \""));
    return JavaExpression.of('"' + joined + '"');
  }

  String table() {
    return output.text("tableName", output.text("name"));
  }

  List<String> columns() {
    return entries(output).stream().map(entry -> entry.text("name")).toList();
  }

  /** The query for some of its columns. */
  String query(List<String> columns) {
    String items =
        entries(output).stream()
            .filter(entry -> columns.contains(entry.text("name")))
            .map(entry -> entry.text("expression", "NULL") + " AS " + entry.text("name"))
            .collect(Collectors.joining(", "));
    List<String> conditions = new ArrayList<>();
    inputs.forEach(input -> conditions.addAll(conditions(input, false)));
    List<String> appended = new ArrayList<>();
    for (String filter : filters("WHERE_FILTER")) {
      (filter.matches("(?is)\\s*(and|or)\\b.*") ? appended : conditions).add(filter);
    }
    appended.addAll(filters("OTHER_FILTER"));
    String where = conditions.isEmpty() ? "" : " WHERE " + String.join(" AND ", conditions);
    return ("SELECT " + items + " FROM " + from() + where + " " + String.join(" ", appended))
        .strip();
  }

  private String from() {
    StringBuilder from = new StringBuilder();
    for (Settings input : inputs) {
      String join = input.text("joinType", "NO_JOIN").replace('_', ' ');
      if (from.isEmpty() || join.equals("NO JOIN")) {
        from.append(from.isEmpty() ? "" : ", ").append(declaration(input));
      } else {
        from.append(' ').append(join).append(' ').append(declaration(input));
        if (!join.equals("CROSS JOIN")) {
          from.append(" ON (").append(String.join(" AND ", conditions(input, true))).append(')');
        }
      }
    }
    return from.toString();
  }

  /** A table that comes from another map is a subquery. */
  private String declaration(Settings input) {
    String table = input.text("tableName", input.text("name"));
    for (Link link : graph.into(map)) {
      if (link.kind() == Link.Kind.TABLE && graph.node(link.source()).type().endsWith("Map")) {
        EltSelect inner = new EltSelect(graph, link);
        if (inner.table().equals(table)) {
          return "(" + inner.query(inner.columns()) + ") " + input.text("alias", table);
        }
      }
    }
    return (table + " " + input.text("alias")).strip();
  }

  private static List<String> conditions(Settings input, boolean ofJoin) {
    return entries(input).stream()
        .filter(entry -> entry.flag("join") == ofJoin)
        .filter(entry -> !entry.text("expression").isBlank() || !entry.text("operator").isBlank())
        .map(entry ->
            "%s.%s %s %s"
                .formatted(
                    input.text("alias", input.text("tableName", input.text("name"))),
                    entry.text("name"),
                    entry.text("operator", "="),
                    entry.text("expression"))
                .strip())
        .toList();
  }

  private List<String> filters(String kind) {
    return output.table("FilterEntries").stream()
        .filter(filter -> filter.text("FilterKind", "WHERE_FILTER").equals(kind))
        .map(filter -> filter.text("expression"))
        .filter(text -> !text.isBlank())
        .toList();
  }

  private static List<Settings> entries(Settings table) {
    return table.table("DBMapperTableEntries");
  }
}
