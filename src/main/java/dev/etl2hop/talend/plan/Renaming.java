package dev.etl2hop.talend.plan;

import static java.util.stream.Collectors.joining;

import dev.etl2hop.talend.model.Link;
import dev.etl2hop.talend.model.Node;
import dev.etl2hop.talend.model.Settings;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Gives the components and links of a joblet the names that they have in one of its uses. */
final class Renaming {
  private final String prefix;
  private final Pattern names;
  private final Rewording rewording = new Rewording(this::text, this::name);

  /** Talend substitutes the names in the settings' text, keys of globalMap included. */
  Renaming(String prefix, JobGraph joblet) {
    this.prefix = prefix;
    String components =
        joblet.nodes().stream().map(node -> Pattern.quote(node.name())).collect(joining("|"));
    String rows =
        joblet.links().stream()
            .filter(link -> link.kind().carriesRows())
            .map(link -> "|" + Pattern.quote(link.name()) + "(?=\\s*\\.)")
            .collect(joining());
    names = Pattern.compile("(?<![\\w./])((" + components + ")(?![A-Za-z0-9])" + rows + ")");
  }

  String name(String inner) {
    return prefix + inner;
  }

  Node node(Node inner, Node use, String origin) {
    Settings renamed = rewording.settings(inner.settings());
    Map<String, String> values = new LinkedHashMap<>(renamed.values());
    values.put(Synthetic.ORIGIN, origin);
    return new Node(
        name(inner.name()),
        inner.type(),
        use.label() + " " + inner.label(),
        inner.position().shifted(use.position().x(), use.position().y() + 64),
        true,
        new Settings(values, renamed.tables(), renamed.encrypted()),
        inner.schemas(),
        inner.mapper().map(rewording::mapper));
  }

  Link link(Link inner) {
    return new Link(
        inner.kind().carriesRows() ? name(inner.name()) : inner.name(),
        inner.kind(),
        inner.connector(),
        name(inner.source()),
        name(inner.target()),
        inner.schema(),
        inner.outputOrder(),
        inner.mergeOrder(),
        true,
        rewording.settings(inner.settings()));
  }

  private String text(String java) {
    return names.matcher(java).replaceAll(found -> Matcher.quoteReplacement(name(found.group())));
  }
}
