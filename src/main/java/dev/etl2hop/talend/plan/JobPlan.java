package dev.etl2hop.talend.plan;

import com.google.common.collect.ClassToInstanceMap;
import com.google.common.collect.MutableClassToInstanceMap;
import dev.etl2hop.hop.model.UniqueNames;
import dev.etl2hop.report.Finding;
import dev.etl2hop.report.JobName;
import dev.etl2hop.talend.java.JobScope;
import dev.etl2hop.talend.model.Job;
import dev.etl2hop.talend.model.Link;
import dev.etl2hop.talend.model.Node;
import dev.etl2hop.talend.model.TalendProject;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A job cut into subjobs, with what has to be known about the whole before any part is converted.
 */
public final class JobPlan {
  private static final Pattern CATCHER = Pattern.compile("t(Log|Assert|Stat|FlowMeter)Catcher");

  private final JobName name;
  private final Job job;
  private final TalendProject project;
  private final JobGraph graph;
  private final Mentions mentions;
  private final List<Subjob> subjobs;
  private final Map<String, Subjob> subjobByNode = new HashMap<>();
  private final Map<String, String> labels = new HashMap<>();
  private final Set<String> inStep = new HashSet<>();
  private final Set<String> waiting = new HashSet<>();
  private final Map<String, BeginOrder> beginOrders = new HashMap<>();
  private final Set<Link> sharedRows = Collections.newSetFromMap(new IdentityHashMap<>());
  private final ClassToInstanceMap<Object> derived = MutableClassToInstanceMap.create();
  private final boolean observesFailures;

  /**
   * Plans a job.
   *
   * @param isLoop whether a component's converter takes turns itself
   */
  public JobPlan(JobName name, Job job, TalendProject project, Predicate<Node> isLoop) {
    this.name = name;
    this.job = job;
    this.project = project;
    JobGraph expanded =
        RowLoops.cut(Joblets.expand(Partitions.joinIn(Deactivated.removeFrom(job)), project));
    graph =
        Services.addTo(
            Iterations.rewrite(
                GeneratedNames.replaceIn(
                    Conditions.addTo(JobSettings.addTo(expanded, job.settings()))),
                isLoop));
    mentions = new Mentions(graph);
    subjobs = Subjob.allOf(graph);
    UniqueNames names = new UniqueNames();
    for (Node node : graph.nodes()) {
      boolean usable = !node.label().isBlank() && node.label().length() <= 60;
      labels.put(node.name(), names.claim(usable ? node.label().strip() : node.name()));
    }
    observesFailures =
        mentions.readsErrorMessage()
            || graph.nodes().stream().anyMatch(JobPlan::isCatcher)
            || graph.links().stream().anyMatch(link -> link.kind().isError());
    graph.links().stream().filter(this::isUsedElsewhere).forEach(sharedRows::add);
    for (Subjob subjob : subjobs) {
      subjob.nodes().forEach(node -> subjobByNode.put(node.name(), subjob));
      FailureOrder failures = new FailureOrder(graph, subjob);
      Set<String> ordered = new InStep(graph, mentions, this::isShared).in(subjob, failures);
      inStep.addAll(ordered);
      if (ordered.size() < subjob.nodes().size()) {
        waiting.addAll(failures.waiting());
      }
    }
    ZonedColumns.carriersIn(graph, mentions).forEach(node -> inStep.add(node.name()));
  }

  public JobName name() {
    return name;
  }

  public Job job() {
    return job;
  }

  public TalendProject project() {
    return project;
  }

  public JobGraph graph() {
    return graph;
  }

  public Mentions mentions() {
    return mentions;
  }

  /** What a family of converters works out about the whole job. It is made when first asked for. */
  public <T> T derived(Class<T> kind, Function<JobPlan, T> derive) {
    T known = derived.getInstance(kind);
    if (known == null) {
      known = derive.apply(this);
      derived.putInstance(kind, known);
    }
    return known;
  }

  public List<Subjob> subjobs() {
    return subjobs;
  }

  public Subjob subjobOf(String node) {
    return Objects.requireNonNull(subjobByNode.get(node), node);
  }

