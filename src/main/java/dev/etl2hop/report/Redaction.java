package dev.etl2hop.report;

import dev.etl2hop.hop.project.Secrets;
import java.util.List;

/**
 * Takes secrets out of the users' text that a report quotes. Every form of the report starts here.
 */
final class Redaction {
  /** Quoted code is cut at this many characters. */
  static final int LONGEST_SOURCE = 4_000;

  private Redaction() {}

  static JobReport of(JobReport job) {
    return new JobReport(
        job.job(),
        job.entry(),
        job.files(),
        job.components().stream()
            .map(c -> new ComponentReport(c.name(), c.type(), of(c.findings()), c.hop()))
            .toList(),
        of(job.findings()),
        job.canvas(),
        job.calls(),
        job.data().stream()
            .map(data -> new DataAccess(data.direction(), data.kind(), Secrets.mask(data.name())))
            .distinct()
            .toList(),
        job.requirements().stream()
            .map(step ->
                new Requirement(
                    step.kind(), Secrets.mask(step.name()), Secrets.mask(step.detail())))
            .distinct()
            .toList());
  }

  private static List<Finding> of(List<Finding> findings) {
    return findings.stream().map(Redaction::of).distinct().toList();
  }

  private static Finding of(Finding finding) {
    boolean isSecretLiteral =
        Secrets.isSecretName(finding.place()) && finding.source().contains("\"");
    return new Finding(
        finding.code(),
        finding.level(),
        finding.place(),
        Secrets.mask(finding.message()),
        finding.remedy(),
        isSecretLiteral ? "***" : cut(Secrets.mask(finding.source()), LONGEST_SOURCE));
  }

  static String cut(String text, int longest) {
    if (text.length() <= longest) {
      return text;
    }
    boolean splitsPair = Character.isLowSurrogate(text.charAt(longest));
    return text.substring(0, longest - (splitsPair ? 1 : 0)) + "…";
  }
}
