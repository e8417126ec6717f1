package dev.etl2hop.report;

/** A transform or action, in a file whose path is relative to the project. */
public record HopElement(String file, String name) {}
