package dev.etl2hop.hop.model;

/** A note on a canvas. */
public record Note(String text, Position position, int width, int height) {}
