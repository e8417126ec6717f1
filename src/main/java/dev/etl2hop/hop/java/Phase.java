package dev.etl2hop.hop.java;

/** The methods of the runtime's Component that a generated class may fill. */
public enum Phase {
  LOAD("load()"),
  BEGIN("begin()"),
  PRODUCE("produce()"),
  ROW("row(Object incoming)"),
  END("end()"),
  CLOSE("close()"),
  ENTER("enter()"),
  LEAVE("leave()"),
  FAILED("failed(Exception cause)");

  private final String signature;

  Phase(String signature) {
    this.signature = signature;
  }

  String signature() {
    return signature;
  }
}