  /** The component's name in Hop: its label, made unique. */
  public String label(Node node) {
    return labels.getOrDefault(node.name(), node.name());
  }

  /** The name of the component on the canvas that this one is, or is a part of. */
  public String origin(Node node) {
    return node.settings().text(Synthetic.ORIGIN, node.name());
  }

  /** What is to be said about the job's own settings. */
  public List<Finding> findings() {
    return JvmArguments.of(job.settings()).finding().stream().toList();
  }

  /** Whether anything in the job reacts to a failure, and so needs to know where it arose. */
  public boolean observesFailures() {
    return observesFailures;
  }

  /** Whether the component has to see each row at the moment Talend's would, as only Java can. */
  public boolean inStep(Node node) {
    return inStep.contains(node.name());
  }

  /** Whether the component begins only when the outputs behind its queues have, each in turn. */
  public boolean awaitsOutputs(Node node) {
    return waiting.contains(node.name()) && !graph.rowsFrom(node).isEmpty();
  }

  /** That of the component's subjob. */
  public BeginOrder beginOrder(Node node) {
    Subjob subjob = subjobOf(node.name());
    return beginOrders.computeIfAbsent(subjob.head().name(), _ -> new BeginOrder(graph, subjob));
  }

  /** Whether the context keeps the environment's values: no parent, component or code sets it. */
  public boolean keepsContext() {
    return !project.isCalled(name)
        && graph.nodes().stream()
            .noneMatch(node ->
                node.type().equals("tContextLoad")
                    || node.type().equals(Synthetic.IMPLICIT_CONTEXT)
                    || JobScope.assignsContext(mentions.codeOf(node)));
  }

  /** Whether Java away from the link's ends reads its current row. */
  public boolean isShared(Link link) {
    return sharedRows.contains(link);
  }

  public static boolean isCatcher(Node node) {
    return CATCHER.matcher(node.type()).matches();
  }

  /** The subjobs that nothing triggers, of the heads that pass the test. */
  public List<Subjob> roots(Predicate<Node> head) {
    return Subjob.roots(graph, subjobs).stream()
        .filter(subjob -> head.test(subjob.head()))
        .toList();
  }

  /** The roots between the pre-job and the post-job. */
  public List<Subjob> mainRoots() {
    return roots(JobPlan::isMain);
  }

  static boolean isMain(Node head) {
    return !isCatcher(head) && !isPre(head) && !head.type().equals("tPostjob");
  }

  public static boolean isPre(Node head) {
    return head.type().equals("tPrejob")
        || head.type().equals(Synthetic.IMPLICIT_CONTEXT)
        || head.name().equals(ImplicitContext.QUERY);
  }

  /** Whether a tDie here gives the job its code: each later root would reset that. */
  public boolean endsTheJob(Node node) {
    List<Subjob> later =
        Stream.concat(mainRoots().stream(), roots(head -> head.type().equals("tPostjob")).stream())
            .toList();
    if (later.isEmpty()) {
      return false;
    }
    Set<Subjob> reached = new LinkedHashSet<>(roots(JobPlan::isCatcher));
    reached.add(later.getLast());
    for (int before = 0; before < reached.size(); ) {
      before = reached.size();
      List.copyOf(reached).stream()
          .flatMap(subjob -> subjob.nodes().stream())
          .flatMap(member -> graph.from(member).stream())
          .forEach(link -> reached.add(subjobOf(link.target())));
    }
    return reached.contains(subjobOf(node.name()));
  }

  /** Whether a tStatCatcher gets rows for the component's begin and end. */
  public boolean givesStatistics(Node node) {
    return node.settings().flag("TSTATCATCHER_STATS") && !graph.ofType("tStatCatcher").isEmpty();
  }

  private boolean isUsedElsewhere(Link link) {
    return link.kind() == Link.Kind.MAIN
        && graph.nodes().stream()
            .filter(node -> mentions.uses(node, link.name()))
            .anyMatch(node ->
                Stream.concat(graph.into(node).stream(), graph.from(node).stream())
                    .noneMatch(own -> own.name().equals(link.name())));
  }
}
