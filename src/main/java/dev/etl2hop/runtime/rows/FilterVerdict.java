package dev.etl2hop.runtime.rows;

/**
 * Joins the conditions of a tFilterRow, every one of which is evaluated, and names those that fail.
 */
public final class FilterVerdict {
  public boolean passes;

  private final boolean any;
  private String reasons;

  public FilterVerdict(boolean any) {
    this.any = any;
    passes = !any;
  }

  public void add(boolean holds, String reason) {
    if (any && passes) {
      return;
    }
    if (!holds) {
      reasons = reasons == null ? reason : reasons + "|" + reason;
    }
    passes = any ? holds : passes && holds;
  }

  public String reasons() {
    return reasons;
  }
}
