package dev.etl2hop.report;

import java.util.List;

/** What became of one component. */
public record ComponentReport(
    String name, String type, List<Finding> findings, List<HopElement> hop) {
  public Status status() {
    return Status.worstOf(findings);
  }
}
