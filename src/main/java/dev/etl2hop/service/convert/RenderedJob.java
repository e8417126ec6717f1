package dev.etl2hop.service.convert;

import dev.etl2hop.hop.project.ProjectFile;
import dev.etl2hop.hop.project.Variable;
import dev.etl2hop.report.JobReport;
import java.util.List;

/** A job with all its files finished, in memory. */
public record RenderedJob(JobReport report, List<ProjectFile> files, List<Variable> variables) {}
