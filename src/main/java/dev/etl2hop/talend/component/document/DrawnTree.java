package dev.etl2hop.talend.component.document;

import com.google.common.primitives.Ints;
import dev.etl2hop.report.CannotConvert;
import dev.etl2hop.report.FindingKind;
import dev.etl2hop.talend.component.Conversion;
import dev.etl2hop.talend.java.ColumnJava;
import dev.etl2hop.talend.java.JavaExpression;
import dev.etl2hop.talend.model.Column;
import dev.etl2hop.talend.model.Link;
import dev.etl2hop.talend.model.Settings;
import dev.etl2hop.talend.model.TalendType;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Reads the tree that the tables ROOT, GROUP and LOOP of a writing component hold. */
public final class DrawnTree {
  static final FindingKind NO_TREE =
      FindingKind.manual(
          "tree-empty", "Its tree has no loop element.", "Draw it in Talend and convert again.");

  /** A row of one of the tables, with the rows that belong below it. */
  private record Entry(
      Settings row, String traits, int order, List<Entry> attributes, List<Entry> children) {
    String path() {
      return row.text("PATH");
    }
  }

  private final Conversion conversion;
  private final Link input;
  private final boolean ofSeveral;

  /**
   * Starts to read one input's tree.
   *
   * @param ofSeveral whether the tables hold a tree for each input, with its name before a column's
   */
  public DrawnTree(Conversion conversion, Link input, boolean ofSeveral) {
    this.conversion = conversion;
    this.input = input;
    this.ofSeveral = ofSeveral;
  }

  public Branch root() {
    List<Entry> elements = new ArrayList<>();
    for (String table : List.of("ROOT", "GROUP", "LOOP")) {
      for (Settings row : conversion.settings().table(table)) {
        if (!ofSeveral || (row.text("COLUMN") + ":").startsWith(input.name() + ":")) {
          add(elements, table, row);
        }
      }
    }
    if (elements.stream().noneMatch(entry -> entry.traits().equals("loop"))) {
      throw new CannotConvert(NO_TREE.with());
    }
    return branch(elements.getFirst());
  }

  /** Java for the text of a column of the input, as the components that write XML print it. */
  public static String text(Conversion conversion, Link input, Column column) {
    String value = input.name() + "." + column.name();
    Optional<ColumnJava.Separators> separators = ColumnJava.Separators.of(conversion.settings());
    return column.type() == TalendType.BIG_DECIMAL && column.precision() < 0 && separators.isEmpty()
        ? "FormatterUtils.format(%s, null)".formatted(value)
        : ColumnJava.print(column, value, separators);
  }

  private static void add(List<Entry> elements, String table, Settings row) {
    String kind = row.text("ATTRIBUTE");
    String traits =
        kind.equals("main") && !table.equals("ROOT") ? table.toLowerCase(Locale.ROOT) : "";
    int order =
        Optional.ofNullable(Ints.tryParse(row.text("ORDER").strip())).orElse(elements.size());
    Entry entry = new Entry(row, traits, order, new ArrayList<>(), new ArrayList<>());
    if (kind.equals("attri") || kind.equals("ns")) {
      elements.getLast().attributes().add(entry);
      return;
    }
    String parent = entry.path().replaceFirst("/[^/]*$", "");
    elements.reversed().stream()
        .filter(each -> each.path().equals(parent))
        .min(
            Comparator.comparing(
                each -> kind.equals("main") && !each.row().text("ATTRIBUTE").equals("main")))
        .ifPresent(each -> each.children().add(entry));
    elements.add(entry);
  }

  private Branch branch(Entry entry) {
    Optional<Column> column = column(entry);
    List<Branch.Attribute> attributes = new ArrayList<>();
    for (Entry each : entry.attributes()) {
      String value = value(each);
      if (value.isEmpty() && conversion.settings().flag("ADD_UNMAPPED_ATTRIBUTE")) {
        value = "\"\"";
      }
      if (!value.isEmpty()) {
        attributes.add(
            each.row().text("ATTRIBUTE").equals("ns")
                ? Branch.Attribute.namespace(each.path(), value)
                : new Branch.Attribute(each.path(), value));
      }
    }
    if (attributes.isEmpty() && !conversion.settings().flag("QUOTE_ALL_VALUES", true)) {
      column.flatMap(this::typeHint).ifPresent(attributes::add);
    }
    boolean markup =
        column
            .map(each ->
                each.type() == TalendType.OBJECT
                    || (each.type() == TalendType.DOCUMENT
                        && conversion.settings().flag("ADD_DOCUMENT_AS_NODE")))
            .orElse(!value(entry).isEmpty());
    return new Branch(
        entry.path().substring(entry.path().lastIndexOf('/') + 1),
        value(entry),
        (entry.traits() + (markup ? " markup" : "")).strip(),
        attributes,
        entry.children().stream()
            .sorted(Comparator.comparingInt(Entry::order))
            .map(this::branch)
            .toList());
  }

  /** Since Talend 7 tWriteJSONField tells its library which values need no quotes. */
  private Optional<Branch.Attribute> typeHint(Column column) {
    if (!column.type().isNumber() && column.type() != TalendType.BOOLEAN) {
      return Optional.empty();
    }
    return Optional.of(
        new Branch.Attribute(
            "type",
            "%s == null ? null : \"%s\""
                .formatted(
                    text(conversion, input, column),
                    column.type().isNumber() ? "number" : "boolean")));
  }

  private Optional<Column> column(Entry entry) {
    String name = entry.row().text("COLUMN");
    return input.schema().column(ofSeveral ? name.replaceFirst("^[^:]*:?", "") : name);
  }

  private String value(Entry entry) {
    Optional<Column> column = column(entry);
    if (column.isEmpty()) {
      String fixed = entry.row().text("VALUE");
      // Talend puts a static value between quotes as it is, so its escapes are Java's.
      return fixed.isEmpty() ? "" : JavaExpression.of("\"" + fixed + "\"").java();
    }
    String text = text(conversion, input, column.get());
    if (column.get().type() == TalendType.DOCUMENT
        && !conversion.node().type().startsWith("tWrite")) {
      return "XmlRowOutput.rootOf(" + text + ")";
    } else if (entry.row().text("ATTRIBUTE").equals("attri")
        && conversion.settings().flag("ADD_EMPTY_ATTRIBUTE")) {
      return "java.util.Objects.toString(" + text + ", \"\")";
    }
    return column.get().defaultValue().isBlank() || !column.get().nullable()
        ? text
        : "java.util.Objects.toString(%s, String.valueOf(%s))"
            .formatted(text, ColumnJava.fallback(column.get()));
  }
}
