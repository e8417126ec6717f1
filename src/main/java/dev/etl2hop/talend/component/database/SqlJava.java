package dev.etl2hop.talend.component.database;

import dev.etl2hop.hop.java.Code;
import dev.etl2hop.talend.java.JavaExpression;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** A statement that we write, as a Java expression: known text, and Java that gives the rest. */
final class SqlJava {
  private static final int LINE = 80;

  private final List<String> terms = new ArrayList<>();
  private final StringBuilder pending = new StringBuilder();

  /** The format for each name, such as "%1$s = source.%1$s", with the separator between them. */
  static String each(List<String> names, String format, String separator) {
    return names.stream().map(format::formatted).collect(Collectors.joining(separator));
  }

  SqlJava text(String text) {
    pending.append(text);
    return this;
  }

  /** Adds a setting's value, whatever its Java. */
  SqlJava value(JavaExpression expression) {
    Optional<String> literal = expression.string();
    return literal.isPresent()
        ? text(literal.get())
        : term(expression.reference().isPresent() ? expression.java() : "(" + expression + ")");
  }

  /** Adds Java that needs no parentheses in a sum. */
  SqlJava term(String java) {
    if (!pending.isEmpty() || terms.isEmpty()) {
      terms.addAll(literals());
    }
    pending.setLength(0);
    terms.add(java);
    return this;
  }

  SqlJava add(SqlJava other) {
    other.terms.forEach(this::term);
    return text(other.pending.toString());
  }

  SqlJava join(String separator, List<SqlJava> items) {
    for (int index = 0; index < items.size(); index++) {
      text(index == 0 ? "" : separator).add(items.get(index));
    }
    return this;
  }

  /** The statement, if no part of it is Java. */
  Optional<String> known() {
    return terms.isEmpty() ? Optional.of(pending.toString()) : Optional.empty();
  }

  String java() {
    List<String> all = new ArrayList<>(terms);
    if (!pending.isEmpty() || terms.isEmpty()) {
      all.addAll(literals());
    }
    StringBuilder java = new StringBuilder(all.getFirst());
    for (String term : all.subList(1, all.size())) {
      boolean fits = java.length() - java.lastIndexOf("\n") + term.length() < LINE;
      java.append(fits ? " + " : "\n    + ").append(term);
    }
    return java.toString();
  }

  /** A long text is cut after commas and blanks. */
  private List<String> literals() {
    List<String> literals = new ArrayList<>();
    int start = 0;
    for (int end = pending.indexOf(" ", LINE - 16);
        end >= 0;
        end = pending.indexOf(" ", start + LINE - 16)) {
      literals.add(Code.literal(pending.substring(start, end + 1)));
      start = end + 1;
    }
    if (start < pending.length() || literals.isEmpty()) {
      literals.add(Code.literal(pending.substring(start)));
    }
    return literals;
  }
}
