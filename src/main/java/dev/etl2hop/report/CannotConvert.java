package dev.etl2hop.report;

/** Ends the conversion of one component, which becomes a placeholder that carries the finding. */
public final class CannotConvert extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final transient Finding finding;

  public CannotConvert(Finding finding) {
    super(finding.message(), null, false, false);
    this.finding = finding;
  }

  public Finding finding() {
    return finding;
  }
}
