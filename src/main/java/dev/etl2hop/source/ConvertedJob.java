package dev.etl2hop.source;

import dev.etl2hop.hop.model.HopDocument;
import dev.etl2hop.hop.project.ProjectFile;
import dev.etl2hop.hop.project.Variable;
import dev.etl2hop.report.JobReport;
import java.util.List;

/**
 * All that one job adds to a project.
 *
 * @param documents the pipelines and workflows, still to be rendered
 * @param files finished files such as connections and jars; jobs may share one, by equal content
 * @param variables those that the job adds to the environments, such as a connection's settings
 */
public record ConvertedJob(
    JobReport report,
    List<HopDocument> documents,
    List<ProjectFile> files,
    List<Variable> variables) {}
