package dev.etl2hop.powercenter.transformation;

import static dev.etl2hop.hop.model.Tag.tag;
import static java.util.stream.Collectors.joining;

import com.google.common.base.CharMatcher;
import dev.etl2hop.hop.java.Code;
import dev.etl2hop.hop.java.Phase;
import dev.etl2hop.hop.model.Tag;
import dev.etl2hop.powercenter.expression.Typed;
import dev.etl2hop.powercenter.expression.ValueType;
import dev.etl2hop.powercenter.model.Port;
import dev.etl2hop.report.DataAccess;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.ToIntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a query's rows into ports. */
final class Queries {
  /** A step that gives a value for each wanted port, in their order. */
  record Rows(Step step, List<Value> values) {}

  private static final Pattern TOKEN =
      Pattern.compile("--.*|/\\*(?s:.*?)\\*/|'[^']*'|\"[^\"]*\"|[\\p{L}\\w$#]+|[(),*]");

  private Queries() {}

  static Step tableInput(Stage stage, String suffix, String sql) {
    return stage.add(
        stage.step(
            suffix,
            "TableInput",
            tag("connection", Connections.of(stage).name()),
            tag("sql", sql),
            tag("limit", 0),
            tag("variables_active", sql.contains("${") || sql.contains("$["))));
  }

  static Step select(String owner, String name, List<Tag> selection) {
    return Step.of(owner, name, Step.Output.OWN, "SelectValues", List.of(tag("fields", selection)));
  }

  /** For columns that are known by name, and that fit their ports. */
  static Rows byName(Stage stage, Step input, List<String> columns, List<Port> ports) {
    List<Value> values = new ArrayList<>();
    List<Tag> selection = new ArrayList<>();
    List<Tag> types = new ArrayList<>();
    for (Port port : ports) {
      String column = columns.get(values.size());
      Value value = stage.session.newValue(port.name(), port.type());
      values.add(value);
      selection.add(tag("field", tag("name", column), tag("rename", value.name())));
      types.add(
          tag(
              "meta",
              tag("name", value.name()),
              tag("rename", value.name()),
              tag("type", value.field().type().code()),
              tag("length", -2),
              tag("precision", -2)));
    }
    selection.addAll(types);
    Step select = select(stage.instance.name(), stage.named("ports"), selection);
    return new Rows(stage.add(select.defining(values).fedBy(input)), values);
  }

  /** PowerCenter fills ports by position, whatever the columns are called, and converts them. */
  static Rows byPosition(Stage stage, Step input, List<Port> ports, ToIntFunction<Port> position) {
    RowLogic logic = stage.logic("ports");
    String mask = Code.literal(stage.session.dateFormat());
    List<Value> values = new ArrayList<>();
    for (Port port : ports) {
      String column = "columns[" + position.applyAsInt(port) + "]";
      ValueType type = port.type().valueType();
      String java =
          switch (type) {
            case NUMBER -> "PortValue.numberOf(" + column + ")";
            case DATE -> "DateMask.dateOf(" + column + ", " + mask + ")";
            case STRING -> "DateMask.textOf(" + column + ", " + mask + ")";
            case BINARY, ANY -> "(byte[]) " + column;
          };
      values.add(logic.define(port.name(), port.type(), new Typed(java, type)));
    }
    logic.java.fields().line("Object[] columns;");
    Code each =
        logic
            .java
            .in(Phase.ROW)
            .line("columns = (Object[]) incoming;")
            .line("Row row = new Row();");
    RowLogic.guarded(each, logic.computed(RowLogic.send()));
    return new Rows(stage.add(logic.finish().fedBy(input)), values);
  }

  static Rows forLookup(Stage stage, List<Port> ports) {
    String table = stage.hopText("Lookup table name");
    stage.session.parts.add(
        new DataAccess(DataAccess.Direction.READS, DataAccess.Kind.TABLE, table));
    String override = stage.hopText("Lookup Sql Override");
    if (override.isEmpty()) {
      String filter = stage.hopText("Lookup Source Filter");
      String sql =
          ports.stream()
              .map(port -> Connections.identifier(port.name()))
              .collect(joining(", ", "SELECT ", "\nFROM " + table));
      Step input = tableInput(stage, "query", sql + (filter.isEmpty() ? "" : "\nWHERE " + filter));
      return byPosition(stage, input, ports, ports::indexOf);
    }
    Step input = tableInput(stage, "query", withoutEnd(override));
    List<String> names = columnNames(override);
    if (names.contains("*")) {
      return byName(stage, input, ports.stream().map(Port::name).toList(), ports);
    }
    ToIntFunction<Port> named = port -> names.indexOf(port.name().toUpperCase(Locale.ROOT));
    return byPosition(
        stage,
        input,
        ports,
        ports.stream().mapToInt(named).allMatch(index -> index >= 0) ? named : ports::indexOf);
  }

  /** The last word of each item of the outermost select list. Not every driver reports aliases. */
  private static List<String> columnNames(String sql) {
    List<String> names = new ArrayList<>();
    Matcher token = TOKEN.matcher(sql.toUpperCase(Locale.ROOT));
    boolean selecting = false;
    String last = "";
    for (int depth = 0; token.find(); ) {
      String word = token.group();
      depth += word.equals("(") ? 1 : word.equals(")") ? -1 : 0;
      if (depth > 0 || word.startsWith("--") || word.startsWith("/*")) {
        continue;
      } else if (selecting && (word.equals(",") || word.equals("FROM"))) {
        names.add(last);
        if (word.equals("FROM")) {
          break;
        }
      }
      selecting |= word.equals("SELECT");
      last = word.replace("\"", "");
    }
    return names;
  }

  static String withoutEnd(String sql) {
    return CharMatcher.anyOf("-; \t\r\n").trimTrailingFrom(sql);
  }
}
