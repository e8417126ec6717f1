package dev.etl2hop.talend.java;

import dev.etl2hop.hop.java.ClassSource;
import dev.etl2hop.hop.java.Janino;
import dev.etl2hop.report.Finding;
import dev.etl2hop.report.FindingKind;
import dev.etl2hop.talend.java.library.EclipseCompiler;
import dev.etl2hop.talend.java.library.EclipseCompiler.Problem;
import dev.etl2hop.talend.java.library.TalendPackages;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * Says why a class does not compile, in the words of Talend's own compiler where it agrees.
 *
 * @param routineLoss the error in a routine that the class uses
 */
record Diagnosis(List<UserCode> statements, TalendPackages packages, Optional<String> routineLoss) {
  static final FindingKind UNKNOWN_NAME =
      FindingKind.manual(
          "java-unknown-name",
          "Its Java uses what is not in the export: %s.",
          "Export the job with its routines and libraries, and convert again. A variable of Talend's generated code has to be replaced by hand.");
  static final FindingKind BROKEN_ROUTINE =
      FindingKind.manual(
          "routine-does-not-compile",
          "It uses a routine that does not compile: %s.",
          "Correct the routine, or put the jar that it needs into the export, and convert again.");
  static final FindingKind BEYOND_JANINO =
      FindingKind.manual(
          "java-beyond-janino",
          "Its Java is valid, but Hop's compiler refuses it: %s.",
          "Move the code into a routine and convert again: routines are compiled by a full compiler.");

  Finding of(String header, String body, ClassLoader types, Janino.Fault fault) {
    if (routineLoss.isPresent()) {
      return BROKEN_ROUTINE.with(routineLoss.get());
    }
    String source =
        header
            + "public class Processor extends TransformClassBase { Processor() throws Exception {}\n"
            + body
            + "\n}";
    List<String> lines = source.lines().map(String::strip).toList();
    List<Problem> problems =
        EclipseCompiler.compile(new TreeMap<>(Map.of("Processor", source)), types).problems();
    if (problems.isEmpty()) {
      return located(BEYOND_JANINO.with(fault.message()), fault.line());
    }
    Problem first = problems.getFirst();
    FindingKind kind =
        first.kind() == EclipseCompiler.Kind.UNKNOWN_NAME
            ? UNKNOWN_NAME
            : ClassSource.DOES_NOT_COMPILE;
    return located(
        kind.with(first.message()),
        lines.get(Math.max(0, Math.min(first.line(), lines.size()) - 1)));
  }

  private Finding located(Finding finding, String java) {
    return statements.stream()
        .flatMap(code -> code.lines().stream())
        .filter(line -> !java.isEmpty() && packages.strip(line.java()).equals(java))
        .findFirst()
        .map(line -> finding.at(line.setting() + ", line " + line.number()).quoting(line.written()))
        .orElse(finding.quoting(java));
  }
}
