package dev.etl2hop.talend.read;

import com.google.common.base.CharMatcher;
import com.google.common.base.Suppliers;
import com.google.common.collect.ImmutableListMultimap;
import com.google.common.collect.Multimaps;
import com.google.common.io.MoreFiles;
import dev.etl2hop.report.SkippedItem;
import dev.etl2hop.source.Export;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/** Finds the items of an export, and the project that each belongs to, in any layout. */
final class ItemFinder {
  static final String PROJECT_FILE = "talend.project";

  /** Folders of a workspace's project in which Studio leaves copies of items. */
  private static final Set<String> BUILD_FOLDERS = Set.of("poms", "temp", ".Java");

  private static final Set<String> MAPPER_FOLDERS =
      Set.of("Maps", "Structures", "Namespace Containers");

  private final Path root;
  private final Set<Path> files;
  private final ImmutableListMultimap<String, Path> jars;
  private final Supplier<List<Path>> mapperCandidates;

  ItemFinder(Export export) {
    this.root = export.root();
    this.files = new LinkedHashSet<>(export.files());
    this.jars =
        Multimaps.index(
            files.stream().filter(file -> hasExtension(file, "jar")).toList(),
            file -> slashed(file.getFileName()));
    this.mapperCandidates =
        Suppliers.memoize(() -> files.stream().filter(file -> isOwnFile(file, "xml")).toList());
  }

  /** In the order of their paths. */
  List<Item> items() {
    return files.stream().filter(file -> isOwnFile(file, "item")).toList().parallelStream()
        .map(this::item)
        .toList();
  }

  /** The jobs of which only the .properties file is there. */
  List<SkippedItem> lostJobs() {
    return files.stream()
        .filter(file -> hasExtension(file, "properties") && !files.contains(sibling(file, "item")))
        .filter(file ->
            ItemDescription.FILE_NAME.matcher(MoreFiles.getNameWithoutExtension(file)).matches())
        .map(file -> item(sibling(file, "item")))
        .filter(item -> item.kind() == Item.Kind.JOB && !item.id().isEmpty() && !item.deleted())
        .map(item -> item.skipped("Its .item file is not in the export."))
        .toList();
  }

  /** What a job's Java knows as projectName. */
  Optional<String> projectName(Path project) {
    return projectAttribute(project, "technicalLabel");
  }

  /** Such as "Talend Open Studio for Data Integration-8.0.1.20211109_1610". */
  Optional<String> productVersion(Path project) {
    return projectAttribute(project, "productVersion");
  }

  private Optional<String> projectAttribute(Path project, String attribute) {
    List<String> names = new ArrayList<>();
    if (files.contains(project.resolve(PROJECT_FILE))) {
      XmlWalk.over(
          project.resolve(PROJECT_FILE),
          tag -> {
            if (tag.tag().equals("Project")) {
              names.add(tag.attribute(attribute));
              tag.stop();
            }
          });
    }
    return names.stream().filter(name -> !name.isEmpty()).findFirst();
  }

  /** The file names of the libraries that a routine asks for. */
  Stream<String> modules(Item routine) {
    List<String> modules = new ArrayList<>();
    if (files.contains(sibling(routine.file(), "properties"))) {
      XmlWalk.over(
          sibling(routine.file(), "properties"), tag -> modules.add(tag.attribute("mODULE")));
    }
    return modules.stream().filter(name -> !name.isEmpty());
  }

  /** A project's own jar hides one of that name elsewhere. */
  Optional<Path> jar(String fileName, Path project) {
    return jars.get(fileName).stream().min(Comparator.comparing(jar -> !jar.startsWith(project)));
  }

  /** See {@link dev.etl2hop.talend.model.TalendProject#mapperFiles}. Names ignore letter case. */
  NavigableMap<String, Path> mapperFiles(Path project) {
    NavigableMap<String, Path> found = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    Map<Path, String> names = new HashMap<>();
    for (Path file : mapperCandidates.get()) {
      List<Path> owners =
          ancestors(file).stream()
              .filter(
                  top -> !top.equals(root) && MAPPER_FOLDERS.contains(top.getFileName().toString()))
              .map(Path::getParent)
              .toList();
      if (!owners.isEmpty()) {
        Path owner = owners.contains(project) ? project : owners.getFirst();
        String path = slashed(owner.relativize(file));
        String name =
            names.computeIfAbsent(
                owner, folder -> projectName(folder).orElse(String.valueOf(folder.getFileName())));
        found.put(name + ":" + path, file);
        if (owner.equals(project)) {
          found.put(path, file);
        }
      }
    }
    return found;
  }

