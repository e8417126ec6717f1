package dev.etl2hop.talend.component;

import dev.etl2hop.hop.model.Action;
import dev.etl2hop.hop.model.ErrorHandling;
import dev.etl2hop.hop.model.Field;
import dev.etl2hop.hop.model.HopText;
import dev.etl2hop.hop.model.JavaClass;
import dev.etl2hop.hop.model.Position;
import dev.etl2hop.hop.model.RowHop;
import dev.etl2hop.hop.model.Tag;
import dev.etl2hop.hop.model.Transform;
import dev.etl2hop.runtime.flow.Component;
import dev.etl2hop.talend.model.Link;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The transforms and actions that one component becomes. */
public final class Fragment {
  /** Where a link meets the fragment. */
  public record Port(String transform, RowHop.Kind kind, String tag) {}

  /** A variable that Java sets before the subjob starts, for a setting of a native element. */
  public record ComputedSetting(String variable, String java) {}

  private final String name;
  private final Position position;
  private final List<Transform> transforms = new ArrayList<>();
  private final Map<String, List<Field>> produced = new HashMap<>();
  private final List<RowHop> hops = new ArrayList<>();
  private final List<ErrorHandling> errorHandling = new ArrayList<>();
  private final IdentityHashMap<Link, Port> entries = new IdentityHashMap<>();
  private final IdentityHashMap<Link, Port> exits = new IdentityHashMap<>();
  private final List<Action> before = new ArrayList<>();
  private final List<Action> tolerated = new ArrayList<>();
  private final List<Action> after = new ArrayList<>();
  private final List<ComputedSetting> computed = new ArrayList<>();
  private final List<Call> calls = new ArrayList<>();

  private Optional<JavaClass> settingsClass = Optional.empty();

  Fragment(String name, Position position) {
    this.name = name;
    this.position = position;
  }

  /**
   * Adds a transform behind the one added last. Unless told otherwise, the component's inputs go
   * into the first transform and its outputs leave the last.
   *
   * @param suffix follows the component's name; empty for the transform that bears that name itself
   * @param fields the layout of the rows that it gives
   */
  public String then(String suffix, String type, List<Field> fields, Tag... settings) {
    return then(transform(suffix, type, List.of(settings)), fields);
  }

  public String then(Transform transform, List<Field> fields) {
    return behind(lastIfAny(), transform, fields);
  }

  /** Adds a transform behind another of this fragment, or behind none. */
  public String behind(Optional<String> previous, Transform transform, List<Field> fields) {
    transforms.add(transform);
    produced.put(transform.name(), fields);
    previous.ifPresent(from -> hop(from, transform.name(), RowHop.Kind.MAIN));
    return transform.name();
  }

  /** Adds a transform off the main way, so that the next one does not follow it. */
  public String aside(Transform transform, List<Field> fields) {
    transforms.add(transforms.size() - 1, transform);
    produced.put(transform.name(), fields);
    return transform.name();
  }

  /** The first transform bears the component's name itself. */
  public String unlessFirst(String suffix) {
    return transforms.isEmpty() ? "" : suffix;
  }

  /** A transform with the next free place beside the component; it is not added yet. */
  public Transform transform(String suffix, String type, List<Tag> settings) {
    return Transform.of(nameFor(suffix), type, nextPosition(), settings);
  }

  public String nameFor(String suffix) {
    return suffix.isEmpty() ? name : name + " " + suffix;
  }

  public Position nextPosition() {
    return position.shifted(32 * transforms.size(), 64 * transforms.size());
  }

  public void hop(String from, String to, RowHop.Kind kind) {
    hops.add(new RowHop(from, to, kind, "", fieldsOf(from)));
  }

  public void hop(RowHop hop) {
    hops.add(hop);
  }

  public List<Field> fieldsOf(String transform) {
    return produced.getOrDefault(transform, List.of());
  }

  public void receive(Link link, String transform, RowHop.Kind kind) {
    entries.put(link, new Port(transform, kind, link.name()));
  }

  /** For a link that brings turns, not rows. */
  void receiveTurns(Link link, String transform) {
    entries.put(link, new Port(transform, RowHop.Kind.INFO, Component.LOOP));
  }

  /** The transform's rows must have the link's layout. */
  public void emit(Link link, String transform) {
    exits.put(link, new Port(transform, RowHop.Kind.MAIN, link.name()));
  }

  /** Sends the rows that the transform rejects down the link. */
  public void emitErrors(Link link, ErrorHandling handling) {
    exits.put(link, new Port(handling.transform(), RowHop.Kind.ERROR, link.name()));
    handleErrors(handling);
  }

  /** For an error hop within the fragment. */
  public void handleErrors(ErrorHandling handling) {
    errorHandling.add(handling);
  }

  /** Adds an action that runs before the subjob's pipeline, or in place of one. */
  public void action(String suffix, String type, Tag... settings) {
    before.add(new Action(nameFor(suffix), type, position, "", List.of(settings)));
  }

  /** Adds an action that writes Hop text to the log, under the component's name. */
  public void logAction(String message) {
    action(
        "",
        "WRITE_TO_LOG",
        Tag.tag("loglevel", "Basic"),
        Tag.tag("logsubject", HopText.escape(name)),
        Tag.tag("logmessage", message));
  }

  /** Lets the job go on when the action that was added last fails. */
  public void tolerateFailure() {
    tolerated.add(before.getLast());
  }

  public boolean tolerates(Action action) {
    return tolerated.contains(action);
  }

  /** Adds an action that runs when the subjob's pipeline has succeeded. */
  public void actionAfter(String suffix, String type, Tag... settings) {
    after.add(new Action(nameFor(suffix), type, position, "", List.of(settings)));
  }

  void compute(ComputedSetting setting) {
    computed.add(setting);
  }

  void call(Call call) {
    calls.add(call);
  }

  public boolean isEmpty() {
    return transforms.isEmpty() && before.isEmpty() && after.isEmpty();
  }

  public String last() {
    return transforms.getLast().name();
  }

  public Optional<String> lastIfAny() {
    return transforms.isEmpty() ? Optional.empty() : Optional.of(last());
  }

  public Optional<Port> entry(Link link) {
    RowHop.Kind kind = link.kind() == Link.Kind.LOOKUP ? RowHop.Kind.INFO : RowHop.Kind.MAIN;
    return Optional.ofNullable(entries.get(link))
        .or(() -> transforms.stream().findFirst().map(t -> new Port(t.name(), kind, link.name())));
  }

  public Optional<Port> exit(Link link) {
    return Optional.ofNullable(exits.get(link))
        .or(() ->
            transforms.isEmpty()
                ? Optional.empty()
                : Optional.of(new Port(last(), RowHop.Kind.MAIN, link.name())));
  }

  public List<Transform> transforms() {
    return transforms;
  }

  public List<RowHop> hops() {
    return hops;
  }

  public List<ErrorHandling> errorHandling() {
    return errorHandling;
  }

  public List<Action> before() {
    return before;
  }

  public List<Action> after() {
    return after;
  }

  public List<ComputedSetting> computed() {
    return computed;
  }

  public List<Call> calls() {
    return calls;
  }

  /** The class that evaluates the computed settings, once the converter is done. */
  public Optional<JavaClass> settingsClass() {
    return settingsClass;
  }

  public void settingsClass(Optional<JavaClass> java) {
    settingsClass = java;
  }
}
