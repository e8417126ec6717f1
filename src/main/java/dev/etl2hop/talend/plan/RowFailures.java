package dev.etl2hop.talend.plan;

import dev.etl2hop.talend.model.Column;
import dev.etl2hop.talend.model.Link;
import dev.etl2hop.talend.model.Mapper;
import dev.etl2hop.talend.model.Node;
import dev.etl2hop.talend.model.Settings;
import dev.etl2hop.talend.model.TalendType;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Whether a component can stop its flow. Any can, unless it is known here not to. */
public final class RowFailures {
  private static final Pattern COPIES =
      Pattern.compile(
          "t(FilterColumns|SortRow|UniqRow|Replicate|Unite|SampleRow|Partitioner|Departitioner"
              + "|\\w*ollector|FlowMeter|\\w+Catcher|HashInput|LogRow|ELT\\w+)|#passThrough");
  private static final Pattern DROPS_BAD_ROWS = Pattern.compile("tFileInput(Delimited|Excel)");
  private static final Pattern LITERALS =
      Pattern.compile("(?:[\\s,]|null|true|false|-?[\\d.]++[LlFfDd]?+|\"[^\"]*+\"|'[^']*+')*+");
  private static final Pattern READS =
      Pattern.compile("\\s*([\\w.]+|TalendDate\\.getCurrentDate\\(\\))\\s*");

  private final Node node;
  private final Settings settings;
  private final List<Link> inputs;
  private final List<Link> outputs;

  private RowFailures(JobGraph graph, Node node) {
    this.node = node;
    settings = node.settings();
    inputs = graph.rowsInto(node);
    outputs = graph.rowsFrom(node);
  }

  public static boolean arePossible(JobGraph graph, Node node) {
    return new RowFailures(graph, node).arePossible();
  }

  /** Whether it is an output that can fail to open its file or table, and then takes any row. */
  static boolean onlyAtBegin(JobGraph graph, Node node) {
    boolean keepsGoing =
        node.type().equals("tFileOutputDelimited")
            ? !node.settings().flag("SPLIT")
            : node.settings().values().containsKey("TABLE_ACTION")
                && !node.settings().flag("DIE_ON_ERROR", true);
    return keepsGoing && !new RowFailures(graph, node).unboxes();
  }

  private boolean arePossible() {
    return switch (node.type()) {
      case "tMap" -> node.mapper().map(this::computes).orElse(true);
      case "tFixedFlowInput" -> fixesComputedValues();
      case "tRowGenerator" ->
          !isLiteral(settings.text("NB_ROWS")) || !areLiterals("VALUES", "ARRAY");
      case "tAggregateRow" -> !aggregatesCopies();
      case "tFilterRow" -> unboxes() || filtersByJava();
      case "tReplace" -> unboxes() || replacesByPattern();
      case "tConvertType" -> unboxes() || settings.flag("DIEONERROR");
      default ->
          unboxes()
              || !(COPIES.matcher(node.type()).matches()
                  || (DROPS_BAD_ROWS.matcher(node.type()).matches()
                      && !settings.flag("DIE_ON_ERROR")));
    };
  }

  /** Whether it copies a column that may be null into a primitive, by name or else by position. */
  private boolean unboxes() {
    return inputs.stream().anyMatch(from -> outputs.stream().anyMatch(to -> unboxes(from, to)));
  }

  private static boolean unboxes(Link input, Link output) {
    List<Column> targets = output.schema().columns();
    return IntStream.range(0, targets.size())
        .filter(index -> targets.get(index).isPrimitive())
        .mapToObj(index ->
            input
                .schema()
                .column(targets.get(index).name())
                .or(() -> input.schema().columns().stream().skip(index).findFirst()))
        .flatMap(Optional::stream)
        .anyMatch(source -> !source.isPrimitive());
  }

  private boolean filtersByJava() {
    return settings.flag("USE_ADVANCED")
        || settings.table("CONDITIONS").stream().anyMatch(row -> !row.text("FUNCTION").isEmpty())
        || !areLiterals("CONDITIONS", "RVALUE");
  }

  private boolean replacesByPattern() {
    return settings.flag("ADVANCED_MODE")
        || !settings.flag("STRICT_MATCH", true)
        || !areLiterals("SUBSTITUTIONS", "SEARCH_PATTERN")
        || !areLiterals("SUBSTITUTIONS", "REPLACE_STRING");
  }

  private boolean fixesComputedValues() {
    return !isLiteral(settings.text("NB_ROWS"))
        || node.schema().columns().stream().anyMatch(this::fixesComputedValue);
  }

  private boolean fixesComputedValue(Column column) {
    Stream<String> single =
        settings.table("VALUES").stream()
            .filter(row -> row.text("SCHEMA_COLUMN").equals(column.name()))
            .map(row -> row.text("VALUE"));
    Stream<String> table = settings.table("INTABLE").stream().map(row -> row.text(column.name()));
    return (settings.flag("USE_INLINECONTENT") && column.type() != TalendType.STRING)
        || !Stream.concat(single, table).allMatch(java -> isSafe(java, column.isPrimitive()));
  }

  /** Sums, extremes and lists fail on a null, or on an overflow. */
  private boolean aggregatesCopies() {
    return settings.table("GROUPBYS").stream().allMatch(this::isCopy)
        && settings.table("OPERATIONS").stream()
            .allMatch(row ->
                row.text("FUNCTION").matches("count|distinct|list_object")
                    || (row.text("FUNCTION").matches("first|last") && isCopy(row)));
  }

  private boolean isCopy(Settings row) {
    Optional<Column> source =
        inputs.stream().findFirst().flatMap(link -> link.schema().column(row.text("INPUT_COLUMN")));
    return node.schema().column(row.text("OUTPUT_COLUMN")).stream()
        .allMatch(target -> target.takesAsItIs(source));
  }

  /** Without die on error, only what is evaluated before the outputs can stop a tMap. */
  private boolean computes(Mapper mapper) {
    boolean joinsSafely =
        mapper.inputs().stream()
            .allMatch(input ->
                isSafe(input.filter(), true)
                    && Stream.concat(input.entries().stream(), input.reloadValues().stream())
                        .allMatch(key -> isSafe(key.expression(), false)));
    boolean mapsSafely =
        mapper.variables().stream().allMatch(this::isSafe)
            && mapper.outputs().stream()
                .allMatch(output ->
                    isSafe(output.filter(), true)
                        && output.entries().stream().allMatch(this::isSafe));
    return !joinsSafely || (!mapsSafely && settings.flag("DIE_ON_ERROR", true));
  }

  private boolean isSafe(Mapper.Entry entry) {
    return isSafe(entry.expression(), !entry.nullable() && entry.type().hasPrimitive());
  }

  /** Even a plain reference fails, when it puts a null into a primitive. */
  private boolean isSafe(String java, boolean intoPrimitive) {
    return isLiteral(java)
        || (READS.matcher(java).matches() && (!intoPrimitive || isPrimitiveInput(java.strip())));
  }

  private boolean isPrimitiveInput(String reference) {
    return inputs.stream()
        .filter(link -> reference.startsWith(link.name() + "."))
        .flatMap(
            link -> link.schema().column(reference.substring(link.name().length() + 1)).stream())
        .anyMatch(Column::isPrimitive);
  }

  private boolean areLiterals(String table, String cell) {
    return settings.table(table).stream().allMatch(row -> isLiteral(row.text(cell)));
  }

  /** Also true of a blank, and of a tRowGenerator's list of values to pick from. */
  private static boolean isLiteral(String java) {
    return LITERALS.matcher(java).matches();
  }
}
