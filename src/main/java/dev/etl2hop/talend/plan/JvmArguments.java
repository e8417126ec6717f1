package dev.etl2hop.talend.plan;

import dev.etl2hop.report.Finding;
import dev.etl2hop.report.FindingKind;
import dev.etl2hop.talend.model.Settings;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** The arguments that a job asks Java to be started with. */
public record JvmArguments(String text) {
  static final FindingKind SYSTEM_PROPERTIES =
      FindingKind.partial(
          "jvm-arguments",
          "Its JVM settings define %s, which Hop's Java is not started with.",
          "Add the same -D arguments to HOP_OPTIONS.");

  private static final Pattern UTF_8 = Pattern.compile("-Dfile\\.encoding=(?i:UTF-?8)");
  private static final Pattern PROPERTY = Pattern.compile("(?<![\\w=-])-D([\\w.-]+)");

  public static JvmArguments of(Settings job) {
    return new JvmArguments(
        job.flag("JOB_RUN_VM_ARGUMENTS_OPTION") ? job.text("JOB_RUN_VM_ARGUMENTS") : "");
  }

  public boolean setUtf8() {
    return UTF_8.matcher(text).find();
  }

  /** Names the properties alone, since a value may be a secret. */
  Optional<Finding> finding() {
    List<String> names =
        PROPERTY
            .matcher(UTF_8.matcher(text).replaceAll(""))
            .results()
            .map(each -> each.group(1))
            .toList();
    return names.isEmpty()
        ? Optional.empty()
        : Optional.of(SYSTEM_PROPERTIES.with(String.join(", ", names)));
  }
}
