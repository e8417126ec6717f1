package dev.etl2hop.source;

import dev.etl2hop.hop.project.Variable;
import dev.etl2hop.report.SkippedItem;
import java.util.List;

/**
 * What an export holds.
 *
 * @param jobs in the order of their stems
 * @param variables those that the export defines, whether or not a job uses them
 */
public record ExportIndex(
    List<SourceJob> jobs, List<SkippedItem> skipped, List<Variable> variables) {}
