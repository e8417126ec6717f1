package dev.etl2hop.hop.model;

import dev.etl2hop.report.Canvas;
import java.util.List;

/** A pipeline or a workflow. */
public sealed interface HopDocument permits Pipeline, Workflow {
  /** Relative to the project, with its extension. */
  String path();

  /** Why the file exists, in a sentence. */
  String purpose();

  List<Parameter> parameters();

  List<Note> notes();

  List<? extends Element> elements();

  Canvas canvas();

  default String name() {
    return path().substring(path().lastIndexOf('/') + 1, path().lastIndexOf('.'));
  }
}
