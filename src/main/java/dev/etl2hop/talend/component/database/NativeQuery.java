package dev.etl2hop.talend.component.database;

import static dev.etl2hop.hop.model.Tag.tag;

import dev.etl2hop.hop.java.Code;
import dev.etl2hop.hop.model.Field;
import dev.etl2hop.hop.model.Tag;
import dev.etl2hop.hop.model.Transform;
import dev.etl2hop.hop.model.UniqueNames;
import dev.etl2hop.report.CannotConvert;
import dev.etl2hop.talend.component.Conversion;
import dev.etl2hop.talend.component.Fragment;
import dev.etl2hop.talend.component.Reshape;
import dev.etl2hop.talend.component.TalendClass;
import dev.etl2hop.talend.java.JavaExpression;
import dev.etl2hop.talend.model.Column;
import dev.etl2hop.talend.model.Link;
import dev.etl2hop.talend.model.Node;
import dev.etl2hop.talend.model.Schema;
import dev.etl2hop.talend.model.TalendType;
import dev.etl2hop.talend.plan.JobPlan;
import dev.etl2hop.talend.plan.Subjob;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * An Input component as Table Input and Select Values. One class in the pipeline has all its Table
 * Inputs read as Talend does, by position and with the schemas' types: see the runtime's
 * QuerySchema.
 *
 * @param names those that the query gives the schema's columns, as far as it has them
 */
