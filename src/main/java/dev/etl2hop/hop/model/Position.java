package dev.etl2hop.hop.model;

/** A place on a canvas, in pixels. */
public record Position(int x, int y) {
  public Position shifted(int right, int down) {
    return new Position(x + right, y + down);
  }
}
