package dev.etl2hop.talend.component;

import dev.etl2hop.hop.project.ProjectFile;
import dev.etl2hop.hop.project.Variable;
import dev.etl2hop.report.DataAccess;
import dev.etl2hop.report.Finding;
import dev.etl2hop.report.JobName;
import dev.etl2hop.report.Requirement;
import dev.etl2hop.talend.java.library.Jar;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** What a converter has to say besides the Hop elements: to the report, and to the project. */
public final class Outcome {
  private final Set<Finding> findings = new LinkedHashSet<>();
  private final Set<Requirement> requirements = new LinkedHashSet<>();
  private final Set<DataAccess> data = new LinkedHashSet<>();
  private final Set<String> children = new LinkedHashSet<>();
  private final List<ProjectFile> files = new ArrayList<>();
  private final List<Variable> variables = new ArrayList<>();

  public void add(Finding finding) {
    findings.add(finding);
  }

  /** A job that needs a Hop setting stops at its start without it. */
  public void add(Requirement requirement) {
    requirements.add(requirement);
  }

  public void add(ProjectFile file) {
    files.add(file);
  }

  public void add(Variable variable) {
    variables.add(variable);
  }

  public void needs(Jar jar) {
    add(jar.file());
    add(new Requirement(Requirement.Kind.JAR, jar.name(), "In the project's lib folder"));
  }

  /** For a native transform that would otherwise take "" for null. */
  public void needsEmptyStrings() {
    add(new Requirement(Requirement.Kind.HOP_SETTING, "HOP_EMPTY_STRING_DIFFERS_FROM_NULL", "Y"));
  }

  public void reads(DataAccess.Kind kind, String name) {
    data.add(new DataAccess(DataAccess.Direction.READS, kind, name));
  }

  public void writes(DataAccess.Kind kind, String name) {
    data.add(new DataAccess(DataAccess.Direction.WRITES, kind, name));
  }

  public void runs(JobName child) {
    children.add(child.stem());
  }

  public List<Finding> findings() {
    return List.copyOf(findings);
  }

  public List<Requirement> requirements() {
    return List.copyOf(requirements);
  }

  public List<DataAccess> data() {
    return List.copyOf(data);
  }

  public List<String> children() {
    return List.copyOf(children);
  }

  public List<ProjectFile> files() {
    return List.copyOf(files);
  }

  public List<Variable> variables() {
    return List.copyOf(variables);
  }
}
