package dev.etl2hop.service.convert;

/** Hears how a conversion gets on, from several threads. */
public interface Progress {
  Progress UNWATCHED = new Progress() {};

  default void jobsFound(int count) {}

  default void jobDone() {}
}
