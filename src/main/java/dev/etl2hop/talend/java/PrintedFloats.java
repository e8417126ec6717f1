package dev.etl2hop.talend.java;

import dev.etl2hop.hop.java.Identifiers;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Tells without working out types whether a user's Java may turn a float or a date into text. Most
 * classes are spared the lowering by it.
 */
public final class PrintedFloats {
  private static final Pattern PRINTER =
      Pattern.compile("[tT]oString|valueOf|append|insert|print|format");

  /** The types that can be a float or hold one. */
  private static final String HOLDER =
      "[dD]ouble|[fF]loat|Object|Number|Comparable|Serializable|List|(?<!global)Map\\b|Set\\b"
          + "|Collection|Iterable|Queue|Deque|Vector|Stack\\b|Hashtable|Properties|Optional";

  private static final Pattern FLOAT =
      Pattern.compile(
          HOLDER
              + "|Math|Implied|globalMap(?!\\s*\\.\\s*(?:get|put|remove|contains))"
              + "|(?<![\\w.\"])\\d+(?:\\.\\d|[dDfFeE]\\b|[eE][-\\d])");
  private static final Pattern DATE =
      Pattern.compile(
          "\\bDate\\b|(?:getCurrent|parse|add|getRandom)Date|get(?:First|Last)Day|TO_DATE|getTime\\b");

  /** A call that makes a date's text itself, from arguments that join and print nothing. */
  private static final Pattern FORMATTED_DATE =
      Pattern.compile("formatDate\\w*\\((?:[^()+]|\\(\\))*+\\)");

  private static final Pattern LITERAL = Pattern.compile("\"(?:[^\"\\\\\\n]|\\\\.)*+\"");
  private static final Pattern DECLARED =
      Pattern.compile("\\b([A-Zdf]\\w++)(?:<[^;=()]*>)?(?:\\[])* (?!globalMap|context)(\\w+)[;= ]");

  /** An entry of a map that is used without a cast, and that no component has put there. */
  private static final Pattern ENTRY =
      Pattern.compile("(?<![\\w)])(?<!\\) )\\w+\\.get\\((?!\"\\w+_\\d+_[A-Z_]+\")");

  private PrintedFloats() {}

  public static boolean mayMakeText(String java) {
    return java.contains("+") || PRINTER.matcher(java).find();
  }

  /**
   * Looks at the user's part of a class.
   *
   * @param body the whole class, which declares the columns and variables
   * @param routines those that it calls, which may return anything
   */
  static boolean mayBeIn(List<String> written, String body, List<String> routines) {
    if (written.isEmpty()) {
      return false;
    }
    Set<String> floats = new HashSet<>(routines);
    Set<String> dates = new HashSet<>();
    Set<String> texts = new HashSet<>(routines);
    texts.add("String");
    for (Matcher declared = DECLARED.matcher(body); declared.find(); ) {
      if (declared.group(1).equals("String")) {
        texts.add(declared.group(2));
      } else if (declared.group(1).equals("Date")) {
        dates.add(declared.group(2));
      } else if (FLOAT.matcher(declared.group(1)).find()) {
        floats.add(declared.group(2));
      }
    }
    return written.stream()
        .anyMatch(java -> {
          Set<String> names = Identifiers.in(java).all();
          return (!Collections.disjoint(names, floats)
                  || FLOAT.matcher(LITERAL.matcher(java).replaceAll("")).find()
                  || ENTRY.matcher(java).find()
                  || mayPrintDate(java, dates))
              && (java.contains("\"")
                  || PRINTER.matcher(java).find()
                  || !Collections.disjoint(names, texts));
        });
  }

  private static boolean mayPrintDate(String java, Set<String> dates) {
    String rest = FORMATTED_DATE.matcher(LITERAL.matcher(java).replaceAll("")).replaceAll("");
    return mayMakeText(rest)
        && (DATE.matcher(rest).find() || !Collections.disjoint(Identifiers.in(rest).all(), dates));
  }
}
