package dev.etl2hop.talend.component.map;

import static dev.etl2hop.hop.model.Tag.tag;

import dev.etl2hop.hop.model.Field;
import dev.etl2hop.hop.model.FieldType;
import dev.etl2hop.hop.model.RowHop;
import dev.etl2hop.hop.model.Tag;
import dev.etl2hop.hop.model.Transform;
import dev.etl2hop.hop.model.UniqueNames;
import dev.etl2hop.talend.component.Conversion;
import dev.etl2hop.talend.component.Fragment;
import dev.etl2hop.talend.java.JavaExpression;
import dev.etl2hop.talend.model.Column;
import dev.etl2hop.talend.model.Link;
import dev.etl2hop.talend.model.Mapper;
import dev.etl2hop.talend.model.Schema;
import dev.etl2hop.talend.model.TalendType;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A tMap's lookups on a unique match as Stream Lookups, and the fields of the joined row. */
final class NativeLookups {
  /**
   * A column of an input, and its field in the joined row.
   *
   * @param input 0 for the main input, and then the lookups in their order
   */
  record Source(int input, Column column, Field field) {}

  private final MapTables tables;
  private final UniqueNames names;
  private final Map<JavaExpression.Reference, Source> sources = new LinkedHashMap<>();
  private final Set<Source> used = new HashSet<>();
  private final List<String> markers = new ArrayList<>();

  NativeLookups(MapTables tables, UniqueNames names) {
    this.tables = tables;
    this.names = names;
    tables.main().schema().columns().forEach(column -> offer(0, tables.main(), column, ""));
    int input = 0;
    for (MapTables.Lookup lookup : tables.lookups()) {
      input++;
      for (Column column : lookup.link().schema().columns()) {
        if (missesAlike(column)) {
          offer(input, lookup.link(), column, lookup.link().name() + "_");
        }
      }
    }
  }

  /** Without a match Talend gives null or a primitive's zero. Hop gives a Boolean false. */
  private static boolean missesAlike(Column column) {
    return switch (column.type()) {
      case BOOLEAN -> column.isPrimitive();
      case CHARACTER -> !column.isPrimitive();
      default -> column.type().fieldType().isComparable();
    };
  }

  private void offer(int input, Link link, Column column, String prefix) {
    Field field = new Field(names.claim(prefix + column.name()), column.type().fieldType());
    sources.put(
        new JavaExpression.Reference(link.name(), column.name()), new Source(input, column, field));
  }

  /** The column that an expression names, which is then part of the joined row. */
  Optional<Source> source(String expression) {
    Optional<Source> source = MapTables.java(expression, "").reference().map(sources::get);
    source.ifPresent(used::add);
    return source;
  }

  /** To be asked when the outputs have named their sources. */
  boolean arePlain() {
    return IntStream.iterate(tables.lookups().size(), input -> input > 0, input -> input - 1)
        .allMatch(this::isPlain);
  }

  /**
   * Whether the field has Talend's value in a row that an inner join did not match. Talend tries no
   * lookup after that one, and gives its primitives zeros, where a null has to mark the row here.
   */
  boolean holdsWithoutMatch(Source source) {
    long outer = outerJoins();
    return source.input() <= outer
        || (source.input() == outer + 1 && !source.column().isPrimitive());
  }

  /** Whether such a row is sure to have no value for it, since there is but one inner join. */
  boolean isEmptyWithoutMatch(Source source) {
    return source.input() > outerJoins()
        && tables.lookups().stream().filter(each -> each.table().innerJoin()).count() == 1;
  }

  /** Those before the first inner join. */
  private long outerJoins() {
    return tables.lookups().stream().takeWhile(each -> !each.table().innerJoin()).count();
  }

  /** The fields that are null in a row which an inner join did not match. */
  List<String> markers() {
    return markers;
  }

  /** Adds the transforms, and gives the layout after them. */
  List<Field> addTo(Conversion conversion) {
    List<Field> joined = new ArrayList<>(tables.main().schema().fields());
    for (int input = 1; input <= tables.lookups().size(); input++) {
      join(conversion, input, joined);
    }
    return joined;
  }

