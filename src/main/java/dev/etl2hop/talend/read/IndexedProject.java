package dev.etl2hop.talend.read;

import com.google.common.base.Suppliers;
import dev.etl2hop.report.JobName;
import dev.etl2hop.talend.model.Job;
import dev.etl2hop.talend.model.TalendProject;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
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
  private final Map<JobName, String> ids = new HashMap<>();
  private final SortedMap<String, Item> jobletItems;
  private final Map<String, Optional<Job>> joblets = new ConcurrentHashMap<>();
  private final Supplier<SortedMap<String, String>> routines;
  private final Supplier<SortedMap<String, Path>> mapperFiles;

  IndexedProject(
      String name,
      Path folder,
      Repository repository,
      Map<Item, JobName> jobs,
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
    jobs.forEach((item, job) -> ids.put(job, item.id()));
    this.jobletItems = repository.visible(Item.Kind.JOBLET, folder);
    this.routines = Suppliers.memoize(() -> sources(repository.visible(Item.Kind.ROUTINE, folder)));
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
    return finder
        .productVersion(folder)
        .flatMap(text -> Pattern.compile("-(\\d)\\.\\d").matcher(text).results().findFirst())
        .map(match -> Integer.valueOf(match.group(1)));
  }

  @Override
  public boolean isCalled(JobName job) {
    return called.contains(job);
  }

  @Override
  public String idOf(JobName job) {
    return ids.getOrDefault(job, "");
  }

  @Override
  public boolean dependsOnContextName(JobName job) {
    return varied.contains(job);
  }

  @Override
  public Optional<Job> joblet(String componentType) {
    return Optional.ofNullable(jobletItems.get(componentType))
        .flatMap(item -> joblets.computeIfAbsent(componentType, type -> readJoblet(item)));
  }

  /** A joblet that cannot be read is as good as missing: its uses become placeholders. */
  private static Optional<Job> readJoblet(Item item) {
    try {
      return Optional.of(ItemReader.read(item.file()));
    } catch (IOException e) {
      return Optional.empty();
    }
  }

  @Override
  public SortedMap<String, String> routines() {
    return routines.get();
  }

  @Override
  public List<String> routineJars() {
    return repository.visible(Item.Kind.ROUTINE, folder).values().stream()
        .flatMap(finder::modules)
        .distinct()
        .toList();
  }

  @Override
  public Optional<Path> jar(String fileName) {
    return finder.jar(fileName);
  }

  private static SortedMap<String, String> sources(SortedMap<String, Item> items) {
    SortedMap<String, String> sources = new TreeMap<>();
    for (Item item : items.values()) {
      try {
        sources.put(
            item.label(), new String(Files.readAllBytes(item.file()), StandardCharsets.UTF_8));
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
    return Collections.unmodifiableSortedMap(sources);
  }

  @Override
  public Optional<String> repositoryName(String id) {
    return repository.find(id, "", folder).map(Item::label);
  }

  @Override
  public SortedMap<String, Path> mapperFiles() {
    return mapperFiles.get();
  }
}
