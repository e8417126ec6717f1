package dev.etl2hop.talend.component.match;

import dev.etl2hop.talend.component.Registry;

/** Components other than tMap that match their rows against a lookup. */
public final class MatchComponents {
  private MatchComponents() {}

  public static void register(Registry registry) {
    registry.add("tJoin", "Stream Lookup and Select Values, or a Java class", Join::convert);
    registry.add("tIntervalMatch", "Java class", LookupMatch::interval);
    registry.add("tFuzzyMatch", "Java class", LookupMatch::fuzzy);
    registry.add("tReplaceList", "Java class", LookupMatch::replaceList);
  }
}
