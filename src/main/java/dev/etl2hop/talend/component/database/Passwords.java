package dev.etl2hop.talend.component.database;

import com.google.common.collect.MapMaker;
import dev.etl2hop.report.CannotConvert;
import dev.etl2hop.talend.model.TalendProject;
import dev.etl2hop.talend.plan.JobPlan;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Tells apart the connections of a project that differ only in a plain password. A connection's
 * name is public, so it gets the password's place among those of its account, and nothing of its
 * text.
 */
final class Passwords {
  private static final Map<TalendProject, Map<String, List<String>>> BY_ACCOUNT =
      new MapMaker().weakKeys().makeMap();

  private Passwords() {}

  /** Empty for no password, or else for the first that the project's jobs give the account. */
  static String mark(TalendProject project, String account, String secrets) {
    if (secrets.isEmpty()) {
      return "";
    }
    List<String> known =
        BY_ACCOUNT.computeIfAbsent(project, Passwords::collect).getOrDefault(account, List.of());
    int place = known.indexOf(secrets);
    return place <= 0 ? "" : "\n" + place;
  }

  private static Map<String, List<String>> collect(TalendProject project) {
    Map<String, List<String>> all = new HashMap<>();
    project.forEachJob(
        (name, job) -> {
          try {
            JobPlan plan = new JobPlan(name, job, project, node -> false);
            DatabaseNode.allIn(plan).stream()
                .filter(each -> each.existingConnection().isEmpty())
                .forEach(each -> add(all, plan, each));
          } catch (RuntimeException | StackOverflowError reportedWithThatJob) {
            // It yields no connection.
          }
        });
    return all;
  }

  private static void add(Map<String, List<String>> all, JobPlan plan, DatabaseNode database) {
    try {
      new ConnectionSettings(
          plan,
          database,
          (account, secrets) -> {
            List<String> known = all.computeIfAbsent(account, unused -> new ArrayList<>());
            if (!known.contains(secrets)) {
              known.add(secrets.isEmpty() ? 0 : known.size(), secrets);
            }
            return "";
          });
    } catch (CannotConvert placeholder) {
      // It yields no connection.
    }
  }
}
