package dev.etl2hop.hop.model;

/** A named parameter of a pipeline or workflow. */
public record Parameter(String name, String defaultValue, String description) {}