  private boolean isPlain(int input) {
    MapTables.Lookup lookup = tables.lookups().get(input - 1);
    Mapper.Input table = lookup.table();
    return (table.match() == Mapper.Match.UNIQUE_MATCH || table.match() == Mapper.Match.LAST_MATCH)
        && table.filter().isBlank()
        && !lookup.keys().isEmpty()
        && (table.innerJoin() || !retrieved(input).isEmpty())
        && lookup.keys().stream()
            .allMatch(key -> {
              TalendType type = lookup.link().schema().required(key.name()).type();
              return (type == TalendType.STRING || type.isWholeNumber())
                  && source(key.expression())
                      .filter(found -> found.column().type() == type && found.input() < input)
                      .isPresent();
            });
  }

  private List<Source> retrieved(int input) {
    return sources.values().stream()
        .filter(source -> source.input() == input && used.contains(source))
        .toList();
  }

  private void join(Conversion conversion, int input, List<Field> joined) {
    MapTables.Lookup lookup = tables.lookups().get(input - 1);
    Link link = lookup.link();
    Schema schema = link.schema();
    List<Tag> entries = new ArrayList<>();
    for (Mapper.Entry key : lookup.keys()) {
      Source source = source(key.expression()).orElseThrow();
      if (source.column().type() == TalendType.STRING) {
        conversion.outcome().needsEmptyStrings();
      }
      String column = schema.fieldName(schema.required(key.name()));
      entries.add(tag("key", tag("name", source.field().name()), tag("field", column)));
    }
    boolean inner = lookup.table().innerJoin();
    Optional<Source> neverNull =
        sources.values().stream()
            .filter(each -> inner && each.input() == input)
            .filter(each -> each.column().isPrimitive() && each.column().type().isNumber())
            .findFirst();
    neverNull.ifPresent(used::add);
    neverNull.ifPresent(source -> markers.add(source.field().name()));
    for (Source source : retrieved(input)) {
      String unmatched = source.column().isPrimitive() && !inner ? "0" : "";
      entries.add(value(schema.fieldName(source.column()), source.field(), unmatched, joined));
    }
    Optional<Field> added = Optional.empty();
    if (inner && neverNull.isEmpty()) {
      Field marker = new Field(names.claim(link.name() + " found"), FieldType.INTEGER);
      markers.add(marker.name());
      entries.add(value(marker.name(), marker, "", joined));
      added = Optional.of(marker);
    }
    Fragment fragment = conversion.hop();
    Optional<String> main = fragment.lastIfAny();
    String from =
        added
            .map(marker -> fragment.nameFor(marker.name()))
            .orElseGet(() -> conversion.sourceOf(link));
    List<Tag> settings = List.of(tag("from", from), tag("lookup", entries));
    Transform transform =
        fragment.transform(fragment.unlessFirst(link.name()), "StreamLookup", settings);
    String name = fragment.behind(main, transform, List.copyOf(joined));
    fragment.receive(link, name, RowHop.Kind.INFO);
    if (main.isEmpty()) {
      fragment.receive(tables.main(), name, RowHop.Kind.MAIN);
    }
    added.ifPresent(marker -> mark(fragment, link, marker, name));
  }

  /** Every column of the lookup may be null in a match too, so its rows get one that is not. */
  private static void mark(Fragment fragment, Link link, Field marker, String lookup) {
    Tag one =
        tag(
            "fields",
            tag(
                "field",
                tag("name", marker.name()),
                tag("type", marker.type().code()),
                tag("nullif", 1)));
    String name =
        fragment.aside(
            fragment.transform(marker.name(), "Constant", List.of(one)),
            Stream.concat(link.schema().fields().stream(), Stream.of(marker)).toList());
    fragment.receive(link, name, RowHop.Kind.MAIN);
    fragment.hop(name, lookup, RowHop.Kind.INFO);
  }

  private static Tag value(String column, Field field, String unmatched, List<Field> joined) {
    joined.add(field);
    return tag(
        "value",
        tag("name", column),
        tag("rename", field.name()),
        tag("default", unmatched),
        tag("type", field.type().code()));
  }
}
