package dev.etl2hop.runtime.json;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import net.minidev.json.JSONArray;

/**
 * A JsonPath query as Talend's library answers it. That library is in a plugin of Hop's, where a
 * class cannot reach it.
 */
public final class JsonQuery {
  private static final Pattern STEP =
      Pattern.compile(
          "(\\.\\.|\\.|)(?:\\[\\s*(\\?\\(.*?\\)|(?:'[^']*'|\"[^\"]*\"|[\\s,*:\\d-])+?)\\s*\\]|([^.\\[]+))");
  private static final Pattern QUOTED = Pattern.compile("'([^']*)'|\"([^\"]*)\"");

  private final List<Step> steps = new ArrayList<Step>();
  private final Map<String, JsonQuery> inner = new HashMap<String, JsonQuery>();
  private String function = "";
  private boolean definite = true;
  private boolean onlyNames = true;

  public JsonQuery(String text) {
    String path = text.trim().matches("(?s)[$@].*") ? text.trim().substring(1) : "." + text.trim();
    Matcher matcher = STEP.matcher(path);
    for (int start = 0; start < path.length(); start = matcher.end()) {
      if (!matcher.region(start, path.length()).lookingAt() || !function.isEmpty()) {
        throw new IllegalArgumentException("Could not parse the JsonPath " + text);
      }
      String word = matcher.group(3);
      if (word != null && word.matches("(length|size|sum|min|max|avg)\\(\\)")) {
        function = word;
      } else if (word != null && word.matches("(?s).*( |\\(\\)).*")) {
        throw new IllegalArgumentException("Could not parse the JsonPath " + text);
      } else {
        add(matcher.group(1).equals(".."), word, matcher.group(2));
      }
    }
  }

  /**
   * The one value of a definite path, or else the array of all matches.
   *
   * @throws NoSuchElementException when the definite part of the path is not there
   */
  public Object read(Object json) {
    if (json == null) {
      throw new IllegalArgumentException("json can not be null");
    }
    JSONArray found = matches(json);
    if (definite && found.isEmpty()) {
      throw new NoSuchElementException("No results for path: " + shown(steps.size()));
    }
    Object value = definite ? found.get(0) : (Object) found;
    return function.isEmpty() ? value : applyFunction(value);
  }

  /** As {@link #read}, with null for what is not there. */
  public Object find(Object json) {
    if (json != null && function.isEmpty() && onlyNames) {
      Object node = json;
      for (int index = 0; index < steps.size(); index++) {
        node =
            node instanceof Map
                ? ((Map<?, ?>) node).get(((Step) steps.get(index)).names.get(0))
                : null;
      }
      return node;
    }
    try {
      return read(json);
    } catch (NoSuchElementException absent) {
      return null;
    }
  }

  public JSONArray matches(Object json) {
    JSONArray nodes = new JSONArray();
    nodes.add(json);
    boolean single = true;
    for (int index = 0; index < steps.size(); index++) {
      Step step = (Step) steps.get(index);
      JSONArray found = new JSONArray();
      for (Object node : nodes) {
        apply(step, node, json, found, index == steps.size() - 1);
      }
      single &= step.definite;
      if (single && found.isEmpty() && index < steps.size() - 1) {
        throw new NoSuchElementException("Missing property in path " + shown(index + 1));
      }
      nodes = found;
    }
    return nodes;
  }

  private void add(boolean deep, String word, String bracket) {
    Step step = new Step();
    step.deep = deep;
    step.selector = word == null ? bracket.trim() : word.equals("*") ? word : "'" + word + "'";
    if (step.selector.startsWith("?")) {
      step.filter = new JsonPathFilter(step.selector.substring(1));
      for (String path : step.filter.paths) {
        inner.put(path, new JsonQuery(path));
      }
    } else if (word != null && !word.equals("*")) {
      step.names.add(word);
    } else {
      for (Matcher name = QUOTED.matcher(step.selector); name.find(); ) {
        step.names.add(name.group(name.group(1) == null ? 2 : 1));
      }
    }
    step.definite = !deep && (!step.names.isEmpty() || step.selector.matches("-?\\d+"));
    definite &= step.definite;
    onlyNames &= !deep && step.names.size() == 1;
    steps.add(step);
  }

