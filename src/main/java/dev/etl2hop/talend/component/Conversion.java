package dev.etl2hop.talend.component;

import static java.util.stream.Collectors.joining;

import dev.etl2hop.report.Finding;
import dev.etl2hop.talend.model.Link;
import dev.etl2hop.talend.model.Node;
import dev.etl2hop.talend.model.Schema;
import dev.etl2hop.talend.model.Settings;
import dev.etl2hop.talend.plan.Iterations;
import dev.etl2hop.talend.plan.JobPlan;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** One component on its way to Hop: what a converter may ask, and where it puts its result. */
public final class Conversion {
  /** Thrown for a component that Talend does not run, because nothing sends it rows. */
  public static final class NoInput extends RuntimeException {
    private static final long serialVersionUID = 1L;
  }

  private final JobPlan plan;
  private final Node node;
  private final Map<String, Conversion> earlier;
  private final Fragment fragment;
  private final Outcome outcome = new Outcome();
  private boolean holdsRows;
  private boolean opensAtStart;
  private boolean idle;
  private boolean dynamic;
  private boolean pidVariable;

  /**
   * Starts a conversion.
   *
   * @param earlier those of the components upstream, by name
   */
  public Conversion(JobPlan plan, Node node, Map<String, Conversion> earlier) {
    this.plan = plan;
    this.node = node;
    this.earlier = earlier;
    fragment = new Fragment(plan.label(node), node.position());
  }

  public JobPlan plan() {
    return plan;
  }

  public Node node() {
    return node;
  }

  public Settings settings() {
    return node.settings();
  }

  public Schema schema() {
    return node.schema();
  }

  public Fragment hop() {
    return fragment;
  }

  public Outcome outcome() {
    return outcome;
  }

  /** The component's settings as text for Hop's own transforms and actions. */
  public SettingText text() {
    return new SettingText(this);
  }

  /** Starts a Java class. */
  public TalendClass java() {
    return new TalendClass(this);
  }

  /** The row links into the component, the main one first. */
  public List<Link> inputs() {
    return plan.graph().rowsInto(node);
  }

  public Optional<Link> optionalInput() {
    return inputs().stream().filter(link -> link.kind() != Link.Kind.LOOKUP).findFirst();
  }

  /** The main input, of a component that does nothing without one. */
  public Link input() {
    return optionalInput().orElseThrow(NoInput::new);
  }

  /** The row links out of the component, in Talend's order. */
  public List<Link> outputs() {
    return plan.graph().rowsFrom(node).stream()
        .filter(link -> !link.connector().equals(Iterations.TURN_CONNECTOR))
        .toList();
  }

  public List<Link> outputs(String connector) {
    return outputs().stream().filter(link -> link.connector().equals(connector)).toList();
  }

  /** Every output but REJECT. */
  public List<Link> mainOutputs() {
    return outputs().stream().filter(link -> !link.connector().equals("REJECT")).toList();
  }

  /** Whether no row link and no iteration starts or ends here, so that it can be an action. */
  public boolean standsAlone() {
    return inputs().isEmpty()
        && plan.graph().from(node).stream().allMatch(link -> link.kind().startsSubjob())
        && plan.graph().into(node).stream().allMatch(link -> link.kind().startsSubjob())
        && plan.graph().from(node, Link.Kind.ITERATE).isEmpty();
  }

  /**
   * Whether one of Hop's own transforms can do. It cannot where the flow shares state row by row,
   * where the job reads this component's entries in globalMap, or where a split flow meets again.
   */
  public boolean mayBeNative() {
    return mayUseQueues() && !plan.mentions().readsAny(node);
  }

  /** As {@link #mayBeNative}, for a component that leaves nothing in globalMap. */
  public boolean mayUseQueues() {
    return !plan.inStep(node) && !plan.graph().rejoins(node);
  }

  /** Whether the job reads this component's entry in globalMap, such as NB_LINE. */
  public boolean isRead(String entry) {
    return plan.mentions().reads(node, entry);
  }

  /** The name of the transform that a link's rows come from. */
  public String sourceOf(Link link) {
    return Objects.requireNonNull(earlier.get(link.source()), "the links form a loop")
        .hop()
        .exit(link)
        .orElseThrow()
        .transform();
  }

  /** Declares that the first row goes out only after the last has come in. */
  public void holdsRows() {
    holdsRows = true;
  }

  /**
   * Whether one of Hop's own transforms may open its file or act on its table. Hop does that before
   * any class begins, so Talend must have begun this component first of all.
   */
  public boolean beginsAtOnce() {
    return plan.beginOrder(node).isFirst(node) && !followsAnUnplannedHolder();
  }

  /** Whether another component may have left something behind when Talend begins this one. */
  public boolean followsAnEffect() {
    return plan.beginOrder(node).effectsBefore(node).findAny().isPresent()
        || followsAnUnplannedHolder();
  }

  /** Only its converter knows whether a component such as a tXMLMap holds its rows. */
  private boolean followsAnUnplannedHolder() {
    return earlier.values().stream()
        .filter(other -> other.holdsRows && !other.node.holdsRows())
        .anyMatch(holder -> plan.graph().downstreamOf(holder.node).contains(node.name()));
  }

  /** Declares that Hop opens the component's file or connection before any class begins. */
  public void opensAtStart() {
    opensAtStart = true;
  }

  public boolean isOpenedAtStart() {
    return opensAtStart;
  }

  /** Declares that Talend never runs the subjob that this component heads. */
  public void neverRuns() {
    idle = true;
  }

  /** Declares that the converter has dealt with the component's dynamic column. */
  public void carryDynamicColumns() {
    dynamic = true;
  }

  public boolean carriesDynamicColumns() {
    return dynamic;
  }

  /** Declares that one of Hop's own transforms reads the variable that holds the run's pid. */
  public void usesPidVariable() {
    pidVariable = true;
  }

  public boolean needsPidVariable() {
    return pidVariable;
  }

  /** Whether the component's own schema and all of its links have one layout. */
  public boolean keepsLayout() {
    return inputs().stream().allMatch(link -> schema().takesRowsOf(link.schema()))
        && outputs().stream().allMatch(link -> link.schema().takesRowsOf(schema()));
  }

  /** What the component was and what was found, for its description in Hop. */
  public String description() {
    String origin =
        node.type().startsWith("#") ? "" : "Talend: " + node.name() + " (" + node.type() + ")";
    return Stream.concat(Stream.of(origin), outcome.findings().stream().map(Finding::marker))
        .collect(joining("\n"))
        .strip();
  }

  public boolean isIdle() {
    return idle;
  }
}
