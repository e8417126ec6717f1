package dev.etl2hop.powercenter.read;

import dev.etl2hop.hop.project.Variable;
import dev.etl2hop.powercenter.job.CalledJob;
import dev.etl2hop.powercenter.transformation.MappingConversion;
import dev.etl2hop.powercenter.workflow.WorkflowConversion;
import dev.etl2hop.report.JobName;
import dev.etl2hop.report.JobNames;
import dev.etl2hop.report.JobReport;
import dev.etl2hop.source.ConvertedJob;
import dev.etl2hop.source.SourceJob;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Makes a job of each mapping and workflow. A mapping's job has the settings of its first session,
 * and each further session is a job under the session's name.
 */
final class JobIndex {
  private static final String STYLESHEET = "xslt/powercenter/normalise.xsl";
  private static final Set<String> OVERRIDES =
      Set.of("SESSTRANSFORMATIONINST", "SESSIONEXTENSION", "ATTRIBUTE", "CONFIGREFERENCE");

  /** A session, with what its instance in a workflow overrides. */
  private record SessionUse(
      Stored session, XmlElement overrides, String workflow, String instance) {}

  private final RepositoryObjects objects;
  private final Set<String> parameters;
  private final JobNames names = new JobNames();
  private final List<SourceJob> jobs = new ArrayList<>();
  private final Map<String, JobName> unrunMappings = new LinkedHashMap<>();
  private final Map<List<String>, CalledJob> called = new HashMap<>();
  private final Set<String> sessionsSeen = new HashSet<>();

  JobIndex(RepositoryObjects objects, List<Variable> parameters) {
    this.objects = objects;
    this.parameters = parameters.stream().map(Variable::name).collect(Collectors.toSet());
    List<Stored> mappings = objects.all("MAPPING");
    mappings.forEach(mapping -> unrunMappings.put(mapping.identity(), claim(mapping)));
    objects.all("WORKFLOW").forEach(this::addWorkflow);
    objects.all("WORKLET").forEach(this::addWorkflow);
    for (Stored session : objects.all("SESSION")) {
      if (!sessionsSeen.contains(session.identity())) {
        XmlElement none = new XmlElement("TASKINSTANCE", Map.of(), List.of());
        addSession(new SessionUse(session, none, "", session.name()));
      }
    }
    for (Stored mapping : mappings) {
      JobName name = unrunMappings.get(mapping.identity());
      if (name != null) {
        addMapping(name, mapping, Optional.empty());
      }
    }
  }

  List<SourceJob> jobs() {
    return jobs.stream().sorted(Comparator.comparing(job -> job.name().stem())).toList();
  }

  void addTask(CloudAssets.CloudTask task, Supplier<XmlElement> document) {
    JobName name = names.claim(task.name(), "", task.folder());
    addConversion(name, "xslt/powercenter/iics.xsl", document);
  }

  /** A file that is no well-formed XML fails as a job, so that it is not overlooked. */
  void addUnreadable(String file, String cause) {
    JobName name = names.claim(file.substring(file.lastIndexOf('/') + 1), "", "");
    jobs.add(
        new AssembledJob(
            name,
            STYLESHEET,
            () -> new XmlElement("JOB", Map.of(), List.of()),
            _ -> new ConvertedJob(JobReport.failed(name, cause), List.of(), List.of(), List.of())));
  }

  private JobName claim(Stored object) {
    return names.claim(object.name(), "", object.folder());
  }

  private CalledJob addWorkflow(Stored workflow) {
    CalledJob known = called.get(List.of(workflow.identity()));
    if (known != null) {
      return known;
    }
    CalledJob job = new CalledJob(claim(workflow), workflow.name());
    called.put(List.of(workflow.identity()), job);
    XmlElement xml = workflow.xml();
    Map<String, CalledJob> children = new HashMap<>();
    for (XmlElement task : xml.all("TASKINSTANCE")) {
      String kind = task.get("TASKTYPE").toUpperCase(Locale.ROOT);
      Optional<CalledJob> child = Optional.empty();
      if (kind.equals("WORKLET")) {
        child = definition(kind, task, xml, workflow).map(this::addWorkflow);
      } else if (kind.equals("SESSION")) {
        XmlElement overrides =
            new XmlElement(
                task.name(),
                Map.of(),
                task.children().stream().filter(each -> OVERRIDES.contains(each.name())).toList());
        child =
            definition(kind, task, xml, workflow)
                .map(session ->
                    new SessionUse(session, overrides, workflow.name(), task.get("NAME")))
                .flatMap(this::addSession);
      }
      child.ifPresent(found -> children.put(task.get("NAME"), found));
    }
    jobs.add(
        new AssembledJob(
            job.name(),
            STYLESHEET,
            () -> workflowDocument(workflow),
            normalised ->
                WorkflowConversion.convert(
                    job.name(), NormalForms.workflow(normalised), children, parameters)));
    return job;
  }

