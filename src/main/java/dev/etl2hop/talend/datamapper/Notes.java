package dev.etl2hop.talend.datamapper;

import dev.etl2hop.report.Finding;
import dev.etl2hop.report.FindingKind;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The findings about one map. Each rule is named once, at the first place that needs it. */
final class Notes {
  static final FindingKind UNCHECKED =
      FindingKind.partial(
          "hmap-rule",
          "This rule could not be checked against Data Mapper: %s.",
          "Compare the output with Talend's.");

  private final Map<Rule, String> rules = new EnumMap<>(Rule.class);
  private final List<Finding> others = new ArrayList<>();

  void relyOn(Rule rule, String place) {
    rules.putIfAbsent(rule, place);
  }

  void add(Finding finding) {
    others.add(finding);
  }

  List<Finding> findings() {
    return Stream.concat(
            others.stream(),
            rules.entrySet().stream()
                .map(rule -> UNCHECKED.with(rule.getKey().sentence()).at(rule.getValue())))
        .toList();
  }
}
