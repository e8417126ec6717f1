package dev.etl2hop.talend.component.match;

import dev.etl2hop.hop.java.Phase;
import dev.etl2hop.report.CannotConvert;
import dev.etl2hop.report.FindingKind;
import dev.etl2hop.talend.component.Conversion;
import dev.etl2hop.talend.component.TalendClass;
import dev.etl2hop.talend.model.Column;
import dev.etl2hop.talend.model.Link;
import java.util.Optional;

/** The one lookup of a component. */
record Lookup(Link link) {
  static final FindingKind NO_LOOKUP =
      FindingKind.manual(
          "no-lookup",
          "It has no lookup link, so Talend could not have compiled the job either.",
          "Link its lookup in Talend and convert again.");

  static Optional<Lookup> find(Conversion conversion) {
    return conversion.inputs().stream()
        .filter(link -> link.kind() == Link.Kind.LOOKUP)
        .findFirst()
        .map(Lookup::new);
  }

  static Lookup of(Conversion conversion) {
    return find(conversion).orElseThrow(() -> new CannotConvert(NO_LOOKUP.with()));
  }

  /** Talend writes the name of a lookup's column with or without the link's. */
  Column column(String name) {
    return link.schema().required(name.substring(name.lastIndexOf('.') + 1));
  }

  /** Adds a loop over the lookup's rows, each in lookupRow, with this statement as its body. */
  void load(TalendClass java, String statement) {
    java.in(Phase.LOAD)
        .open("for (Object eachRow : %s)", java.readAll(link))
        .line("%s lookupRow = (%1$s) eachRow;", java.type(link))
        .text(statement)
        .close();
  }
}
