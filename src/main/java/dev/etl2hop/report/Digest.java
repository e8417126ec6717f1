package dev.etl2hop.report;

import com.google.common.base.CharMatcher;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The words of the short forms of a report. Their length does not grow with the project. */
record Digest(String project, String headline, Totals totals, List<Section> sections) {
  private static final int MOST = 5;
  private static final int LONGEST_LINE = 240;
  private static final CharMatcher BREAKS =
      CharMatcher.whitespace().or(CharMatcher.javaIsoControl());

  record Section(String heading, List<Line> lines) {}

  /** Both parts are plain text on one line; the lead stands out. */
  record Line(String lead, String rest) {
    Line {
      lead = oneLine(lead);
      rest = oneLine(rest);
    }
  }

  static Digest of(ProjectReport report) {
    CallGraph graph = new CallGraph(report.jobs());
    Totals totals = Totals.of(graph);
    Stream<Section> sections =
        Stream.of(
            new Section("Where it stands", standing(totals, report.skipped())),
            new Section("Since the last conversion", changes(report.changes())),
            new Section(
                "Fix these first", Fix.best(graph).stream().limit(MOST).map(Digest::fix).toList()),
            new Section("To set up", setUp(SetUpStep.of(report.jobs()))));
    return new Digest(
        oneLine(report.project()),
        totals.ready() + " of " + count(totals.jobs(), "job") + " ready",
        totals,
        sections.filter(section -> !section.lines().isEmpty()).toList());
  }

  private static List<Line> standing(Totals totals, List<SkippedItem> skipped) {
    List<Line> lines = new ArrayList<>();
    lines.add(
        new Line(
            "Jobs",
            "%s ready, %s waiting for a child job, %s needing work"
                .formatted(totals.ready(), totals.waiting(), totals.unfinished())));
    lines.add(
        new Line(
            "Components",
            totals.components().entrySet().stream()
                .map(entry -> entry.getValue() + " " + entry.getKey())
                .collect(Collectors.joining(", "))));
    if (!skipped.isEmpty()) {
      lines.add(new Line("Skipped", count(skipped.size(), "item")));
    }
    return lines;
  }

  private static List<Line> changes(Changes changes) {
    return Stream.of(
            names("Added", changes.added()),
            names("Removed", changes.removed()),
            names("Changed", changes.changed()),
            names(
                "New status",
                changes.statuses().stream()
                    .map(change ->
                        change.job() + " (" + change.before() + " to " + change.after() + ")")
                    .toList()),
            names(
                "Edited by hand, and kept",
                changes.edited().stream().map(Changes.EditedFile::path).toList()))
        .flatMap(Optional::stream)
        .toList();
  }

  private static Line fix(Fix fix) {
    String gain = fix.unblocks() == 0 ? "" : "; fixing it makes " + fix.unblocks() + " more ready";
    return new Line(
        fix.componentType().isEmpty() ? "Whole job" : fix.componentType(),
        "holds back %s%s. %s".formatted(count(fix.holdsBack().size(), "job"), gain, fix.message()));
  }

  private static List<Line> setUp(List<SetUpStep> steps) {
    return Arrays.stream(Requirement.Kind.values())
        .flatMap(kind ->
            names(
                heading(kind),
                steps.stream().filter(step -> step.kind() == kind).map(SetUpStep::name).toList())
                .stream())
        .toList();
  }

  private static String heading(Requirement.Kind kind) {
    return switch (kind) {
      case PASSWORD -> "Passwords";
      case JDBC_DRIVER -> "JDBC drivers";
      case JAR -> "Jars";
      case HOP_SETTING -> "Hop settings";
      case WINDOWS_PATH -> "Windows paths";
      case ENVIRONMENT -> "Environments";
    };
  }

  /** As many names as fit a line. */
  private static Optional<Line> names(String lead, List<String> names) {
    int shown = Math.min(MOST, names.size());
    while (shown > 1 && String.join(", ", names.subList(0, shown)).length() > LONGEST_LINE / 2) {
      shown--;
    }
    String more = shown < names.size() ? " and " + (names.size() - shown) + " more" : "";
    return names.isEmpty()
        ? Optional.empty()
        : Optional.of(new Line(lead, String.join(", ", names.subList(0, shown)) + more));
  }

  private static String count(int number, String noun) {
    return number + " " + noun + (number == 1 ? "" : "s");
  }

  private static String oneLine(String text) {
    return Redaction.cut(BREAKS.trimAndCollapseFrom(text, ' '), LONGEST_LINE);
  }
}
