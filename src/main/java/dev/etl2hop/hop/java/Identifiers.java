package dev.etl2hop.hop.java;

import com.google.common.cache.CacheBuilder;
import com.google.common.cache.CacheLoader;
import com.google.common.cache.LoadingCache;
import com.google.common.collect.Sets;
import java.util.Collections;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The names that occur in some Java, outside its comments and literals.
 *
 * @param unqualified those that follow no dot, and so may name a class or a variable
 */
public record Identifiers(Set<String> all, Set<String> unqualified) {
  /** A class's source is asked about at each step of making it. */
  private static final LoadingCache<String, Identifiers> RECENT =
      CacheBuilder.newBuilder()
          .maximumWeight(2_000_000)
          .weigher((String source, Identifiers _) -> source.length() + 100)
          .build(CacheLoader.from(source -> scan(source).frozen()));

  /** The names in several texts, each scanned by itself. */
  public static Identifiers inAll(Stream<String> sources) {
    Identifiers found = new Identifiers(new HashSet<>(), new HashSet<>());
    sources
        .map(Identifiers::in)
        .forEach(each -> {
          found.all.addAll(each.all);
          found.unqualified.addAll(each.unqualified);
        });
    return found;
  }

  public Identifiers and(Identifiers other) {
    return new Identifiers(Sets.union(all, other.all), Sets.union(unqualified, other.unqualified));
  }

  public Identifiers within(Identifiers other) {
    return new Identifiers(
        Sets.intersection(all, other.all), Sets.intersection(unqualified, other.unqualified));
  }

  /** Source that cannot be scanned gives the names before the fault; compiling it names that. */
  public static Identifiers in(String source) {
    return RECENT.getUnchecked(source);
  }

  private Identifiers frozen() {
    return new Identifiers(
        Collections.unmodifiableSet(all), Collections.unmodifiableSet(unqualified));
  }

  private static Identifiers scan(String source) {
    Identifiers found = new Identifiers(new HashSet<>(), new HashSet<>());
    Tokens.names(
        source,
        (name, start, followsADot) -> {
          found.all.add(name);
          if (!followsADot) {
            found.unqualified.add(name);
          }
        });
    return found;
  }
}