  private void apply(Step step, Object node, Object root, JSONArray found, boolean last) {
    if (step.filter != null) {
      for (Object each :
          node instanceof Map ? (Iterable<?>) Collections.singleton(node) : members(node)) {
        if (!(step.deep && node instanceof List && each instanceof Map)
            && passes(step.filter, each, root)) {
          found.add(each);
        }
      }
    } else if (step.selector.equals("*")) {
      for (Object each : members(node)) {
        found.add(each);
      }
    } else if (node instanceof Map && !step.names.isEmpty()) {
      properties(step.names, (Map<?, ?>) node, found, last);
    } else if (node instanceof List && step.names.isEmpty()) {
      items(step.selector, (List<?>) node, found);
    }
    if (step.deep) {
      for (Object each : members(node)) {
        apply(step, each, root, found, last);
      }
    }
  }

  /** Several names at the end of a path give one object. */
  private static void properties(
      List<String> names, Map<?, ?> object, JSONArray found, boolean last) {
    Map<String, Object> present = new LinkedHashMap<String, Object>();
    for (String name : names) {
      if (object.containsKey(name)) {
        present.put(name, object.get(name));
      }
    }
    if (last && names.size() > 1) {
      found.add(present);
    } else {
      found.addAll(present.values());
    }
  }

  private static void items(String selector, List<?> array, JSONArray found) {
    String[] range = selector.split(":", -1);
    if (range.length > 1) {
      int end = Math.min(array.size(), index(range[1], array, array.size()));
      for (int at = Math.max(0, index(range[0], array, 0)); at < end; at++) {
        found.add(array.get(at));
      }
      return;
    }
    for (String each : selector.split(",", -1)) {
      int at = index(each, array, -1);
      if (at >= 0 && at < array.size()) {
        found.add(array.get(at));
      }
    }
  }

  private static int index(String text, List<?> array, int fallback) {
    if (text.isBlank()) {
      return fallback;
    }
    int index = Integer.parseInt(text.trim());
    return index < 0 ? array.size() + index : index;
  }

  private static Iterable<?> members(Object node) {
    if (node instanceof Map) {
      return ((Map<?, ?>) node).values();
    }
    return node instanceof List ? (Iterable<?>) node : (Iterable<?>) new ArrayList<Object>();
  }

  private boolean passes(JsonPathFilter filter, Object node, Object root) {
    Map<String, Object> values = new HashMap<String, Object>();
    for (String path : filter.paths) {
      Object start = path.startsWith("$") ? root : node;
      try {
        if (start != null) {
          values.put(path, ((JsonQuery) inner.get(path)).read(start));
        }
      } catch (NoSuchElementException absent) {
        values.remove(path);
      }
    }
    return filter.test(values);
  }

  private Object applyFunction(Object value) {
    int count = 0;
    java.util.DoubleSummaryStatistics numbers = new java.util.DoubleSummaryStatistics();
    for (Object each : members(value)) {
      count++;
      if (each instanceof Number) {
        numbers.accept(((Number) each).doubleValue());
      }
    }
    switch (function) {
      case "sum()":
        return Double.valueOf(numbers.getSum());
      case "min()":
        return Double.valueOf(numbers.getMin());
      case "max()":
        return Double.valueOf(numbers.getMax());
      case "avg()":
        return Double.valueOf(numbers.getAverage());
      default:
        return value instanceof Map || value instanceof List ? Integer.valueOf(count) : null;
    }
  }

  private String shown(int count) {
    StringBuilder text = new StringBuilder("$");
    for (int index = 0; index < count; index++) {
      text.append('[').append(((Step) steps.get(index)).selector).append(']');
    }
    return text.toString();
  }

  static final class Step {
    final List<String> names = new ArrayList<String>();
    String selector;
    JsonPathFilter filter;
    boolean deep;
    boolean definite;
  }
}
