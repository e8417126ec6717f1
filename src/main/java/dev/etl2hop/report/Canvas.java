package dev.etl2hop.report;

import java.util.List;

/** What a job, pipeline or workflow looks like in its editor. */
public record Canvas(List<Box> boxes, List<Arrow> arrows) {
  public static final Canvas EMPTY = new Canvas(List.of(), List.of());

  /** A component, transform or action. */
  public record Box(String name, String label, String type, int x, int y) {}

  /** A link or hop; a trigger is one that carries no rows. */
  public record Arrow(String from, String to, String label, boolean trigger) {}
}
