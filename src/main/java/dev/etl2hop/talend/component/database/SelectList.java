package dev.etl2hop.talend.component.database;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** What can be told about a query without asking the database. */
final class SelectList {
  private static final String QUOTED = "\"[^\"]++\"|`[^`]++`|\\[[^\\]]++]";
  private static final String TEXT = "'[^']*+'";
  private static final Pattern TOKEN =
      Pattern.compile(
          "(?s)--[^\\n]*+|/\\*.*?\\*/|"
              + QUOTED
              + "|"
              + TEXT
              + "|\\$\\{[^}]*+}|[\\p{L}\\w]++|:=|\\S");
  private static final Pattern IN_QUOTES = Pattern.compile(QUOTED + "|" + TEXT);
  private static final Pattern NAME = Pattern.compile(QUOTED + "|[\\p{L}_][\\p{L}\\w]*+");
  private static final Pattern KEYWORD =
      Pattern.compile(
          "(?i)null|true|false|not|binary|interval|isnull|notnull|all|user|sysdate|current_\\w+"
              + "|localtime\\w*|as|end");
  private static final Pattern LIST_END =
      Pattern.compile("(?i)from|union|intersect|except|minus|;");
  private static final Pattern WRITES =
      Pattern.compile("(?i)insert|update|delete|merge|into|nextval|setval|next|:=");
  private static final Pattern BUILT_IN =
      Pattern.compile(
          "(?i)select|from|join|on|using|where|and|or|not|in|exists|as|by|over|having|case|when|then"
              + "|else|distinct|union|all|between|like|count|sum|min|max|avg|group_concat|if|ifnull"
              + "|nullif|isnull|coalesce|cast|convert|char|decimal|concat|concat_ws|replace|left|right"
              + "|substr|substring|substring_index|[lr]?trim|[lr]pad|upper|lower|length|round|floor"
              + "|ceil|abs|now|curdate|date|time|year|quarter|month|week|day|hour|date_format|date_add"
              + "|date_sub|datediff|timestampdiff|str_to_date|row_number|rank|dense_rank");

  private final List<String> tokens;

  SelectList(String sql) {
    tokens =
        TOKEN
            .matcher(sql)
            .results()
            .map(MatchResult::group)
            .filter(token -> !token.startsWith("--") && !token.startsWith("/*"))
            .toList();
  }

  /** The statement's words and signs, without its comments, texts and quoted names. */
  String bare() {
    return String.join(
        " ",
        tokens.stream().map(token -> IN_QUOTES.matcher(token).matches() ? "?" : token).toList());
  }

  /** Whether it is one query, with no sign that it changes anything. */
  boolean onlyReads() {
    int end = tokens.indexOf(";");
    return !tokens.isEmpty()
        && tokens.getFirst().matches("(?i)select|with")
        && (end < 0 || end == tokens.size() - 1)
        && tokens.stream().noneMatch(WRITES.asMatchPredicate());
  }

  /** Whether it calls no function but the common ones that MySQL comes with. */
  boolean callsOnlyBuiltIns() {
    for (int index = 1; index < tokens.size(); index++) {
      String before = tokens.get(index - 1);
      if (tokens.get(index).equals("(")
          && NAME.matcher(before).matches()
          && !BUILT_IN.matcher(before).matches()) {
        return false;
      }
    }
    return true;
  }

  /** The names of the first so many columns. Empty unless each has a name of its own. */
  Optional<List<String>> names(int count) {
    List<String> names = new ArrayList<>();
    for (List<String> item : items().stream().limit(count).toList()) {
      nameOf(item).ifPresent(names::add);
    }
    return names.stream().map(name -> name.toLowerCase(Locale.ROOT)).distinct().count() == count
        ? Optional.of(List.copyOf(names))
        : Optional.empty();
  }

  /** The number of items in the select list. */
  int width() {
    return items().size();
  }

  private List<List<String>> items() {
    List<List<String>> items = new ArrayList<>();
    int depth = 0;
    for (String token : tokens) {
      if (items.isEmpty()) {
        if (depth == 0 && token.equalsIgnoreCase("select")) {
          items.add(new ArrayList<>());
        }
      } else if (depth == 0 && LIST_END.matcher(token).matches()) {
        break;
      } else if (depth == 0 && token.equals(",")) {
        items.add(new ArrayList<>());
      } else {
        items.getLast().add(token);
      }
      depth += token.equals("(") ? 1 : token.equals(")") ? -1 : 0;
    }
    if (!items.isEmpty()) {
      dropQuantifiers(items.get(0));
    }
    return items;
  }

  private static void dropQuantifiers(List<String> first) {
    if (!first.isEmpty() && first.get(0).equalsIgnoreCase("distinct")) {
      first.remove(0);
    }
    if (first.size() > 2 && first.get(0).equalsIgnoreCase("top") && first.get(1).matches("\\d+")) {
      first.subList(0, 2).clear();
    }
  }

  private static Optional<String> nameOf(List<String> item) {
    int last = item.size() - 1;
    if (last < 0) {
      return Optional.empty();
    }
    String name = item.get(last);
    String before = last == 0 ? "" : item.get(last - 1);
    boolean named =
        before.equalsIgnoreCase("as")
            ? NAME.matcher(name).matches() || name.matches("'[^']++'")
            : isColumn(item)
                || (isName(name)
                    && item.stream().noneMatch("interval"::equalsIgnoreCase)
                    && (before.matches("(?i)\\)|end") || isColumn(item.subList(0, last))));
    return Optional.of(name)
        .filter(each -> named && !each.contains("${"))
        .map(each ->
            IN_QUOTES.matcher(each).matches() ? each.substring(1, each.length() - 1) : each);
  }

  private static boolean isColumn(List<String> item) {
    for (int index = 0; index < item.size() - 1; index++) {
      String token = item.get(index);
      if (index % 2 == 1 ? !token.equals(".") : !isName(token) && !token.startsWith("${")) {
        return false;
      }
    }
    return item.size() % 2 == 1
        && (item.size() > 1 ? NAME.matcher(item.getLast()).matches() : isName(item.getFirst()));
  }

  private static boolean isName(String token) {
    return NAME.matcher(token).matches() && !KEYWORD.matcher(token).matches();
  }
}
