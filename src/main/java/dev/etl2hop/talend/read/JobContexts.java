package dev.etl2hop.talend.read;

import dev.etl2hop.hop.project.Environments;
import dev.etl2hop.talend.model.ContextVariable;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * The contexts of a job, joblet or context group.
 *
 * @param contexts by name, each with its variables by name
 */
record JobContexts(String defaultName, Map<String, Map<String, ContextValue>> contexts) {
  /** The first context stands in for a default one that is not there. */
  static JobContexts of(String stated, Map<String, Map<String, ContextValue>> contexts) {
    String first = contexts.keySet().stream().findFirst().orElse(Environments.DEFAULT);
    return new JobContexts(contexts.containsKey(stated) ? stated : first, contexts);
  }

  /** The generated job has the variables of its default context. */
  Map<String, ContextValue> defaults() {
    return contexts.getOrDefault(defaultName, Map.of());
  }

  /** The default context stands in for one that this job lacks. */
  ContextValue value(String environment, String variable) {
    return contexts.entrySet().stream()
        .filter(context -> Environments.name(context.getKey()).equalsIgnoreCase(environment))
        .flatMap(context -> Stream.ofNullable(context.getValue().get(variable)))
        .findFirst()
        .orElseGet(() -> Objects.requireNonNull(defaults().get(variable)));
  }

  /** Adds the variables that only the other has, as Studio does with a joblet's. */
  JobContexts adding(JobContexts other) {
    Map<String, Map<String, ContextValue>> merged = new LinkedHashMap<>(contexts);
    merged.putIfAbsent(defaultName, Map.of());
    merged.replaceAll(
        (name, own) -> {
          Map<String, ContextValue> values = new LinkedHashMap<>(own);
          for (String variable : other.defaults().keySet()) {
            values.putIfAbsent(variable, other.value(Environments.name(name), variable));
          }
          return values;
        });
    return new JobContexts(defaultName, merged);
  }

  /** A job runs with its own copy of a group's variable; the group gives what the copy lacks. */
  JobContexts completedFrom(Map<String, JobContexts> groupsById) {
    Map<String, Map<String, ContextValue>> completed = new LinkedHashMap<>();
    contexts.forEach(
        (name, own) -> {
          Map<String, ContextValue> values = new LinkedHashMap<>(own);
          values.replaceAll(
              (variable, value) ->
                  Optional.ofNullable(groupsById.get(value.group()))
                      .filter(group -> value.text().isEmpty())
                      .filter(group -> group.defaults().containsKey(variable))
                      .map(group -> group.value(Environments.name(name), variable))
                      .orElse(value));
          completed.put(name, values);
        });
    return new JobContexts(defaultName, completed);
  }

  List<ContextVariable> variables(UnaryOperator<String> hopName) {
    return defaults().entrySet().stream()
        .map(
            entry ->
                new ContextVariable(
                    entry.getKey(),
                    entry.getValue().type(),
                    hopName.apply(entry.getKey()),
                    anywhere(entry.getKey(), ContextValue::secret),
                    anywhere(entry.getKey(), ContextValue::encrypted),
                    anywhere(entry.getKey(), ContextValue::isWindowsPath)))
        .toList();
  }

  boolean anywhere(String variable, Predicate<ContextValue> test) {
    return contexts.values().stream()
        .flatMap(context -> Stream.ofNullable(context.get(variable)))
        .anyMatch(test);
  }
}
