package dev.etl2hop.talend.component.map;

import dev.etl2hop.report.CannotConvert;
import dev.etl2hop.talend.java.JavaExpression;
import dev.etl2hop.talend.model.Link;
import dev.etl2hop.talend.model.Mapper;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A tMap's tables, matched with the links that are really there. */
record MapTables(
    Mapper mapper, Link main, String mainFilter, List<Lookup> lookups, List<Link> outputs) {
  /** A lookup table with its link. */
  record Lookup(Mapper.Input table, Link link, Optional<DocumentLookup> document) {
    Lookup(Mapper.Input table, Link link) {
      this(table, link, Optional.empty());
    }

    List<DocumentLookup.Key> documentKeys() {
      return document.map(DocumentLookup::keys).orElse(List.of());
    }

    boolean isMultiple() {
      return table.match() == Mapper.Match.ALL_MATCHES || table.match() == Mapper.Match.ALL_ROWS;
    }

    List<Mapper.Entry> keys() {
      return table.entries().stream()
          .filter(entry ->
              !entry.expression().isBlank() && link.schema().column(entry.name()).isPresent())
          .toList();
    }
  }

  static MapTables of(Mapper mapper, Link main, List<Link> inputs, List<Link> outputs) {
    String filter = "";
    List<Lookup> lookups = new ArrayList<>();
    for (Mapper.Input table : mapper.inputs()) {
      if (table.name().equals(main.name())) {
        filter = table.filter();
      } else {
        inputs.stream()
            .filter(link -> link.name().equals(table.name()))
            .forEach(link -> lookups.add(new Lookup(table, link)));
      }
    }
    // A link that has no table still runs, and joins nothing.
    for (Link input : inputs) {
      if (!input.equals(main)
          && lookups.stream().noneMatch(lookup -> lookup.link().equals(input))) {
        Mapper.Input none =
            new Mapper.Input(
                input.name(),
                List.of(),
                "",
                false,
                Mapper.Match.UNIQUE_MATCH,
                Mapper.Load.LOAD_ONCE,
                List.of());
        lookups.add(new Lookup(none, input));
      }
    }
    return new MapTables(mapper, main, filter, lookups, outputs);
  }

  boolean hasInnerJoin() {
    return lookups.stream().anyMatch(lookup -> lookup.table().innerJoin());
  }

  /** Whether one output takes every joined row, as one without a filter does, linked or not. */
  boolean leavesNoReject() {
    return mapper.outputs().stream()
        .anyMatch(
            table -> table.isOrdinary() && table.filter().isBlank() && !table.entries().isEmpty());
  }

  /** The link that a table's rows go down, if it has one. */
  Optional<Link> linkOf(Mapper.Output table) {
    String name = table.joinTableOf().isEmpty() ? table.name() : table.joinTableOf();
    return outputs.stream()
        .filter(link -> link.name().equals(name))
        .findFirst()
        .or(() -> outputs.stream().filter(link -> link.schema().name().equals(name)).findFirst());
  }

  static JavaExpression java(String expression, String place) {
    try {
      return JavaExpression.of(expression);
    } catch (CannotConvert notJava) {
      throw new CannotConvert(notJava.finding().at(place));
    }
  }
}