  private boolean isOwnFile(Path file, String extension) {
    // A zip made on macOS has a twin of each file, whose name starts with a dot and an underscore.
    if (!hasExtension(file, extension) || file.getFileName().toString().startsWith("._")) {
      return false;
    }
    return ancestors(file).stream()
        .noneMatch(folder ->
            !folder.equals(root)
                && BUILD_FOLDERS.contains(folder.getFileName().toString())
                && files.contains(folder.resolveSibling(PROJECT_FILE)));
  }

  private Item item(Path file) {
    ItemDescription description =
        new ItemDescription(FilenameUtils.removeExtension(slashed(file.getFileName())));
    Path properties = sibling(file, "properties");
    Optional<String> fault =
        files.contains(properties) ? XmlWalk.over(properties, description::read) : Optional.empty();
    Optional<Path> top = topFolder(file, description.path);
    Item.Kind kind =
        top.flatMap(ItemFinder::kindOfFolder).orElseGet(() -> kindOfContent(file, description));
    String folder =
        top.map(path -> slashed(path.relativize(file.resolveSibling("")))).orElse(description.path);
    if (kind == Item.Kind.ROUTINE && !isUsersRoutine(folder, description)) {
      kind = Item.Kind.OTHER;
    }
    Path project = top.filter(path -> !path.equals(root)).map(Path::getParent).orElse(root);
    return new Item(
        file,
        project,
        kind,
        description.id,
        description.label,
        description.version,
        folder,
        description.deleted,
        fault);
  }

  /**
   * The folder, such as process, that holds all items of a kind. Users' folders above and below it
   * may have such names too, so the project's file decides, then the path that the item states.
   */
  private Optional<Path> topFolder(Path file, String statedPath) {
    List<Path> candidates =
        ancestors(file).stream().filter(folder -> kindOfFolder(folder).isPresent()).toList();
    return Stream.of(
            candidates.stream().filter(top -> files.contains(top.resolveSibling(PROJECT_FILE))),
            candidates.stream().filter(top -> liesAt(file, top, statedPath)),
            candidates.stream().filter(top -> top.endsWith("process")),
            candidates.stream().filter(top -> !top.equals(root)))
        .flatMap(tops -> tops)
        .filter(top -> !top.equals(root) || top.endsWith("process"))
        .findFirst();
  }

  private static boolean liesAt(Path file, Path top, String statedPath) {
    String stated = top.getFileName() + "/" + statedPath.replaceAll("[\\p{Cntrl}:*?\"<>|]", "");
    return slashed(file.resolveSibling("")).endsWith("/" + CharMatcher.is('/').trimFrom(stated));
  }

  /** From the export's root down to the file's folder. */
  private List<Path> ancestors(Path file) {
    List<Path> folders = new ArrayList<>();
    for (Path folder = file.getParent();
        folder != null && folder.startsWith(root);
        folder = folder.getParent()) {
      folders.add(0, folder);
    }
    return folders;
  }

  private static Optional<Item.Kind> kindOfFolder(Path folder) {
    return Item.Kind.ofFolder(String.valueOf(folder.getFileName()));
  }

  private static Item.Kind kindOfContent(Path file, ItemDescription description) {
    List<String> tags = new ArrayList<>(List.of(description.type));
    if (description.type.isEmpty()) {
      XmlWalk.over(
          file,
          tag -> {
            tags.add(0, tag.tag());
            if (!tag.tag().equals("XMI")) {
              tag.stop();
            }
          });
    }
    return switch (tags.getFirst()) {
      case "ProcessItem", "ProcessType" -> Item.Kind.JOB;
      case "JobletProcessItem", "JobletProcess" -> Item.Kind.JOBLET;
      case "ContextItem", "ContextType" -> Item.Kind.CONTEXT_GROUP;
      case "CamelProcessItem" -> Item.Kind.ROUTE;
      default -> Item.Kind.OTHER;
    };
  }

  private static boolean isUsersRoutine(String folder, ItemDescription description) {
    return folder.startsWith("routines")
        && !description.builtIn
        && !(folder + "/").startsWith("routines/system/");
  }

  /** macOS stores an accent apart from its letter, where Talend's files have them as one. */
  private static String slashed(Path path) {
    String text = path.toString().replace(path.getFileSystem().getSeparator(), "/");
    return Normalizer.normalize(text, Normalizer.Form.NFC);
  }

  private static boolean hasExtension(Path file, String extension) {
    return MoreFiles.getFileExtension(file).equalsIgnoreCase(extension);
  }

  private Path sibling(Path file, String extension) {
    String name = MoreFiles.getNameWithoutExtension(file) + ".";
    Path inCapitals = file.resolveSibling(name + extension.toUpperCase(Locale.ROOT));
    return files.contains(inCapitals) ? inCapitals : file.resolveSibling(name + extension);
  }
}
