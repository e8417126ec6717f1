package dev.etl2hop.talend.component.map;

import static dev.etl2hop.hop.model.Tag.tag;

import dev.etl2hop.hop.model.Field;
import dev.etl2hop.hop.model.Tag;
import dev.etl2hop.hop.model.Transform;
import dev.etl2hop.hop.model.UniqueNames;
import dev.etl2hop.talend.component.Conversion;
import dev.etl2hop.talend.component.Fragment;
import dev.etl2hop.talend.component.Reshape;
import dev.etl2hop.talend.component.RowConditions;
import dev.etl2hop.talend.java.ColumnJava;
import dev.etl2hop.talend.model.Column;
import dev.etl2hop.talend.model.Link;
import dev.etl2hop.talend.model.Mapper;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A tMap that computes nothing, and joins on unique matches only, as Hop's own transforms. */
final class NativeMap {
  /** An output with the field that each of its columns comes from. */
  private record Selection(Link link, boolean unmatched, List<Optional<String>> fields) {}

  private final Conversion conversion;
  private final MapTables tables;
  private final NativeLookups lookups;
  private final NativeColumns columns;

  private NativeMap(Conversion conversion, MapTables tables) {
    this.conversion = conversion;
    this.tables = tables;
    UniqueNames names = new UniqueNames();
    lookups = new NativeLookups(tables, names);
    columns = new NativeColumns(conversion, names);
  }

  /** False, with nothing added, when the map needs Java. */
  static boolean add(Conversion conversion, MapTables tables) {
    return tables.mainFilter().isBlank()
        && tables.mapper().variables().isEmpty()
        && new NativeMap(conversion, tables).add();
  }

  private boolean add() {
    List<Selection> selections = new ArrayList<>();
    for (Link link : tables.outputs()) {
      List<Mapper.Output> own =
          tables.mapper().outputs().stream()
              .filter(table -> tables.linkOf(table).equals(Optional.of(link)))
              .toList();
      Optional<Selection> selection =
          own.size() == 1 ? selection(own.getFirst(), link) : Optional.empty();
      if (selection.isEmpty()) {
        return false;
      }
      selections.add(selection.get());
    }
    List<Selection> matched = selections.stream().filter(each -> !each.unmatched()).toList();
    List<Selection> unmatched = selections.stream().filter(Selection::unmatched).toList();
    if (selections.isEmpty() || unmatched.size() > 1 || !lookups.arePlain()) {
      return false;
    }
    List<Field> joined = columns.addTo(lookups.addTo(conversion));
    Fragment fragment = conversion.hop();
    if (tables.hasInnerJoin()) {
      filter(joined, matched, unmatched);
    } else if (fragment.transforms().isEmpty() && matched.size() > 1) {
      fragment.then("", "Dummy", joined);
    }
    Optional<String> last = fragment.lastIfAny();
    if (!unmatched.isEmpty()) {
      emit(unmatched.getFirst(), last, joined);
      if (matched.size() > 1) {
        Transform copies = fragment.transform("matched", "Dummy", List.of());
        last = Optional.of(fragment.behind(last, copies, joined));
      }
    }
    for (Selection selection : matched) {
      emit(selection, last, joined);
    }
    return true;
  }

  private void filter(List<Field> joined, List<Selection> matched, List<Selection> unmatched) {
    Fragment fragment = conversion.hop();
    List<Tag> settings = new ArrayList<>();
    if (!unmatched.isEmpty() && !matched.isEmpty()) {
      String target = matched.size() > 1 ? "matched" : matched.getFirst().link().name();
      settings.add(tag("send_true_to", fragment.nameFor(target)));
      settings.add(tag("send_false_to", fragment.nameFor(unmatched.getFirst().link().name())));
    }
    settings.add(tag("compare", RowConditions.nullTest(lookups.markers(), matched.isEmpty())));
    fragment.then(fragment.transform("inner join", "FilterRows", settings), joined);
  }

  private void emit(Selection selection, Optional<String> last, List<Field> joined) {
    Link link = selection.link();
    String suffix = last.isEmpty() ? "" : link.name();
    Fragment fragment = conversion.hop();
    fragment.emit(
        link,
        Reshape.add(fragment, suffix, last, joined, link.schema().fields(), selection.fields()));
  }

  /** Empty when the table needs Java. */
  private Optional<Selection> selection(Mapper.Output table, Link link) {
    boolean unmatched = table.innerJoinReject();
    if (!table.filter().isBlank()
        || (table.reject() && !(unmatched && tables.leavesNoReject()))
        || table.errorReject()
        || (unmatched && !tables.hasInnerJoin())
        || link.schema().columns().isEmpty()) {
      return Optional.empty();
    }
    Map<String, String> expressions = new HashMap<>();
    table.entries().forEach(entry -> expressions.put(entry.name(), entry.expression()));
    List<Optional<String>> fields = new ArrayList<>();
    for (Column column : link.schema().columns()) {
      String expression = expressions.getOrDefault(column.name(), "");
      Optional<NativeLookups.Source> source =
          expression.isBlank() ? Optional.empty() : lookups.source(expression);
      if (unmatched && source.filter(lookups::isEmptyWithoutMatch).isPresent()) {
        Column from = source.get().column();
        String empty = ColumnJava.empty(from.type(), from.nullable());
        fields.add(takes(column, from) ? columns.fieldFor(column, empty) : Optional.empty());
        continue;
      }
      fields.add(
          source.isEmpty()
              ? columns.fieldFor(column, expression)
              : source
                  .filter(found ->
                      (!unmatched || lookups.holdsWithoutMatch(found))
                          && takes(column, found.column()))
                  .map(found -> found.field().name()));
    }
    return fields.contains(Optional.<String>empty())
        ? Optional.empty()
        : Optional.of(new Selection(link, unmatched, fields));
  }

  /** Hop has one type for all whole numbers, so an int that goes into a long stays as it is. */
  private static boolean takes(Column column, Column source) {
    return column.takesAsItIs(Optional.of(source))
        || (column.isPrimitive()
            && source.isPrimitive()
            && source.type().isWholeNumber()
            && column.type().isWholeNumber()
            && source.type().compareTo(column.type()) < 0);
  }
}
