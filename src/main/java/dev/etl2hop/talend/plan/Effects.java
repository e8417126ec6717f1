package dev.etl2hop.talend.plan;

import dev.etl2hop.talend.model.Node;
import dev.etl2hop.talend.model.Settings;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What a component leaves behind, such as a file or a line in the log. Any does, unless known here
 * not to.
 */
final class Effects {
  private static final Pattern ONLY_GIVES_ROWS =
      Pattern.compile(
          "t(FilterColumns|SortRow|UniqRow|Replicate|Unite|SampleRow|Join|Replace\\w*|Normalize"
              + "|Denormalize\\w*|SchemaComplianceCheck|Partitioner|Departitioner|\\w*ollector"
              + "|FlowMeter|Aggregate\\w*|\\w+Catcher|ELT\\w+|Map|XMLMap|HMap|FilterRow|ConvertType"
              + "|Extract\\w+|SplitRow|RowGenerator|Write\\w+Field|\\w*Input\\w*|FuzzyMatch"
              + "|IntervalMatch|UnpivotRow|ParseRecordSet)|#passThrough");

  private static final Pattern ONLY_ON_ROWS =
      Pattern.compile(
          "t(\\w+(Row|SP|SCD|Response|Commit|Rollback|LastInsertId)|SetGlobalVar|FlowToIterate|MemorizeRows"
              + "|BufferOutput|ContextLoad|Warn|Die|Assert|RunJob|SendMail|RESTClient|REST)|#eachRow");

  private Effects() {}

  static boolean areLeftBy(Node node) {
    return !ONLY_GIVES_ROWS.matcher(node.type()).matches();
  }

  /** Whether it leaves one before any row comes, as an output does that empties its file. */
  static boolean areLeftAtBeginBy(Node node) {
    return areLeftBy(node) && !onlyConnects(node) && !ONLY_ON_ROWS.matcher(node.type()).matches();
  }

  private static boolean onlyConnects(Node node) {
    Settings settings = node.settings();
    return node.type().endsWith("Output")
        && Stream.of("TABLE_ACTION", "DATA_ACTION", "COMMIT_EVERY")
            .anyMatch(settings.values()::containsKey)
        && settings.text("TABLE_ACTION", "NONE").equals("NONE")
        && !settings.flag("CLEAR_TABLE");
  }
}
