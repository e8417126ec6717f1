package dev.etl2hop.talend.read;

import dev.etl2hop.hop.project.Environments;
import dev.etl2hop.talend.model.ContextVariable;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * The contexts of a job, joblet or context group.
 *
 * @param defaultEnvironment the environment of the default context
 * @param contexts by environment in any letter case, each with its variables by name
 */
record JobContexts(
    String defaultName,
    String defaultEnvironment,
    NavigableMap<String, Map<String, ContextValue>> contexts) {
  /** The first context stands in for a default one that is not there. */
  static JobContexts of(String stated, Map<String, Map<String, ContextValue>> byName) {
    String first = byName.keySet().stream().findFirst().orElse(Environments.DEFAULT);
    String defaultName = byName.containsKey(stated) ? stated : first;
    NavigableMap<String, Map<String, ContextValue>> contexts =
        new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    contexts.put(Environments.name(defaultName), byName.getOrDefault(defaultName, Map.of()));
    byName.forEach((name, values) -> contexts.putIfAbsent(Environments.name(name), values));
    return new JobContexts(defaultName, Environments.name(defaultName), contexts);
  }

  /** The generated job has the variables of its default context. */
  Map<String, ContextValue> defaults() {
    return contexts.getOrDefault(defaultEnvironment, Map.of());
  }

  /** The default context stands in for one that this job lacks. */
  ContextValue value(String environment, String variable) {
    ContextValue own = contexts.getOrDefault(environment, Map.of()).get(variable);
    return own != null ? own : Objects.requireNonNull(defaults().get(variable));
  }

  /** Adds the variables that only the other has, as Studio does with a joblet's. */
  JobContexts adding(JobContexts other) {
    return changed((environment, values) ->
        other.defaults().keySet().stream()
            .filter(variable -> !defaults().containsKey(variable))
            .forEach(variable -> values.put(variable, other.value(environment, variable))));
  }

  /** A job runs with its own copy of a group's variable; the group gives what the copy lacks. */
  JobContexts completedFrom(Map<String, JobContexts> groupsById) {
    return changed((environment, values) ->
        values.replaceAll((variable, value) ->
            Optional.ofNullable(groupsById.get(value.group()))
                .filter(group -> value.text().isEmpty())
                .filter(group -> group.defaults().containsKey(variable))
                .map(group -> group.value(environment, variable))
                .orElse(value)));
  }

  private JobContexts changed(BiConsumer<String, Map<String, ContextValue>> change) {
    NavigableMap<String, Map<String, ContextValue>> copy = new TreeMap<>(contexts);
    copy.replaceAll((environment, values) -> new LinkedHashMap<>(values));
    copy.forEach(change);
    return new JobContexts(defaultName, defaultEnvironment, copy);
  }

  List<ContextVariable> variables(UnaryOperator<String> hopName) {
    return defaults().entrySet().stream()
        .map(entry ->
            new ContextVariable(
                entry.getKey(),
                entry.getValue().type(),
                hopName.apply(entry.getKey()),
                anywhere(entry.getKey(), ContextValue::secret),
                anywhere(entry.getKey(), ContextValue::encrypted),
                anywhere(entry.getKey(), ContextValue::isWindowsPath),
                Collections.max(valuesOf(entry.getKey()).map(ContextValue::dateNames).toList())))
        .toList();
  }

  boolean anywhere(String variable, Predicate<ContextValue> test) {
    return valuesOf(variable).anyMatch(test);
  }

  private Stream<ContextValue> valuesOf(String variable) {
    return contexts.values().stream().flatMap(context -> Stream.ofNullable(context.get(variable)));
  }

  /** Whether any variable has another value in one context than in another. */
  boolean vary() {
    return contexts.values().stream()
            .map(values -> values.values().stream().map(ContextValue::text).toList())
            .distinct()
            .count()
        > 1;
  }
}
