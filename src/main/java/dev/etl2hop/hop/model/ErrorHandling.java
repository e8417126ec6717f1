package dev.etl2hop.hop.model;

/** The names of the fields that a transform adds to the rows of its error hop; empty for none. */
public record ErrorHandling(String transform, String messageField, String codeField) {}
