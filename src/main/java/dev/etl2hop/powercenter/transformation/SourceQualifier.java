package dev.etl2hop.powercenter.transformation;

import static java.util.stream.Collectors.joining;

import dev.etl2hop.powercenter.job.JobParts;
import dev.etl2hop.powercenter.model.Attributes;
import dev.etl2hop.powercenter.model.Instance;
import dev.etl2hop.powercenter.model.Mapping;
import dev.etl2hop.powercenter.model.Port;
import dev.etl2hop.report.DataAccess;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reads a qualifier's sources. */
final class SourceQualifier {
  private static final Pattern JOIN_SYNTAX = Pattern.compile("(?s)(.*?)\\{(.*)}(.*)");

  /** A column of a source that feeds a port. */
  record Column(Instance table, Port field) {
    String sql() {
      return Connections.identifier(Connections.tableName(table))
          + "."
          + Connections.identifier(field.name());
    }
  }

  private SourceQualifier() {}

  static void convert(Stage stage) {
    Mapping mapping = stage.session.mapping;
    List<Instance> sources =
        Stream.concat(
                stage.instance.sources().stream(),
                mapping.connectors().stream()
                    .filter(connector -> connector.to().equals(stage.instance.name()))
                    .map(Mapping.Connector::from))
            .distinct()
            .map(mapping::instance)
            .toList();
    List<Port> ports = stage.connectedOutputs();
    if (ports.isEmpty() || (sources.isEmpty() && !stage.settings().has("Sql Query"))) {
      throw Stage.invalid("it has no source, or no connected output");
    }
    Queries.Rows rows;
    if (!stage.settings().has("Sql Query")
        && sources.stream().anyMatch(source -> source.definition().isEmpty())) {
      throw JobParts.missing("the definition of its source");
    } else if (sources.stream().anyMatch(Instance::isFile)) {
      rows = FileSource.forQualifier(stage, sources.getFirst(), ports);
    } else if (sources.stream().anyMatch(Salesforce::holds)) {
      rows = Salesforce.read(stage, sources, ports);
    } else if (stage.instance.is("Source Qualifier")) {
      rows = query(stage, sources, ports);
    } else {
      throw JobParts.unsupported("a source of this application");
    }
    for (int i = 0; i < ports.size(); i++) {
      stage.expose(ports.get(i), rows.values().get(i));
    }
    sources.forEach(source -> stage.steps.getFirst().owners.add(source.name()));
    stage.endWith(rows.step());
  }

  static Column columnOf(Stage stage, Port port) {
    Mapping mapping = stage.session.mapping;
    return mapping
        .into(stage.instance, port)
        .flatMap(link -> {
          Instance table = mapping.instance(link.from());
          return table.port(link.output()).map(field -> new Column(table, field));
        })
        .orElseThrow(() -> Stage.invalid("no column feeds the port " + port.name()));
  }

  private static Queries.Rows query(Stage stage, List<Instance> sources, List<Port> ports) {
    Connections.addPreAndPostSql(stage);
    for (Instance source : sources) {
      String table = stage.session.variables.hopText(Connections.qualifiedName(source));
      stage.session.parts.add(
          new DataAccess(DataAccess.Direction.READS, DataAccess.Kind.TABLE, table));
    }
    if (stage.settings().has("Sql Query")) {
      Step input = Queries.tableInput(stage, "", Queries.withoutEnd(stage.hopText("Sql Query")));
      return Queries.byPosition(stage, input, ports, ports::indexOf);
    }
    List<Column> columns = ports.stream().map(port -> columnOf(stage, port)).toList();
    Step input =
        Queries.tableInput(
            stage, "", stage.session.variables.hopText(generated(stage, sources, columns)));
    List<String> names = columns.stream().map(column -> column.field().name()).toList();
    boolean fit =
        IntStream.range(0, ports.size())
            .allMatch(i -> columns.get(i).field().type().fitsIn(ports.get(i).type()));
    boolean distinct =
        names.stream().map(name -> name.toUpperCase(Locale.ROOT)).distinct().count()
            == names.size();
    return fit && distinct
        ? Queries.byName(stage, input, names, ports)
        : Queries.byPosition(stage, input, ports, ports::indexOf);
  }

  private static String generated(Stage stage, List<Instance> sources, List<Column> columns) {
    Attributes settings = stage.settings();
    String from =
        sources.stream().map(Connections::qualifiedName).distinct().collect(joining(", "));
    String join = settings.text("User Defined Join", keyJoin(sources));
    Matcher syntax = JOIN_SYNTAX.matcher(join);
    if (syntax.matches()) {
      from = syntax.group(2).strip().replaceFirst("(?i)^oj\\s+", "");
      join = (syntax.group(1) + syntax.group(3)).strip().replaceFirst("(?i)^(AND|WHERE)\\s", "");
    }
    // As PowerCenter does, the two are joined without brackets.
    String where =
        Stream.of(settings.text("Source Filter"), join)
            .filter(part -> !part.isBlank())
            .collect(joining("\nAND "));
    String order =
        stage.instance.ports().stream()
            .filter(stage.connectedOutputs()::contains)
            .limit(settings.count("Number Of Sorted Ports"))
            .map(port -> columnOf(stage, port).sql())
            .collect(joining(", "));
    return (settings.isOn("Select Distinct") ? "SELECT DISTINCT\n  " : "SELECT\n  ")
        + columns.stream().map(Column::sql).collect(joining(",\n  "))
        + "\nFROM "
        + from
        + (where.isEmpty() ? "" : "\nWHERE " + where)
        + (order.isEmpty() ? "" : "\nORDER BY " + order);
  }

  /** Without a join of its own, a qualifier joins its sources by their foreign keys. */
  private static String keyJoin(List<Instance> sources) {
    List<String> equalities = new ArrayList<>();
    for (Instance child : sources) {
      for (Port field : child.ports()) {
        for (Instance parent : sources) {
          if (!parent.definition().equals(child.definition())
              && parent.definition().equals(field.attributes().text("REFERENCEDTABLE"))) {
            parent
                .port(field.attributes().text("REFERENCEDFIELD"))
                .ifPresent(key ->
                    equalities.add(
                        new Column(parent, key).sql() + " = " + new Column(child, field).sql()));
          }
        }
      }
    }
    return String.join(" AND ", equalities);
  }
}
