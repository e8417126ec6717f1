package dev.etl2hop.report;

/** Something in an export that was left out, such as an old version or a Spark job. */
public record SkippedItem(String name, String version, String kind, String reason) {}
