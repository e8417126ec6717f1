package dev.etl2hop.report;

import com.fasterxml.jackson.annotation.JsonFormat;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * What the script of report.html reads. To keep the page small, each finding is there once and is
 * referred to by its index, and the numerous records are arrays.
 *
 * @param details in the order of the report's jobs
 */
record PageData(
    ReportJson report, String complexityRule, List<Finding> findings, List<Detail> details) {
  record Detail(
      Drawing source, List<HopFile> files, List<Component> components, List<Integer> findings) {}

  record HopFile(String path, String purpose, Drawing drawing) {}

  @JsonFormat(shape = JsonFormat.Shape.ARRAY)
  record Component(
      String name, String type, Status status, List<Integer> findings, List<Target> hop) {}

  /** The file is an index into those of the job. */
  @JsonFormat(shape = JsonFormat.Shape.ARRAY)
  record Target(int file, String name) {}

  record Drawing(List<Box> boxes, List<Arrow> arrows) {
    static Drawing of(Canvas canvas) {
      List<Box> boxes = new ArrayList<>();
      Map<String, Integer> indexes = new HashMap<>();
      for (Canvas.Box box : canvas.boxes()) {
        indexes.put(box.name(), boxes.size());
        String label = box.label().equals(box.name()) ? "" : box.label();
        boxes.add(new Box(box.name(), label, box.type(), box.x(), box.y()));
      }
      List<Arrow> arrows = new ArrayList<>();
      for (Canvas.Arrow arrow : canvas.arrows()) {
        Integer from = indexes.get(arrow.from());
        Integer to = indexes.get(arrow.to());
        if (from != null && to != null) {
          arrows.add(new Arrow(from, to, arrow.label(), arrow.trigger()));
        }
      }
      return new Drawing(boxes, arrows);
    }
  }

  /** The label is empty where it is the name. */
  @JsonFormat(shape = JsonFormat.Shape.ARRAY)
  record Box(String name, String label, String type, int x, int y) {}

  @JsonFormat(shape = JsonFormat.Shape.ARRAY)
  record Arrow(int from, int to, String label, boolean trigger) {}

  static PageData of(ProjectReport report) {
    Map<Finding, Integer> findings = new LinkedHashMap<>();
    List<Detail> details = new ArrayList<>();
    for (JobReport job : report.jobs()) {
      details.add(detail(job, findings));
    }
    return new PageData(
        ReportJson.of(report).withoutDetails(),
        Complexity.RULE,
        List.copyOf(findings.keySet()),
        details);
  }

  private static Detail detail(JobReport job, Map<Finding, Integer> findings) {
    List<String> paths = job.files().stream().map(FileReport::path).toList();
    List<Component> components = new ArrayList<>();
    for (ComponentReport component : job.components()) {
      List<Target> targets =
          component.hop().stream()
              .map(element -> new Target(paths.indexOf(element.file()), element.name()))
              .filter(target -> target.file() >= 0)
              .toList();
      components.add(
          new Component(
              component.name(),
              component.type(),
              component.status(),
              indexes(component.findings(), findings),
              targets));
    }
    return new Detail(
        Drawing.of(job.canvas()),
        job.files().stream()
            .map(file -> new HopFile(file.path(), file.purpose(), Drawing.of(file.canvas())))
            .toList(),
        components,
        indexes(job.findings(), findings));
  }

  private static List<Integer> indexes(List<Finding> wanted, Map<Finding, Integer> known) {
    wanted.forEach(finding -> known.putIfAbsent(finding, known.size()));
    return wanted.stream().map(known::get).toList();
  }
}