  private Optional<Stored> definition(
      String kind, XmlElement task, XmlElement parent, Stored workflow) {
    if (task.get("REUSABLE").equals("YES")) {
      return objects.find(kind, task.get("TASKNAME"), workflow);
    }
    return parent.all(kind).stream()
        .filter(each -> each.get("NAME").equals(task.get("TASKNAME")))
        .findFirst()
        .map(each -> Stored.of(each, workflow.place()));
  }

  private Optional<CalledJob> addSession(SessionUse use) {
    Stored session = use.session();
    sessionsSeen.add(session.identity());
    return objects
        .find("MAPPING", session.head().get("MAPPINGNAME"), session)
        .map(mapping ->
            called.computeIfAbsent(
                List.of(
                    session.identity(),
                    mapping.identity(),
                    use.overrides().toString(),
                    ownHeading(use)),
                _ -> {
                  JobName name =
                      Optional.ofNullable(unrunMappings.remove(mapping.identity()))
                          .orElseGet(() -> names.claim(use.instance(), "", session.folder()));
                  addMapping(name, mapping, Optional.of(use));
                  return new CalledJob(name, session.name());
                }));
  }

  /** The instance's name if that is not its session's, and a parameter file has values for it. */
  private String ownHeading(SessionUse use) {
    boolean own =
        !use.instance().equals(use.session().name())
            && parameters.stream()
                .anyMatch(name -> ("." + name).contains("." + use.instance() + "."));
    return own ? use.instance() : "";
  }

  private void addMapping(JobName name, Stored mapping, Optional<SessionUse> use) {
    addConversion(name, STYLESHEET, () -> mappingDocument(mapping, use));
  }

  private void addConversion(JobName name, String stylesheet, Supplier<XmlElement> document) {
    jobs.add(
        new AssembledJob(
            name,
            stylesheet,
            document,
            normalised ->
                MappingConversion.convert(name, NormalForms.mapping(normalised), parameters)));
  }

  private XmlElement mappingDocument(Stored mapping, Optional<SessionUse> use) {
    Map<String, String> facts = new TreeMap<>(mapping.place());
    facts.put("PMMappingName", mapping.name());
    List<XmlElement> parts = new ArrayList<>(List.of(mapping.xml()));
    addDefinitions(parts.getFirst(), mapping, parts, new HashSet<>());
    use.ifPresent(found -> {
      XmlElement session = found.session().xml();
      facts.put("PMSessionName", found.session().name());
      facts.put("Workflow", found.workflow());
      facts.put("Instance", ownHeading(found));
      for (XmlElement reference : session.all("CONFIGREFERENCE")) {
        objects
            .find("CONFIG", reference.get("REFOBJECTNAME"), found.session())
            .ifPresent(config -> parts.add(config.xml()));
      }
      parts.addAll(List.of(session, found.overrides()));
    });
    return new XmlElement("JOB", facts, parts);
  }

  private void addDefinitions(
      XmlElement user, Stored owner, List<XmlElement> parts, Set<List<String>> seen) {
    for (XmlElement instance : user.all("INSTANCE")) {
      String kind = instance.get("TYPE");
      String name = instance.get("TRANSFORMATION_NAME");
      String database = instance.get("DBDNAME");
      boolean own = kind.equals("TRANSFORMATION") && !instance.get("REUSABLE").equals("YES");
      if (!own && seen.add(List.of(kind, name, database))) {
        for (Stored found : objects.find(kind, name, database, owner).stream().toList()) {
          XmlElement definition = found.xml();
          parts.add(new XmlElement("USED", instance.attributes(), List.of(definition)));
          addDefinitions(definition, found, parts, seen);
        }
      }
    }
  }

  private XmlElement workflowDocument(Stored workflow) {
    XmlElement xml = workflow.xml();
    List<XmlElement> used = new ArrayList<>();
    for (XmlElement task : xml.all("TASKINSTANCE")) {
      if (task.get("REUSABLE").equals("YES")) {
        objects
            .find(
                task.get("TASKTYPE").equals("Session") ? "SESSION" : "TASK",
                task.get("TASKNAME"),
                workflow)
            .ifPresent(found -> used.add(found.xml()));
      }
    }
    Stream.concat(xml.children().stream(), List.copyOf(used).stream())
        .flatMap(task -> task.all("SESSIONCOMPONENT").stream())
        .filter(component -> component.get("REUSABLE").equals("YES"))
        .map(component -> component.get("REFOBJECTNAME"))
        .distinct()
        .flatMap(name -> objects.find("TASK", name, workflow).stream())
        .forEach(found -> used.add(found.xml()));
    Map<String, String> facts = new TreeMap<>(workflow.place());
    facts.put("Kind", xml.name());
    return new XmlElement("JOB", facts, List.of(xml, new XmlElement("USED", Map.of(), used)));
  }
}
