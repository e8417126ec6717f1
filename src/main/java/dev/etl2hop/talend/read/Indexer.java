package dev.etl2hop.talend.read;

import com.google.common.base.CharMatcher;
import com.google.common.collect.BiMap;
import com.google.common.collect.HashBiMap;
import com.google.common.collect.Iterables;
import com.google.common.collect.Sets;
import com.google.common.collect.Streams;
import com.google.common.graph.Traverser;
import dev.etl2hop.report.JobName;
import dev.etl2hop.report.JobNames;
import dev.etl2hop.report.SkippedItem;
import dev.etl2hop.source.Export;
import dev.etl2hop.source.ExportIndex;
import dev.etl2hop.source.SourceJob;
import dev.etl2hop.talend.component.Registry;
import dev.etl2hop.talend.model.TalendProject;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;

/** Decides which jobs of an export are converted, under which names and with which variables. */
final class Indexer {
  private final Export export;
  private final ItemFinder finder;
  private final List<Item> items;
  private final Repository repository;
  private final boolean hasJoblets;
  private final Map<Item, ItemOutline> outlines = new ConcurrentHashMap<>();

  Indexer(Export export, ItemFinder finder, List<Item> items) {
    this.export = export;
    this.finder = finder;
    this.items = items;
    this.repository = new Repository(items);
    this.hasJoblets = !repository.latest(Item.Kind.JOBLET).isEmpty();
  }

  ExportIndex index(Registry registry) {
    List<Item> latest = repository.latest(Item.Kind.JOB);
    latest.parallelStream().forEach(this::outline);
    // An old version that a tRunJob pins is converted too, and its children in turn.
    Set<Item> wanted =
        Sets.newHashSet(Traverser.<Item>forGraph(this::childrenOf).breadthFirst(latest));
    BiMap<Item, JobName> names = names(items.stream().filter(wanted::contains).toList());
    Set<JobName> called =
        wanted.stream()
            .flatMap(job -> childrenOf(job).stream())
            .map(names::get)
            .collect(Collectors.toSet());

    Map<String, JobContexts> groups = new LinkedHashMap<>();
    for (Item group : repository.latest(Item.Kind.CONTEXT_GROUP)) {
      groups.put(group.id().isEmpty() ? group.label() : group.id(), outline(group).contexts());
    }
    Map<Item, JobContexts> contexts = new LinkedHashMap<>();
    names.keySet().forEach(job -> contexts.put(job, contextsOf(job).completedFrom(groups)));
    ContextPlan plan = new ContextPlan(contexts.values(), groups.values());

    Set<JobName> varied = new HashSet<>();
    contexts.forEach((item, own) -> {
      if (own.vary()) {
        varied.add(Objects.requireNonNull(names.get(item)));
      }
    });
    Map<Path, TalendProject> projects = new HashMap<>();
    List<SourceJob> jobs = new ArrayList<>();
    contexts.forEach((item, own) -> {
      JobName name = Objects.requireNonNull(names.get(item));
      TalendProject project =
          projects.computeIfAbsent(
              item.project(),
              folder ->
                  new IndexedProject(
                      projectName(folder), folder, repository, names, called, varied, finder));
      List<String> calls = childrenOf(item).stream().map(names::get).map(JobName::stem).toList();
      jobs.add(
          new TalendJob(
              name, item.file(), own.defaultName(), plan.add(name, own), calls, project, registry));
    });
    jobs.sort(Comparator.comparing(job -> job.name().stem()));
    return new ExportIndex(List.copyOf(jobs), skipped(wanted), plan.variables());
  }

  private ItemOutline outline(Item item) {
    return outlines.computeIfAbsent(item, key -> ItemOutline.of(key.file(), hasJoblets));
  }

  /** The job and the joblets that it uses, however deeply. */
  private Iterable<Item> withJoblets(Item job) {
    return Traverser.<Item>forGraph(item ->
            outline(item).componentTypes().stream()
                .flatMap(type -> repository.named(Item.Kind.JOBLET, type, job.project()).stream())
                .toList())
        .breadthFirst(job);
  }

  private List<Item> childrenOf(Item job) {
    return Streams.stream(withJoblets(job))
        .flatMap(part -> outline(part).calls().stream())
        .flatMap(call -> repository.find(call.id(), call.version(), job.project()).stream())
        .filter(child -> child.kind() == Item.Kind.JOB)
        .toList();
  }

  private JobContexts contextsOf(Item job) {
    JobContexts contexts = outline(job).contexts();
    for (Item joblet : Iterables.skip(withJoblets(job), 1)) {
      contexts = contexts.adding(outline(joblet).contexts());
    }
    return contexts;
  }

  /** Where an export holds several projects, each has a folder of its own. */
  private BiMap<Item, JobName> names(List<Item> jobs) {
    boolean severalProjects = jobs.stream().map(Item::project).distinct().count() > 1;
    JobNames names = new JobNames();
    BiMap<Item, JobName> named = HashBiMap.create();
    for (Item job : jobs) {
      String project = severalProjects ? folderName(job.project()) : "";
      String folder = CharMatcher.is('/').trimFrom(project + "/" + job.folder());
      named.put(job, names.claim(job.label(), job.version(), folder));
    }
    return named;
  }

  private String projectName(Path project) {
    return finder.projectName(project).orElse(folderName(project).toUpperCase(Locale.ROOT));
  }

  private String folderName(Path project) {
    return project.equals(export.root()) ? export.name() : String.valueOf(project.getFileName());
  }

  private List<SkippedItem> skipped(Set<Item> converted) {
    List<SkippedItem> skipped = new ArrayList<>(finder.lostJobs());
    for (Item item : items) {
      boolean isLeftOut = item.kind() == Item.Kind.JOB && !converted.contains(item);
      if (item.deleted() && (isLeftOut || item.kind().isUnsupported())) {
        skipped.add(item.skipped("It is in the recycle bin."));
      } else if (isLeftOut) {
        skipped.add(item.skipped("There is a later version."));
      } else if (item.kind().isUnsupported()) {
        skipped.add(item.skipped("Only standard jobs are converted."));
      }
      faultOf(item).ifPresent(fault -> skipped.add(item.skipped(fault)));
    }
    return List.copyOf(skipped);
  }

  /** A damaged file that no job's status would tell of. */
  private static Optional<String> faultOf(Item item) {
    if (item.deleted() || item.kind() == Item.Kind.OTHER) {
      return Optional.empty();
    }
    Optional<String> own =
        item.kind() == Item.Kind.CONTEXT_GROUP || item.kind() == Item.Kind.JOBLET
            ? XmlWalk.over(item.file(), tag -> {})
            : Optional.empty();
    return own.map(cause -> "Its .item file cannot be read: " + cause)
        .or(() ->
            item.descriptionFault()
                .map(cause ->
                    "Its .properties file cannot be read, so other items may not find it: "
                        + cause));
  }
}
