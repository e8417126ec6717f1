package dev.etl2hop.talend.component.map;

import static dev.etl2hop.hop.model.Tag.tag;

import com.google.common.collect.Lists;
import dev.etl2hop.hop.model.Field;
import dev.etl2hop.hop.model.RowHop;
import dev.etl2hop.hop.model.Tag;
import dev.etl2hop.hop.model.UniqueNames;
import dev.etl2hop.talend.component.Conversion;
import dev.etl2hop.talend.component.Fragment;
import dev.etl2hop.talend.component.Reshape;
import dev.etl2hop.talend.java.JavaExpression;
import dev.etl2hop.talend.model.Column;
import dev.etl2hop.talend.model.Link;
import dev.etl2hop.talend.model.Mapper;
import dev.etl2hop.talend.model.Schema;
import dev.etl2hop.talend.model.TalendType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** A tMap of plain references, with left outer joins on a unique match, as Hop's own transforms. */
final class NativeMap {
  /** A column of an input, and its field in the joined row. */
  private record Source(Column column, Field field) {}

  private final MapTables tables;
  private final Map<JavaExpression.Reference, Source> sources = new HashMap<>();
  private final Set<Field> used = new HashSet<>();

  private NativeMap(MapTables tables) {
    this.tables = tables;
    UniqueNames names = new UniqueNames();
    for (Column column : tables.main().schema().columns()) {
      offer(tables.main(), column, names.claim(column.name()));
    }
    for (MapTables.Lookup lookup : tables.lookups()) {
      // Without a match Talend gives a primitive its zero, where Hop gives null.
      lookup.link().schema().columns().stream()
          .filter(column -> !column.isPrimitive() && column.type().fieldType().isComparable())
          .forEach(
              column ->
                  offer(
                      lookup.link(),
                      column,
                      names.claim(lookup.link().name() + "_" + column.name())));
    }
  }

  /** False, with nothing added, when the map needs Java. */
  static boolean add(Conversion conversion, MapTables tables) {
    return tables.mainFilter().isBlank()
        && tables.mapper().variables().isEmpty()
        && !tables.outputs().isEmpty()
        && new NativeMap(tables).addTo(conversion);
  }

  private void offer(Link link, Column column, String field) {
    sources.put(
        new JavaExpression.Reference(link.name(), column.name()),
        new Source(column, new Field(field, column.type().fieldType())));
  }

  private boolean addTo(Conversion conversion) {
    Map<Link, List<Optional<String>>> selections = new LinkedHashMap<>();
    for (Mapper.Output table : tables.mapper().outputs()) {
      Optional<Link> link = tables.linkOf(table);
      if (link.isPresent() && selections.put(link.get(), selection(table, link.get())) != null) {
        return false;
      }
    }
    if (selections.size() < tables.outputs().size()
        || selections.values().stream().anyMatch(List::isEmpty)
        || !Lists.reverse(tables.lookups()).stream().allMatch(this::isPlain)) {
      return false;
    }
    Fragment fragment = conversion.hop();
    List<Field> joined = tables.main().schema().fields();
    for (MapTables.Lookup lookup : tables.lookups()) {
      joined = join(conversion, lookup, joined);
    }
    if (fragment.transforms().isEmpty() && selections.size() > 1) {
      fragment.then("", "Dummy", joined);
    }
    Optional<String> last =
        fragment.transforms().isEmpty() ? Optional.empty() : Optional.of(fragment.last());
    for (Link link : tables.outputs()) {
      String suffix = last.isEmpty() ? "" : link.name();
      List<Optional<String>> selection = Objects.requireNonNull(selections.get(link));
      fragment.emit(
          link, Reshape.add(fragment, suffix, last, joined, link.schema().fields(), selection));
    }
    return true;
  }

  /** Empty when the table needs Java. */
  private List<Optional<String>> selection(Mapper.Output table, Link link) {
    if (!table.filter().isBlank()
        || table.reject()
        || table.innerJoinReject()
        || table.errorReject()) {
      return List.of();
    }
    Map<String, String> expressions = new HashMap<>();
    table.entries().forEach(entry -> expressions.put(entry.name(), entry.expression()));
    List<Optional<String>> selection = new ArrayList<>();
    for (Column column : link.schema().columns()) {
      String expression = expressions.getOrDefault(column.name(), "");
      Optional<Source> source = expression.isBlank() ? Optional.empty() : source(expression);
      if (source.isEmpty() != expression.isBlank()
          || !column.takesAsItIs(source.map(Source::column))) {
        return List.of();
      }
      selection.add(source.map(found -> found.field().name()));
    }
    return selection;
  }

  private Optional<Source> source(String expression) {
    Optional<Source> source = MapTables.java(expression, "").reference().map(sources::get);
    source.ifPresent(found -> used.add(found.field()));
    return source;
  }

  private boolean isPlain(MapTables.Lookup lookup) {
    Mapper.Input table = lookup.table();
    List<String> earlier =
        Stream.concat(
                Stream.of(tables.main()),
                tables.lookups().stream()
                    .takeWhile(other -> !other.equals(lookup))
                    .map(MapTables.Lookup::link))
            .map(Link::name)
            .toList();
    return table.match() == Mapper.Match.UNIQUE_MATCH
        && !table.innerJoin()
        && table.filter().isBlank()
        && !lookup.keys().isEmpty()
        && !retrieved(lookup).isEmpty()
        && lookup.keys().stream()
            .allMatch(
                key -> {
                  TalendType type = lookup.link().schema().required(key.name()).type();
                  return (type == TalendType.STRING || type.isWholeNumber())
                      && source(key.expression())
                          .filter(found -> found.column().type() == type)
                          .isPresent()
                      && earlier.contains(
                          MapTables.java(key.expression(), "").reference().orElseThrow().owner());
                });
  }

  private List<Source> retrieved(MapTables.Lookup lookup) {
    return lookup.link().schema().columns().stream()
        .flatMap(
            column ->
                Stream.ofNullable(
                    sources.get(new JavaExpression.Reference(lookup.link().name(), column.name()))))
        .filter(source -> used.contains(source.field()))
        .toList();
  }

  private List<Field> join(Conversion conversion, MapTables.Lookup lookup, List<Field> before) {
    Schema schema = lookup.link().schema();
    List<Tag> entries = new ArrayList<>();
    for (Mapper.Entry key : lookup.keys()) {
      Source source = source(key.expression()).orElseThrow();
      if (source.column().type() == TalendType.STRING) {
        conversion.outcome().needsEmptyStrings();
      }
      entries.add(
          tag(
              "key",
              tag("name", source.field().name()),
              tag("field", schema.fieldName(schema.required(key.name())))));
    }
    List<Field> after = new ArrayList<>(before);
    for (Source source : retrieved(lookup)) {
      Field field = source.field();
      after.add(field);
      entries.add(
          tag(
              "value",
              tag("name", schema.fieldName(source.column())),
              tag("rename", field.name()),
              tag("type", field.type().code())));
    }
    Fragment fragment = conversion.hop();
    String suffix = fragment.transforms().isEmpty() ? "" : lookup.link().name();
    String name =
        fragment.then(
            suffix,
            "StreamLookup",
            after,
            tag("from", conversion.sourceOf(lookup.link())),
            tag("lookup", entries));
    fragment.receive(lookup.link(), name, RowHop.Kind.INFO);
    return after;
  }
}
