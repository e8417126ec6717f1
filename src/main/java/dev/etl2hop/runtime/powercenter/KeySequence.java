package dev.etl2hop.runtime.powercenter;

import java.io.IOException;
import java.util.Map;
import org.apache.hop.pipeline.transforms.userdefinedjavaclass.TransformClassBase;

/** A Sequence Generator, whose counter all transforms of a pipeline share. */
public final class KeySequence {
  public long increment = 1L;
  public long end = Long.MAX_VALUE;

  /** Where a cycle starts again; null when the sequence does not cycle. */
  public Long cycleStart;

  private final TransformClassBase transform;
  private final String name;
  private final boolean kept;
  private final long[] counter;

  /** A kept sequence goes on where the last run ended. */
  public KeySequence(TransformClassBase transform, String name, long current, boolean kept)
      throws IOException {
    this.transform = transform;
    this.name = name;
    this.kept = kept;
    String saved = kept ? new SavedValues(transform, name).get("current") : null;
    Map<String, Object> shared = transform.getPipeline().getExtensionDataMap();
    synchronized (shared) {
      shared.putIfAbsent(
          "etl2hop.sequence." + name, new long[] {saved == null ? current : Long.parseLong(saved)});
      counter = (long[]) shared.get("etl2hop.sequence." + name);
    }
  }

  public Long next() {
    synchronized (counter) {
      if (counter[0] > end) {
        if (cycleStart == null) {
          throw new IllegalStateException("The sequence " + name + " has reached its end value");
        }
        counter[0] = cycleStart.longValue();
      }
      counter[0] += increment;
      return Long.valueOf(counter[0] - increment);
    }
  }

  public Long current() {
    synchronized (counter) {
      return Long.valueOf(counter[0]);
    }
  }

  /** Also after a failure, since rows with these keys may have been committed. */
  public void close() throws IOException {
    synchronized (counter) {
      if (kept) {
        new SavedValues(transform, name).save("current", Long.toString(counter[0]));
      }
    }
  }
}
