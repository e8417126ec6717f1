package dev.etl2hop.hop.model;

import java.util.List;

/** A step of a workflow. */
public record Action(
    String name, String type, Position position, String description, List<Tag> settings)
    implements Element {}
