package dev.etl2hop.powercenter.job;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.LinkedListMultimap;
import com.google.common.collect.ListMultimap;
import dev.etl2hop.hop.check.Checkers;
import dev.etl2hop.hop.model.Element;
import dev.etl2hop.hop.model.Guard;
import dev.etl2hop.hop.model.HopDocument;
import dev.etl2hop.hop.project.ProjectFile;
import dev.etl2hop.hop.project.Variable;
import dev.etl2hop.report.CannotConvert;
import dev.etl2hop.report.Canvas;
import dev.etl2hop.report.ComponentReport;
import dev.etl2hop.report.DataAccess;
import dev.etl2hop.report.FileReport;
import dev.etl2hop.report.Finding;
import dev.etl2hop.report.FindingKind;
import dev.etl2hop.report.HopElement;
import dev.etl2hop.report.JobName;
import dev.etl2hop.report.JobReport;
import dev.etl2hop.report.Requirement;
import dev.etl2hop.report.Status;
import dev.etl2hop.source.ConvertedJob;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Collects what a job adds to the project. An owner is a component's name, or empty for the job.
 */
public final class JobParts {
  static final FindingKind NOT_CONVERTED =
      FindingKind.unsupported(
          "powercenter-unsupported",
          "There is no conversion for %s.",
          "Rebuild this part in Hop, in the placeholder's place.");
  static final FindingKind NOT_EXPORTED =
      FindingKind.manual(
          "definition-missing",
          "The export lacks %s.",
          "Export it too, put its file beside this one, and convert again.");

  private final JobName name;
  private final ListMultimap<String, Finding> findings = LinkedListMultimap.create();
  private final ListMultimap<String, HopElement> elements = LinkedListMultimap.create();
  private final List<HopDocument> documents = new ArrayList<>();
  private final Map<String, ProjectFile> files = new LinkedHashMap<>();
  private final Map<String, Variable> variables = new LinkedHashMap<>();
  private final Set<Requirement> requirements = new LinkedHashSet<>();
  private final Set<DataAccess> data = new LinkedHashSet<>();
  private final Set<String> calls = new LinkedHashSet<>();

  public JobParts(JobName name) {
    this.name = name;
  }

  public static CannotConvert unsupported(String what) {
    return new CannotConvert(NOT_CONVERTED.with(what));
  }

  public static CannotConvert missing(String what) {
    return new CannotConvert(NOT_EXPORTED.with(what));
  }

  public JobName name() {
    return name;
  }

  public void find(String owner, Finding finding) {
    if (!findings.containsEntry(owner, finding)) {
      findings.put(owner, finding);
    }
  }

  public List<Finding> findingsOf(String owner) {
    return List.copyOf(findings.get(owner));
  }

  public String description(String owner) {
    return findings.get(owner).stream().map(Finding::marker).collect(joining("\n"));
  }

  public void own(String owner, String path, Element element) {
    elements.put(owner, new HopElement(path, element.name()));
  }

  /** Lists a part's elements under the whole too. */
  public void include(String whole, String part) {
    elements.putAll(whole, List.copyOf(elements.get(part)));
  }

  public void add(HopDocument document) {
    Checkers.faultsIn(document).forEach(fault -> find("", fault.finding().at(fault.element())));
    documents.add(document);
  }

  public void add(ProjectFile file) {
    files.putIfAbsent(file.path(), file);
  }

  public void add(Variable variable) {
    variables.putIfAbsent(variable.name(), variable);
  }

  public void add(Requirement requirement) {
    requirements.add(requirement);
  }

  public void add(DataAccess access) {
    data.add(access);
  }

  public void add(CalledJob child) {
    calls.add(child.name().stem());
  }

  /** What has to stop the job before it changes anything. */
  public List<Guard> guards() {
    List<Guard> guards = new ArrayList<>();
    if (!placeholders().isEmpty()) {
      guards.add(Guard.againstPlaceholders(placeholders()));
    }
    requirements.stream()
        .filter(each -> each.kind() == Requirement.Kind.HOP_SETTING)
        .forEach(setting -> guards.add(Guard.forSetting(setting.name(), setting.detail())));
    return guards;
  }

  List<String> placeholders() {
    return findings.keySet().stream()
        .filter(owner -> !Status.worstOf(findings.get(owner)).runs())
        .map(owner -> owner.isEmpty() ? name.name() : owner)
        .toList();
  }

  /** The canvas shows the source's components, each of which goes into the report. */
  public ConvertedJob finish(String entry, Canvas canvas) {
    JobReport report =
        new JobReport(
            name,
            Optional.of(entry),
            documents.stream()
                .map(each -> new FileReport(each.path(), each.purpose(), each.canvas()))
                .toList(),
            canvas.boxes().stream()
                .map(box ->
                    new ComponentReport(
                        box.name(),
                        box.type(),
                        findingsOf(box.name()),
                        elements.get(box.name()).stream().distinct().toList()))
                .toList(),
            findingsOf(""),
            canvas,
            List.copyOf(calls),
            List.copyOf(data),
            List.copyOf(requirements));
    return new ConvertedJob(
        report, documents, List.copyOf(files.values()), List.copyOf(variables.values()));
  }
}
