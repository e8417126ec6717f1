package dev.etl2hop.powercenter.transformation;

import static dev.etl2hop.hop.model.Tag.each;
import static dev.etl2hop.hop.model.Tag.tag;

import dev.etl2hop.hop.database.DatabaseType;
import dev.etl2hop.hop.model.RowHop;
import dev.etl2hop.hop.model.Tag;
import dev.etl2hop.powercenter.expression.Typed;
import dev.etl2hop.powercenter.expression.ValueType;
import dev.etl2hop.powercenter.job.JobParts;
import dev.etl2hop.powercenter.model.Attributes;
import dev.etl2hop.powercenter.model.Instance;
import dev.etl2hop.powercenter.model.Port;
import dev.etl2hop.report.DataAccess;
import dev.etl2hop.report.FindingKind;
import dev.etl2hop.report.Requirement;
import dev.etl2hop.runtime.powercenter.Operators;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Writes the connected columns of a relational target. Refused rows go to its reject file. */
final class TableTarget {
  static final FindingKind ERROR_LIMIT =
      FindingKind.partial(
          "target-error-limit",
          "The run stops at the first row that the database refuses, not after %d.",
          "Add error handling to the transform if some are expected.");

  static final FindingKind NO_ROLLBACK =
      FindingKind.partial(
          "target-keeps-rows",
          "When another part of the run fails, the rows written so far may stay. PowerCenter rolls back to"
              + " its last commit.",
          "Clear them before a second run, or use a transactional run configuration.");

  private final Stage stage;
  private final RowLogic logic;
  private final Map<Port, Value> values = new LinkedHashMap<>();
  private final String table;
  private final String schema;

  private TableTarget(Stage stage) {
    this.stage = stage;
    logic = stage.logic("columns");
    table = stage.session.variables.hopText(Connections.tableName(stage.instance));
    schema = stage.session.variables.hopText(Connections.ownerOf(stage.instance));
    Set<Value> taken = new HashSet<>();
    for (Port column : stage.connectedInputs()) {
      Value value = logic.input(column);
      // Hop's writers tell columns apart by their fields.
      values.put(
          column,
          taken.add(value) ? value : logic.define(column.name(), value.type(), logic.read(value)));
    }
  }

  static void convert(Stage stage) {
    if (stage.instance.isFile()) {
      FileTarget.convert(stage);
    } else if (Salesforce.holds(stage.instance)) {
      Salesforce.write(stage);
    } else if (stage
        .instance
        .databaseType()
        .matches("(?i)XML|PWX.*|VSAM|SAP.*|.*WebService.*|MQ.*|JMS.*")) {
      throw JobParts.unsupported("a target of the type " + stage.instance.databaseType());
    } else {
      new TableTarget(stage).write();
    }
  }

  private void write() {
    Connections.Known connection = Connections.of(stage);
    String qualified = stage.session.variables.hopText(Connections.qualifiedName(stage.instance));
    stage.session.parts.add(
        new DataAccess(DataAccess.Direction.WRITES, DataAccess.Kind.TABLE, qualified));
    if (connection.type() != DatabaseType.ORACLE
        && values.keySet().stream()
            .anyMatch(column -> column.type().valueType() == ValueType.STRING)) {
      stage.session.parts.add(
          new Requirement(Requirement.Kind.HOP_SETTING, "HOP_EMPTY_STRING_DIFFERS_FROM_NULL", "Y"));
    }
    stage.find(NO_ROLLBACK.with());
    Connections.addPreAndPostSql(stage);
    if (stage.settings().isOn("Truncate target table option")) {
      boolean truncates =
          EnumSet.of(DatabaseType.ORACLE, DatabaseType.SQL_SERVER).contains(connection.type());
      stage.before.add(
          Connections.action(
              stage,
              "truncate",
              (truncates ? "TRUNCATE TABLE " : "DELETE FROM ") + qualified,
              true));
    }
    List<Tag> common = List.of(tag("connection", connection.name()), tag("commit", commitSize()));
    Step writer = writer(common).using(values.values());
    stage.prepare(logic);
    stage.then(writer);
    if (stage.session.errorLimit() == 0) {
      rejects(writer);
    } else if (stage.session.errorLimit() > 1) {
      stage.find(ERROR_LIMIT.with(stage.session.errorLimit()));
    }
  }

  /**
   * Each of Hop's writers has its own connection, so two on one table would wait for each other.
   */
  private long commitSize() {
    long writers =
        stage.session.mapping.instances().stream()
            .filter(other -> other.is(Instance.TARGET))
            .filter(other ->
                Connections.tableName(other)
                    .equalsIgnoreCase(Connections.tableName(stage.instance)))
            .count();
    return writers > 1 ? 1 : stage.session.mapping.settings().number("Commit Interval", 10_000);
  }

  private Step writer(List<Tag> common) {
    String operation = stage.session.treatRowsAs().toLowerCase(Locale.ROOT);
    if (operation.equals("data driven")) {
      Optional<Instance> strategy = stage.session.streams.strategyOf(stage.instance, "");
      Optional<Value> chosen =
          strategy.flatMap(each -> stage.session.output(each.name(), Filters.OPERATION));
      if (chosen.isPresent()) {
        return byRow(common, chosen.get());
      }
      operation = Operators.operation(strategy.flatMap(Filters::constantOperation).orElse(0));
    }
    return switch (allowed(operation)) {
      case "insert" -> insert(common);
      case "update" ->
          keyed("Update", common, updated(), tag("skip_lookup", true), tag("error_ignored", false));
      case "upsert" -> keyed("InsertUpdate", common, written(), tag("update_bypassed", false));
      case "delete" -> keyed("Delete", common, List.of());
      default -> throw Stage.invalid("it has no key, or its session lets it take no " + operation);
    };
  }

