package dev.etl2hop.report;

/** One of a job's Hop files, and why it exists. */
public record FileReport(String path, String purpose, Canvas canvas) {}
