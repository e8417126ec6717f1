package dev.etl2hop.runtime.match;

import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;

/** The lookup of tReplaceList: regular expressions, applied in the order of Talend's hash table. */
public final class Replacements {
  private final Map<Object, Object> replacements = new HashMap<Object, Object>();
  private final Map<String, Pattern> patterns = new HashMap<String, Pattern>();

  public void add(Object search, Object replacement) {
    if (search != null && !"".equals(search)) {
      replacements.put(search, replacement);
    }
  }

  public String apply(Object value, boolean ignoreCase) {
    if (value == null) {
      return null;
    }
    String text = value.toString();
    for (Object search : replacements.keySet()) {
      String regex = (ignoreCase ? "(?i)" : "") + search;
      if (!patterns.containsKey(regex)) {
        patterns.put(regex, Pattern.compile(regex));
      }
      text =
          ((Pattern) patterns.get(regex))
              .matcher(text)
              .replaceAll(replacements.get(search).toString());
    }
    return text;
  }
}
