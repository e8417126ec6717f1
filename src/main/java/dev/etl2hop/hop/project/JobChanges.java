package dev.etl2hop.hop.project;

import com.google.common.collect.Sets;
import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import dev.etl2hop.hop.model.UniqueNames;
import dev.etl2hop.hop.project.GeneratedFiles.JobState;
import dev.etl2hop.report.Changes;
import dev.etl2hop.report.FileReport;
import dev.etl2hop.report.JobReport;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;

/** Compares the jobs of two conversions. */
final class JobChanges {
  private JobChanges() {}

  static NavigableMap<String, JobState> states(
      List<JobReport> jobs, Map<String, StagedFile> files) {
    NavigableMap<String, JobState> states = new TreeMap<>();
    UniqueNames names = new UniqueNames();
    for (JobReport job : jobs) {
      Hasher hasher = Hashing.sha256().newHasher();
      for (FileReport file : job.files()) {
        Optional.ofNullable(files.get(file.path()))
            .ifPresent(staged -> hasher.putUnencodedChars(staged.path() + staged.hash()));
      }
      String folder = job.job().folder();
      states.put(
          names.claim((folder.isEmpty() ? "" : folder + "/") + job.job().name()),
          new JobState(job.status(), hasher.hash().toString()));
    }
    return states;
  }

  static Changes between(
      NavigableMap<String, JobState> before,
      NavigableMap<String, JobState> after,
      List<Changes.EditedFile> edited) {
    List<String> changed = new ArrayList<>();
    List<Changes.StatusChange> statuses = new ArrayList<>();
    after.forEach((job, now) -> {
      JobState then = before.getOrDefault(job, now);
      if (!then.hash().equals(now.hash())) {
        changed.add(job);
      }
      if (then.status() != now.status()) {
        statuses.add(new Changes.StatusChange(job, then.status(), now.status()));
      }
    });
    return new Changes(
        before.isEmpty()
            ? List.of()
            : List.copyOf(Sets.difference(after.keySet(), before.keySet())),
        List.copyOf(Sets.difference(before.keySet(), after.keySet())),
        List.copyOf(changed),
        List.copyOf(statuses),
        edited);
  }
}