  /** What the session's options make of an operation; empty when they refuse it. */
  private String allowed(String operation) {
    Attributes options = stage.settings();
    if (operation.equals("update") && options.isOn("Update as Insert")) {
      return "insert";
    } else if (operation.equals("update") && options.has("Update Override")) {
      throw JobParts.unsupported("a target's update override");
    } else if (!operation.equals("insert") && keys().isEmpty()) {
      return "";
    } else if (operation.equals("update")) {
      return options.isOn("Update else Insert")
          ? "upsert"
          : options.isOff("Update as Update") || updated().isEmpty() ? "" : "update";
    }
    return options.isOff(operation) ? "" : operation;
  }

  /** One transform on one connection, so that the operations keep their order. */
  private Step byRow(List<Tag> common, Value chosen) {
    String update = allowed("update");
    if (update.equals("upsert")) {
      throw JobParts.unsupported(
          "\"Update else Insert\" behind a strategy that is chosen for each row");
    }
    String field = logic.read(chosen).java();
    for (String operation : List.of("insert", "update", "delete")) {
      if (allowed(operation).isEmpty()) {
        logic.add(
            "if (%s.equals(\"%s\")) RowErrors.error(\"The target takes no %<s\");"
                .formatted(field, operation));
      }
    }
    if (keys().isEmpty() || updated().isEmpty()) {
      if (!allowed("delete").isEmpty()) {
        throw JobParts.unsupported("a strategy for each row on a target that has only keys");
      }
      return insert(common);
    }
    Value order =
        update.equals("insert")
            ? logic.define(
                "operation",
                chosen.type(),
                new Typed(field + ".replace(\"update\", \"insert\")", ValueType.STRING))
            : chosen;
    return keyed(
            "SynchronizeAfterMerge",
            common,
            written(),
            tag("operation_order_field", order.name()),
            tag("order_insert", "insert"),
            tag("order_update", "update"),
            tag("order_delete", "delete"),
            tag("perform_lookup", false))
        .using(List.of(order));
  }

  private Step insert(List<Tag> common) {
    return step(
        "TableOutput",
        common,
        tag("schema", schema),
        tag("table", table),
        tag("use_batch", false),
        tag("specify_fields", true),
        each(
            "fields",
            List.copyOf(values.keySet()),
            column ->
                tag(
                    "field",
                    tag("column_name", column.name()),
                    tag("stream_name", fieldOf(column)))));
  }

  private Step keyed(String type, List<Tag> common, List<Tag> columns, Tag... settings) {
    List<Tag> lookup = new ArrayList<>(List.of(tag("schema", schema), tag("table", table)));
    for (Port key : keys()) {
      lookup.add(
          tag("key", tag("name", fieldOf(key)), tag("field", key.name()), tag("condition", "=")));
    }
    lookup.addAll(columns);
    return step(
        type, Stream.concat(common.stream(), Stream.of(tag("lookup", lookup))).toList(), settings);
  }

  private Step step(String type, List<Tag> common, Tag... settings) {
    return stage.step(
        "", type, Stream.concat(common.stream(), Stream.of(settings)).toArray(Tag[]::new));
  }

  private List<Port> keys() {
    return values.keySet().stream().filter(TableTarget::isKey).toList();
  }

  static boolean isKey(Port column) {
    return column.attributes().text("KEYTYPE").contains("PRIMARY");
  }

  private List<Tag> updated() {
    return values.keySet().stream()
        .filter(column -> !isKey(column))
        .map(column -> tag("value", tag("name", column.name()), tag("rename", fieldOf(column))))
        .toList();
  }

  private List<Tag> written() {
    return values.keySet().stream()
        .map(column ->
            tag(
                "value",
                tag("name", column.name()),
                tag("rename", fieldOf(column)),
                tag("update", !isKey(column))))
        .toList();
  }

  private String fieldOf(Port column) {
    return Objects.requireNonNull(values.get(column)).name();
  }

  private void rejects(Step writer) {
    String file =
        FlatFiles.path(stage, stage.settings(), "Reject file directory", "$PMBadFileDir")
            + "/"
            + FlatFiles.path(
                stage,
                stage.settings(),
                "Reject filename",
                stage.instance.name().toLowerCase(Locale.ROOT) + ".bad");
    Step rejects =
        stage.step(
            "rejects",
            "TextFileOutput",
            tag("separator", ","),
            tag("enclosure", "\""),
            tag("header", false),
            tag("format", "UNIX"),
            tag("encoding", "UTF-8"),
            tag("create_parent_folder", true),
            tag(
                "file",
                tag("name", FlatFiles.rooted(file)),
                tag("append", true),
                tag("do_not_open_new_file_init", true)));
    stage
        .add(rejects)
        .feeds
        .add(new Step.Feed(() -> writer, RowHop.Kind.ERROR, "rejects", List.of()));
  }
}
