package dev.etl2hop.talend.assemble;

/**
 * What comes next in a workflow. A Hop workflow's result is its last action's, so a job that has
 * failed and still has work to do goes on along a second track, which ends in an Abort.
 *
 * @param clean what comes next when nothing has failed so far
 * @param failed what comes next after a failure that nothing handled
 */
record Tracks(Step clean, Step failed) {
  static final Tracks END = new Tracks(Step.SUCCEEDED, Step.FAILED);

  /** These tracks as they are entered by a failure. */
  Tracks afterFailure() {
    return new Tracks(failed, failed);
  }
}
