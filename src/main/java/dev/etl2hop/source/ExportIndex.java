package dev.etl2hop.source;

import java.util.List;
import dev.etl2hop.report.SkippedItem;
import dev.etl2hop.hop.project.Variable;

/**
 * What an export holds.
 *
 * @param jobs in the order of their stems
 * @param variables those that the export defines, whether or not a job uses them
 */
public record ExportIndex(
    List<SourceJob> jobs, List<SkippedItem> skipped, List<Variable> variables) {}
