package dev.etl2hop.talend.component;

/**
 * Another file that a Java class runs through an executor, and waits for.
 *
 * @param transform the class that calls
 * @param tag the class's name for the executor
 */
public record Call(String transform, String tag, Target target) {
  /** What runs. */
  public sealed interface Target {}

  /** One turn of an iteration. A failure in it is the caller's. */
  public record Turn(String head) implements Target {}

  /** A subjob with all that it triggers, whose failures are handled within it. */
  public record Branch(String head) implements Target {}

  /** A catcher's subjob with all that it triggers. */
  public record Catcher(String head) implements Target {}

  /** Another job's entry file; the row names it when the path is empty. */
  public record Child(String path) implements Target {}
}
