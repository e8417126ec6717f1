package dev.etl2hop.powercenter.transformation;

import dev.etl2hop.hop.model.Position;
import dev.etl2hop.hop.model.RowHop;
import dev.etl2hop.hop.model.Tag;
import dev.etl2hop.hop.model.Transform;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;

/** A transform whose fields are not settled yet, since they depend on what follows it. */
final class Step {
  /**
   * A hop into a step. Its start may not have been converted when the hop is declared.
   *
   * @param uses the values that an info hop has to bring
   */
  record Feed(Supplier<Step> from, RowHop.Kind kind, String tag, List<Value> uses) {
    static Feed main(Supplier<Step> from) {
      return new Feed(from, RowHop.Kind.MAIN, "rows", List.of());
    }
  }

  /** Which fields leave a step. */
  enum Output {
    /** Those that came in, and its own. */
    ADDED,
    /** Its own only. */
    OWN,
    /** Those that later steps use. */
    NEEDED
  }

  /** Makes the transform, given the values that leave it. */
  interface Maker {
    Transform make(String name, Position position, List<Value> output);
  }

  final String name;
  final Output output;
  final Maker maker;
  final List<String> owners = new ArrayList<>();
  final List<Feed> feeds = new ArrayList<>();
  final Set<Value> uses = new LinkedHashSet<>();
  final Set<Value> defines = new LinkedHashSet<>();

  Step(String owner, String name, Output output, Maker maker) {
    this.name = name;
    this.output = output;
    this.maker = maker;
    owners.add(owner);
  }

  /** One of Hop's own transforms. */
  static Step of(String owner, String name, Output output, String type, List<Tag> settings) {
    return new Step(
        owner,
        name,
        output,
        (unique, position, _) -> Transform.of(unique, type, position, settings));
  }

  Step using(Collection<Value> values) {
    uses.addAll(values);
    return this;
  }

  Step defining(Collection<Value> values) {
    defines.addAll(values);
    return this;
  }

  Step fedBy(Step previous) {
    feeds.add(Feed.main(() -> previous));
    return this;
  }
}
