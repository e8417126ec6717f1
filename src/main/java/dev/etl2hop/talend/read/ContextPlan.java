package dev.etl2hop.talend.read;

import com.google.common.collect.Iterables;
import com.google.common.collect.LinkedHashMultiset;
import com.google.common.collect.Multiset;
import dev.etl2hop.hop.project.Environments;
import dev.etl2hop.hop.project.Secrets;
import dev.etl2hop.hop.project.Variable;
import dev.etl2hop.report.JobName;
import dev.etl2hop.talend.model.ContextVariable;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;

/**
 * Lays the contexts of all jobs over one set of environments. Talend's contexts are per job, so a
 * variable has its plain name for the commonest values, and a job with others has a name of its
 * own.
 */
final class ContextPlan {
  /** Names that Hop or the project gives a meaning. */
  private static final Pattern RESERVED =
      Pattern.compile(
          "HOP_.*|(PARENT_)?PROJECT_HOME|PARENT_PROJECT_NAME|DATASETS_FOLDER|BASE_FOLDER|ALLOW_PLACEHOLDERS");

  private static final Pattern ACCOUNT = Pattern.compile("(?i)host|server|url|user|login");

  private final NavigableSet<String> environments = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
  private final Map<String, Values> commonest = new TreeMap<>();
  private final List<Variable> variables = new ArrayList<>();
  private final Set<String> declared = new HashSet<>();
  private final Set<String> named = new HashSet<>();

  /**
   * A variable across the environments.
   *
   * @param account for encrypted values, which cannot be compared: the host and user beside them
   */
  private record Values(List<String> texts, boolean secret, List<String> account) {}

  /** Where as many jobs have one value as another, that of a context group wins. */
  ContextPlan(Collection<JobContexts> jobs, Collection<JobContexts> groups) {
    jobs.forEach(job -> environments.addAll(job.contexts().keySet()));
    environments.add(Environments.DEFAULT);
    Map<String, Multiset<Values>> counts = new TreeMap<>();
    for (JobContexts owner : Iterables.concat(groups, jobs)) {
      for (String name : owner.defaults().keySet()) {
        counts.computeIfAbsent(name, key -> LinkedHashMultiset.create()).add(values(owner, name));
      }
    }
    counts.forEach((name, values) ->
        commonest.put(
            name, Collections.max(values.elementSet(), Comparator.comparingInt(values::count))));
    for (JobContexts group : groups) {
      for (String name : group.defaults().keySet()) {
        if (hasPlainName(group, name)) {
          declare(name, group, name);
        }
      }
    }
  }

  /** Gives a job's variables their names in Hop, and adds them to the environments. */
  List<ContextVariable> add(JobName job, JobContexts contexts) {
    List<ContextVariable> own =
        contexts.variables(
            name -> hasPlainName(contexts, name) ? name : job.baseName() + "." + name);
    own.forEach(variable -> declare(variable.variable(), contexts, variable.name()));
    return own;
  }

  List<Variable> variables() {
    return List.copyOf(variables);
  }

  private boolean hasPlainName(JobContexts owner, String name) {
    return !RESERVED.matcher(name).matches() && values(owner, name).equals(commonest.get(name));
  }

  private void declare(String hopName, JobContexts owner, String name) {
    if (!declared.add(hopName)) {
      return;
    }
    boolean secret = owner.anywhere(name, ContextValue::secret);
    ContextValue usual = owner.defaults().get(name);
    variables.add(variable(Optional.empty(), hopName, Objects.requireNonNull(usual), secret));
    for (String environment : environments) {
      ContextValue value = owner.value(environment, name);
      // An environment exists once a variable names it.
      if (named.add(environment) || !value.equals(usual)) {
        variables.add(variable(Optional.of(environment), hopName, value, secret));
      }
    }
  }

  private static Variable variable(
      Optional<String> environment, String name, ContextValue value, boolean secret) {
    String description =
        value.encrypted() ? "Encrypted by Talend: fill it in." : Secrets.mask(value.comment());
    return new Variable(environment, name, value.hopText(), description, secret);
  }

  private Values values(JobContexts owner, String name) {
    List<String> account = new ArrayList<>();
    if (owner.anywhere(name, ContextValue::encrypted)) {
      account.add(name);
      for (String other : new TreeSet<>(owner.defaults().keySet())) {
        if (family(other).equals(family(name)) && ACCOUNT.matcher(other).find()) {
          account.addAll(texts(owner, other));
        }
      }
    }
    return new Values(texts(owner, name), owner.anywhere(name, ContextValue::secret), account);
  }

  private List<String> texts(JobContexts owner, String name) {
    return environments.stream()
        .map(environment -> owner.value(environment, name).text().orElse(""))
        .toList();
  }

  /** Studio names a connection's variables crm_Server, crm_Login, crm_Password and so on. */
  private static String family(String name) {
    return name.substring(0, name.lastIndexOf('_') + 1);
  }
}
