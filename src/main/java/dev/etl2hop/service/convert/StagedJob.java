package dev.etl2hop.service.convert;

import dev.etl2hop.hop.project.StagedFile;
import dev.etl2hop.hop.project.Variable;
import dev.etl2hop.report.JobReport;
import java.util.List;

/** A job whose files wait on disk for the rest of its project. */
public record StagedJob(JobReport report, List<StagedFile> files, List<Variable> variables) {}
