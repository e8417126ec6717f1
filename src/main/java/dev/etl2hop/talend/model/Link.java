package dev.etl2hop.talend.model;

/**
 * A connection on the canvas.
 *
 * @param name what Java calls its rows, such as row1
 * @param connector the source's connector, such as FLOW, REJECT or DUPLICATE
 * @param schema the source's schema that its rows have; no columns for a trigger
 * @param outputOrder its place among the source's links; 0 when not stated
 * @param mergeOrder its place among a tUnite's inputs; 0 when not stated
 */
public record Link(
    String name,
    Kind kind,
    String connector,
    String source,
    String target,
    Schema schema,
    int outputOrder,
    int mergeOrder,
    boolean active,
    Settings settings) {
  /** Talend's line styles. */
  public enum Kind {
    MAIN,
    LOOKUP,
    MERGE,
    ITERATE,
    SUBJOB_OK,
    SUBJOB_ERROR,
    COMPONENT_OK,
    COMPONENT_ERROR,
    RUN_IF,
    PARALLELIZE,
    SYNCHRONIZE,
    /** Between ELT components. */
    TABLE,
    /** An iteration whose turns run within the pipeline; only planning makes these. */
    TURN,
    OTHER;

    public boolean isError() {
      return this == SUBJOB_ERROR || this == COMPONENT_ERROR;
    }

    /** Whether its target is in another subjob than its source. */
    public boolean startsSubjob() {
      return !carriesRows() && this != TABLE && this != TURN;
    }

    public boolean carriesRows() {
      return this == MAIN || this == LOOKUP || this == MERGE;
    }
  }

  /** The same link between other components. */
  public Link between(String from, String to, Kind otherKind) {
    return new Link(
        name, otherKind, connector, from, to, schema, outputOrder, mergeOrder, active, settings);
  }
}
