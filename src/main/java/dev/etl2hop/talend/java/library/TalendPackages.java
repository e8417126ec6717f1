package dev.etl2hop.talend.java.library;

import dev.etl2hop.hop.java.Tokens;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** The packages of Talend's routines and a project's own, which do not exist in Hop. */
public record TalendPackages(List<String> names) {
  public static TalendPackages including(Collection<String> own) {
    return new TalendPackages(
        Stream.concat(
                Stream.of("routines", "routines.system", "org.talend.transform.runtime.api"),
                own.stream())
            .filter(name -> !name.isEmpty())
            .distinct()
            .sorted(Comparator.comparingInt(String::length).reversed())
            .toList());
  }

  /** Whether an import of this class or package is one of them. */
  public boolean holds(String qualifiedName) {
    return names.stream().anyMatch(name -> (qualifiedName + ".").startsWith(name + "."));
  }

  /**
   * Turns {@code routines.Text.clean(x)} into {@code Text.clean(x)}, outside comments and literals.
   */
  public String strip(String code) {
    if (names.stream().noneMatch(name -> code.contains(name + "."))) {
      return code;
    }
    List<Tokens.Span> packages = new ArrayList<>();
    Tokens.names(
        code,
        (name, start, qualified) ->
            names.stream()
                .filter(each -> !qualified && code.startsWith(each + ".", start))
                .findFirst()
                .ifPresent(
                    each -> packages.add(new Tokens.Span(start, start + each.length() + 1))));
    return Tokens.without(code, packages);
  }
}
