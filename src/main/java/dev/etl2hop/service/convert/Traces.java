package dev.etl2hop.service.convert;

/** Stack traces for those who work on etl2hop, who ask for them with ETL2HOP_TRACE=1. */
public final class Traces {
  private static final boolean WANTED = System.getenv("ETL2HOP_TRACE") != null;

  private Traces() {}

  public static void print(Throwable failure) {
    if (WANTED) {
      failure.printStackTrace();
    }
  }
}
