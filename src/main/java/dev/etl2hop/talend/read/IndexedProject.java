package dev.etl2hop.talend.read;

import com.google.common.base.Suppliers;
import com.google.common.collect.BiMap;
import dev.etl2hop.report.JobName;
import dev.etl2hop.talend.model.Job;
import dev.etl2hop.talend.model.TalendProject;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/** One project of an export, as its jobs see it. */
final class IndexedProject implements TalendProject {
  private final String name;
  private final Path folder;
  private final ItemFinder finder;
  private final Repository repository;
  private final Map<Item, JobName> jobs;
  private final Set<JobName> called;
  private final Set<JobName> varied;
  private final Map<JobName, Item> items;
  private final Optional<String> productVersion;
  private final Map<Item, Optional<Job>> joblets = new ConcurrentHashMap<>();
  private final Supplier<Collection<Item>> routineItems;
  private final Supplier<NavigableMap<String, String>> routines;
  private final Supplier<NavigableMap<String, Path>> mapperFiles;

  IndexedProject(
      String name,
      Path folder,
      Repository repository,
      BiMap<Item, JobName> jobs,
      Set<JobName> called,
      Set<JobName> varied,
      ItemFinder finder) {
    this.finder = finder;
    this.name = name;
    this.mapperFiles = Suppliers.memoize(() -> finder.mapperFiles(folder));
    this.folder = folder;
    this.repository = repository;
    this.jobs = jobs;
    this.called = called;
    this.varied = varied;
    this.items = jobs.inverse();
    this.productVersion = finder.productVersion(folder);
    this.routineItems = Suppliers.memoize(() -> repository.routines(folder));
    this.routines = Suppliers.memoize(() -> sources(routineItems.get()));
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public Optional<JobName> child(String id, String version) {
    return repository.find(id, version, folder).map(jobs::get);
  }

  @Override
  public Optional<Integer> talendVersion() {
    return productVersion
        .flatMap(text -> Pattern.compile("-(\\d)\\.\\d").matcher(text).results().findFirst())
        .map(match -> Integer.valueOf(match.group(1)));
  }

  @Override
  public Optional<String> unconvertedKind(String id) {
    return repository
        .find(id, "", folder)
        .map(Item::kind)
        .filter(Item.Kind::isUnsupported)
        .map(kind -> kind.word);
  }

  @Override
  public boolean isCalled(JobName job) {
    return called.contains(job);
  }

  @Override
  public String idOf(JobName job) {
    return Optional.ofNullable(items.get(job)).map(Item::id).orElse("");
  }

  @Override
  public boolean dependsOnContextName(JobName job) {
    return varied.contains(job);
  }

  @Override
  public Optional<Job> joblet(String componentType, String version) {
    return repository
        .named(Item.Kind.JOBLET, componentType, folder)
        .flatMap(latest ->
            version.isEmpty() ? Optional.of(latest) : repository.find(latest.id(), version, folder))
        .flatMap(item -> joblets.computeIfAbsent(item, IndexedProject::read));
  }

  @Override
  public void forEachJob(BiConsumer<JobName, Job> reader) {
    jobs.entrySet().stream()
        .sorted(Map.Entry.comparingByValue(Comparator.comparing(JobName::stem)))
        .forEach(
            job -> read(job.getKey()).ifPresent(model -> reader.accept(job.getValue(), model)));
  }

  /** A joblet that cannot be read is as good as missing: its uses become placeholders. */
  private static Optional<Job> read(Item item) {
    try {
      return Optional.of(ItemReader.read(item.file()));
    } catch (IOException _) {
      return Optional.empty();
    }
  }

  @Override
  public NavigableMap<String, String> routines() {
    return routines.get();
  }

  @Override
  public List<String> routineJars() {
    return routineItems.get().stream().flatMap(finder::modules).distinct().toList();
  }

  @Override
  public Optional<Path> jar(String fileName) {
    return finder.jar(fileName, folder);
  }

  private static NavigableMap<String, String> sources(Collection<Item> items) {
    NavigableMap<String, String> sources = new TreeMap<>();
    for (Item item : items) {
      sources.put(item.label(), item.text());
    }
    return Collections.unmodifiableNavigableMap(sources);
  }

  @Override
  public Optional<String> repositoryName(String id) {
    return repository.find(id, "", folder).map(Item::label);
  }

  @Override
  public NavigableMap<String, Path> mapperFiles() {
    return mapperFiles.get();
  }
}
