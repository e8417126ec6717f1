package dev.etl2hop.talend.component.database;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Tells, where that is certain, under which names a query gives plain columns of its tables. */
final class SelectList {
  private static final String QUOTED = "\"[^\"]++\"|`[^`]++`|\\[[^\\]]++]";
  private static final Pattern TOKEN =
      Pattern.compile(
          "(?s)--[^\\n]*+|/\\*.*?\\*/|" + QUOTED + "|'[^']*+'|\\$\\{[^}]*+}|[\\p{L}\\w]++|\\S");
  private static final Pattern NAME = Pattern.compile(QUOTED + "|[\\p{L}_][\\p{L}\\w]*+");
  private static final Pattern KEYWORD =
      Pattern.compile(
          "(?i)null|true|false|not|binary|interval|isnull|notnull|all|user|sysdate|current_\\w+|localtime\\w*");

  /** One item for each column, up to the first that is not a plain one. */
  private final List<String> names = new ArrayList<>();

  private final List<String> tokens;
  private int next;

  private SelectList(String sql) {
    tokens =
        TOKEN
            .matcher(sql)
            .results()
            .map(MatchResult::group)
            .filter(token -> !token.startsWith("--") && !token.startsWith("/*"))
            .toList();
  }

  /** Empty unless each item is a column, with or without an alias, and no two share a name. */
  static Optional<List<String>> namesIn(String sql) {
    SelectList list = new SelectList(sql);
    boolean distinct =
        list.read()
            && list.names.stream().map(name -> name.toLowerCase(Locale.ROOT)).distinct().count()
                == list.names.size();
    return distinct ? Optional.of(List.copyOf(list.names)) : Optional.empty();
  }

  private boolean read() {
    if (!skip("select")) {
      return false;
    }
    skip("distinct");
    if (peek(0).equalsIgnoreCase("top") && peek(1).matches("\\d+")) {
      next += 2;
    }
    do {
      if (!item()) {
        return false;
      }
    } while (skip(","));
    // The other branch of a union may widen a column's type.
    return skip("from") && tokens.stream().noneMatch("union"::equalsIgnoreCase);
  }

  private boolean item() {
    while (peek(1).equals(".") && (isName(peek(0)) || peek(0).startsWith("${"))) {
      next += 2;
    }
    if (!isName(peek(0))) {
      return false;
    }
    next++;
    if (skip("as") || isName(peek(0))) {
      if (!isName(peek(0))) {
        return false;
      }
      next++;
    }
    String name = peek(-1);
    names.add(name.matches(QUOTED) ? name.substring(1, name.length() - 1) : name);
    return !name.contains("${");
  }

  private static boolean isName(String token) {
    return NAME.matcher(token).matches()
        && !token.matches("(?i)from|as|into")
        && !KEYWORD.matcher(token).matches();
  }

  private boolean skip(String word) {
    boolean found = peek(0).equalsIgnoreCase(word);
    next += found ? 1 : 0;
    return found;
  }

  private String peek(int ahead) {
    return next + ahead < tokens.size() ? tokens.get(next + ahead) : "";
  }
}
