package dev.etl2hop.hop.check;

import dev.etl2hop.hop.model.Element;
import dev.etl2hop.hop.model.HopDocument;
import dev.etl2hop.hop.model.UniqueNames;
import java.util.List;

/** Hop finds elements by name, ignoring case. */
final class NamesAreUnique implements Checker {
  @Override
  public List<Fault> check(HopDocument document) {
    UniqueNames names = new UniqueNames();
    return document.elements().stream()
        .map(Element::name)
        .filter(name -> !names.claim(name).equals(name))
        .map(name -> new Fault(name, Checkers.BROKEN_RULE.with("two elements are named " + name)))
        .toList();
  }
}