record NativeQuery(
    Conversion conversion,
    DatabaseNode database,
    ConnectionSettings connection,
    List<String> names) {
  private static final String BLANK_ENDS = "^[\\x00-\\x20]++|(?<![\\x00-\\x20])[\\x00-\\x20]++\\z";

  /** Empty when only a class gives Talend's result. */
  static Optional<NativeQuery> of(
      Conversion conversion, DatabaseNode database, ConnectionUse access) {
    JobPlan plan = conversion.plan();
    JavaExpression query = QueryInput.query(database);
    String sql = SqlText.shown(plan, query);
    SelectList select = new SelectList(sql);
    List<Column> columns = conversion.schema().columns();
    Vendor vendor = database.vendor();
    // Other drivers give Hop a column's name where the query has an alias.
    boolean labelled =
        vendor.isMysql()
            || vendor.isPostgresql()
            || EnumSet.of(Vendor.SQL_SERVER, Vendor.ORACLE, Vendor.SNOWFLAKE, Vendor.BIGQUERY)
                .contains(vendor);
    // Hop has the query described before any class has run, and MySQL's driver runs it for that.
    boolean describable =
        SqlText.isPlain(plan, query)
            && select.onlyReads()
            && (vendor != Vendor.MYSQL || select.callsOnlyBuiltIns());
    if (!labelled
        || !describable
        || !conversion.keepsLayout()
        || !plan.graph().from(conversion.node(), Link.Kind.ITERATE).isEmpty()
        || columns.isEmpty()
        || conversion.node().hasDynamicColumn()
        || Stream.of("USE_CURSOR", "ENABLE_STREAM", "USE_PREPAREDSTATEMENT", "SET_QUERY_TIMEOUT")
            .anyMatch(database.settings()::flag)
        || columns.stream()
            .anyMatch(
                each -> each.type() == TalendType.CHARACTER && QueryInput.trims(database, each))
        || followsAWrite(plan, database, sql)) {
      return Optional.empty();
    }
    int given = Math.max(1, Math.min(columns.size(), select.width()));
    return access
        .forHop()
        .filter(
            _ -> columns.stream().skip(given).allMatch(each -> each.takesAsItIs(Optional.empty())))
        .flatMap(connection ->
            select
                .names(given)
                .map(names -> new NativeQuery(conversion, database, connection, names)));
  }

  /**
   * Table Input runs as the pipeline starts. Talend's query may come after a write to its table.
   */
  private static boolean followsAWrite(JobPlan plan, DatabaseNode input, String sql) {
    Subjob subjob = plan.subjobOf(input.name());
    boolean merges = subjob.nodes().stream().anyMatch(node -> node.type().equals("tUnite"));
    boolean staged = subjob.nodes().stream().anyMatch(Node::holdsRows);
    Set<String> waiting = plan.graph().downstreamOf(input.node());
    boolean head = subjob.head().equals(input.node());
    return subjob.nodes().stream()
        .flatMap(node -> DatabaseNode.of(plan, node).stream())
        .filter(other -> other.vendor() == input.vendor() && !other.kind().equals("Input"))
        .filter(other ->
            head
                ? !TableActions.of(other).equals("NONE")
                : merges || (staged && !waiting.contains(other.name())))
        .anyMatch(other -> {
          String table = SqlText.shown(plan, other.expression("TABLE"));
          return table.isEmpty()
              || table.contains("${java}")
              || Pattern.compile("(?i)(?<!\\w)" + Pattern.quote(table) + "(?!\\w)")
                  .matcher(sql)
                  .find();
        });
  }

  void add() {
    conversion.opensAtStart();
    Schema schema = conversion.schema();
    List<Field> fields = schema.fields();
    // A column that the query lacks is null.
    UniqueNames taken = new UniqueNames();
    List<String> sources = new ArrayList<>(names.stream().map(taken::claim).toList());
    List<Field> lacking =
        fields.stream()
            .skip(names.size())
            .map(each -> each.named(taken.claim(each.name())))
            .toList();
    lacking.forEach(field -> sources.add(field.name()));
    List<Tag> selection = new ArrayList<>();
    for (int index = 0; index < fields.size(); index++) {
      // A stated length would pad a number that is read as text.
      selection.add(
          tag(
              "field",
              tag("name", sources.get(index)),
              tag("rename", fields.get(index).name()),
              tag("length", -1),
              tag("precision", -1)));
    }
    fields.forEach(field ->
        selection.add(
            tag(
                "meta",
                tag("name", field.name()),
                tag("rename", field.name()),
                tag("type", field.type().code()))));
    Fragment hop = conversion.hop();
    hop.then(
        "query",
        "TableInput",
        List.of(),
        tag("connection", connection.name()),
        tag("sql", conversion.text().ofExpression("QUERY", QueryInput.query(database))));
    if (!lacking.isEmpty()) {
      hop.then("empty columns", "Constant", List.of(), Reshape.declared(lacking));
    }
    hop.then("", "SelectValues", fields, tag("fields", selection));
    // Hop's own trimming takes other characters than Java's.
    List<Tag> trimmed =
        schema.columns().stream()
            .filter(column -> QueryInput.trims(database, column))
            .map(column ->
                tag(
                    "field",
                    tag("in_stream_name", schema.fieldName(column)),
                    tag("use_regex", true),
                    tag("replace_string", BLANK_ENDS),
                    tag("set_empty_string", true)))
            .toList();
    if (!trimmed.isEmpty()) {
      hop.then("trim", "ReplaceString", fields, tag("fields", trimmed));
    }
    conversion.outputs().forEach(link -> hop.emit(link, hop.last()));
    conversion.outcome().needsEmptyStrings();
    if (inPipeline().findFirst().orElseThrow().database().name().equals(database.name())) {
      addSchemas();
    }
  }

  private Stream<NativeQuery> inPipeline() {
    JobPlan plan = conversion.plan();
    return plan.subjobOf(database.name()).nodes().stream()
        .flatMap(node -> DatabaseNode.of(plan, node).stream())
        .filter(each -> each.kind().equals("Input"))
        .flatMap(each -> each.name().equals(database.name()) ? Stream.of(this) : tried(plan, each));
  }

  private static Stream<NativeQuery> tried(JobPlan plan, DatabaseNode input) {
    Conversion trial = new Conversion(plan, input.node(), Map.of());
    try {
      return of(trial, input, new ConnectionUse(trial, input)).stream();
    } catch (CannotConvert placeholder) {
      return Stream.empty();
    }
  }

  private void addSchemas() {
    TalendClass java = conversion.java();
    Code code = java.constructor().line("QuerySchema querySchema;");
    inPipeline().forEach(query -> query.state(code));
    Fragment hop = conversion.hop();
    hop.behind(
        Optional.empty(),
        Transform.of(
                hop.nameFor("schemas"),
                conversion.node().position().shifted(96, -80),
                java.compile())
            .describedAs(
                "Has each Table Input read its columns by position, with the types stated here."
                    + " A column that you add to a query needs a line here."),
        List.of());
  }

  private void state(Code code) {
    code.blank()
        .line(
            "querySchema = new QuerySchema(transform, %s);",
            Code.literal(conversion.hop().nameFor("query")));
    if (conversion.plan().awaitsOutputs(conversion.node())) {
      code.line("querySchema.awaitsOutputs = true;");
    }
    List<Column> columns = conversion.schema().columns();
    for (int index = 0; index < names.size(); index++) {
      Column column = columns.get(index);
      code.line(
          "querySchema.column(\"%s\", %s);",
          column.type() == TalendType.DATE ? QueryInput.dateType(database) : column.javaType(),
          Code.literal(names.get(index)));
    }
  }
}
