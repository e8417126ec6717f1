package dev.etl2hop.hop.model;

import dev.etl2hop.report.Canvas;
import java.util.List;

/** A transform or an action. */
public sealed interface Element permits Transform, Action {
  String name();

  /** The id of Hop's plugin. */
  String type();

  Position position();

  String description();

  List<Tag> settings();

  default Canvas.Box box() {
    return new Canvas.Box(name(), name(), type(), position().x(), position().y());
  }
}
