package dev.etl2hop.talend.component.database;

import com.google.common.cache.CacheBuilder;
import com.google.common.cache.CacheLoader;
import com.google.common.cache.LoadingCache;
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
  /** It takes reading every job, so one job does it for all of its export. */
  private static final LoadingCache<TalendProject, Map<String, List<String>>> BY_ACCOUNT =
      CacheBuilder.newBuilder().weakKeys().build(CacheLoader.from(Passwords::collect));

  private Passwords() {}

  /** Empty for no password, or else for the first that the project's jobs give the account. */
  static String mark(TalendProject project, StatedConnection stated) {
    if (stated.secrets().isEmpty()) {
      return "";
    }
    int place =
        BY_ACCOUNT
            .getUnchecked(project)
            .getOrDefault(accountOf(stated), List.of())
            .indexOf(stated.secrets());
    return place <= 0 ? "" : "\n" + place;
  }

  private static String accountOf(StatedConnection stated) {
    return stated.label() + stated.content();
  }

  private static Map<String, List<String>> collect(TalendProject project) {
    Map<String, List<String>> all = new HashMap<>();
    project.forEachJob((name, job) -> {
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
      StatedConnection stated = StatedConnection.of(plan, database);
      String secrets = stated.secrets();
      List<String> known = all.computeIfAbsent(accountOf(stated), _ -> new ArrayList<>());
      if (!known.contains(secrets)) {
        known.add(secrets.isEmpty() ? 0 : known.size(), secrets);
      }
    } catch (CannotConvert placeholder) {
      // It yields no connection.
    }
  }
}
