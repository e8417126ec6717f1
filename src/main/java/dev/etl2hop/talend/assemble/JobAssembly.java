package dev.etl2hop.talend.assemble;

import dev.etl2hop.hop.check.Checker;
import dev.etl2hop.hop.check.Checkers;
import dev.etl2hop.hop.model.HopDocument;
import dev.etl2hop.report.Canvas;
import dev.etl2hop.report.ComponentReport;
import dev.etl2hop.report.FileReport;
import dev.etl2hop.report.Finding;
import dev.etl2hop.report.HopElement;
import dev.etl2hop.report.JobReport;
import dev.etl2hop.source.ConvertedJob;
import dev.etl2hop.talend.component.Conversion;
import dev.etl2hop.talend.component.Outcome;
import dev.etl2hop.talend.component.Registry;
import dev.etl2hop.talend.model.Link;
import dev.etl2hop.talend.model.Node;
import dev.etl2hop.talend.plan.JobGraph;
import dev.etl2hop.talend.plan.JobPlan;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Converts the components of a planned job, joins them into files, and checks those. */
public final class JobAssembly {
  private final JobPlan plan;
  private final Conversions conversions;
  private final JobFiles files;
  private final String entry;

  private JobAssembly(JobPlan plan, Registry registry, Map<String, Finding> refused) {
    this.plan = plan;
    conversions = new Conversions(plan, registry, refused);
    files = new JobFiles(plan, conversions);
    entry = EntryFile.write(plan, files, conversions);
  }

  /** A component that a checker finds fault with becomes a placeholder, and the rest stays. */
  public static ConvertedJob of(JobPlan plan, Registry registry) {
    Map<String, Finding> refused = new HashMap<>();
    while (true) {
      JobAssembly assembly = new JobAssembly(plan, registry, refused);
      int before = refused.size();
      assembly.faults().forEach(refused::putIfAbsent);
      if (refused.size() == before) {
        return assembly.result();
      }
    }
  }

  private Map<String, Finding> faults() {
    Map<String, Finding> faults = new HashMap<>();
    for (HopDocument document : files.documents()) {
      for (Checker.Fault fault : Checkers.faultsIn(document)) {
        HopElement element = new HopElement(document.path(), fault.element());
        files.elements().entries().stream()
            .filter(owned -> owned.getValue().equals(element))
            .forEach(owned -> faults.putIfAbsent(owned.getKey(), fault.finding()));
      }
    }
    return faults;
  }

  private ConvertedJob result() {
    List<HopDocument> documents = Notes.withTheRest(files.documents(), entry, plan.job());
    JobReport report =
        new JobReport(
            plan.name(),
            Optional.of(entry),
            documents.stream()
                .map(each -> new FileReport(each.path(), each.purpose(), each.canvas()))
                .toList(),
            components(),
            jobFindings(),
            canvas(),
            gathered(Outcome::children),
            gathered(Outcome::data),
            gathered(Outcome::requirements));
    return new ConvertedJob(
        report, documents, gathered(Outcome::files), gathered(Outcome::variables));
  }

  private <T> List<T> gathered(Function<Outcome, List<T>> part) {
    return conversions.all().stream()
        .flatMap(each -> part.apply(each.outcome()).stream())
        .distinct()
        .toList();
  }

  private List<ComponentReport> components() {
    Map<String, List<Conversion>> byOrigin =
        conversions.all().stream().collect(Collectors.groupingBy(each -> plan.origin(each.node())));
    return plan.job().nodes().stream()
        .filter(Node::active)
        .map(node -> {
          List<Conversion> parts = byOrigin.getOrDefault(node.name(), List.of());
          return new ComponentReport(
              node.name(),
              node.type(),
              parts.stream().flatMap(part -> findingsOf(part, node).stream()).toList(),
              parts.stream()
                  .flatMap(part -> files.elements().get(part.node().name()).stream())
                  .toList());
        })
        .toList();
  }

  private static List<Finding> findingsOf(Conversion part, @Nullable Node reported) {
    String name = part.node().name();
    return part.outcome().findings().stream()
        .map(each ->
            reported != null && reported.name().equals(name)
                ? each
                : each.at((name + " " + each.place()).strip()))
        .toList();
  }

  /** Those of the links and settings that became components of their own. */
  private List<Finding> jobFindings() {
    Set<String> reported =
        plan.job().nodes().stream()
            .filter(Node::active)
            .map(Node::name)
            .collect(Collectors.toSet());
    return Stream.concat(
            plan.findings().stream(),
            conversions.all().stream()
                .filter(each -> !reported.contains(plan.origin(each.node())))
                .flatMap(each -> findingsOf(each, null).stream()))
        .toList();
  }

  private Canvas canvas() {
    JobGraph drawn =
        new JobGraph(plan.job().nodes().stream().filter(Node::active).toList(), plan.job().links());
    return new Canvas(
        drawn.nodes().stream()
            .map(n ->
                new Canvas.Box(n.name(), n.label(), n.type(), n.position().x(), n.position().y()))
            .toList(),
        drawn.links().stream()
            .filter(Link::active)
            .map(link ->
                new Canvas.Arrow(
                    link.source(), link.target(), link.name(), !link.kind().carriesRows()))
            .toList());
  }
}
