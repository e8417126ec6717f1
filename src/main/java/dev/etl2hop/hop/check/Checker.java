package dev.etl2hop.hop.check;

import dev.etl2hop.hop.model.HopDocument;
import dev.etl2hop.report.Finding;
import java.util.List;

/** Looks for one kind of fault that Hop would stumble over, or worse, would not. */
public interface Checker {
  List<Fault> check(HopDocument document);

  /** A fault, at the transform or action that has it. */
  record Fault(String element, Finding finding) {}
}
