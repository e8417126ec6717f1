package dev.etl2hop.talend.plan;

import static java.util.stream.Collectors.joining;

import com.google.common.base.CharMatcher;
import dev.etl2hop.talend.java.JavaText;
import dev.etl2hop.talend.model.Link;
import dev.etl2hop.talend.model.Node;
import dev.etl2hop.talend.model.Schema;
import dev.etl2hop.talend.model.Settings;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Gives the components and links of a joblet the names that they have in one of its uses. As in
 * Talend, a literal stays as it is unless it is a key of globalMap.
 */
final class Renaming {
  /** Code or a key of globalMap in the first group, and else text. */
  private static final Pattern PART =
      Pattern.compile(
          "(globalMap\\s*+\\.\\s*+\\w++\\s*+\\(\\s*+%s|[^\"'/](?:(?!globalMap)[^\"'/])*+|/(?![/*]))|%s"
              .formatted(JavaText.LITERAL, JavaText.ANY));

  /** The settings that hold nothing but a link's name, each after the name of its table. */
  private static final Pattern LINK_SETTING =
      Pattern.compile(
          "/(\\w+:CONNECTION|CONNECTIONS)|.+/(SCHEMA|PARENT_ROW)|(in|out)putTrees/name");

  private final String prefix;
  private final List<String> rows;
  private final Pattern names;
  private final Rewording rewording = new Rewording(this::text, this::name);

  Renaming(String prefix, JobGraph joblet) {
    this.prefix = prefix;
    rows =
        joblet.links().stream().filter(link -> link.kind().carriesRows()).map(Link::name).toList();
    names =
        Pattern.compile(
            "(?<![\\w.])(?:%s(?![A-Za-z0-9])|%s(?:Struct)?(?![\\w(]))"
                .formatted(anyOf(joblet.nodes().stream().map(Node::name)), anyOf(rows.stream())));
  }

  String name(String inner) {
    return prefix + inner;
  }

  Node node(Node inner, Node use, String origin) {
    Settings renamed = withLinkNames("", rewording.settings(inner.settings()));
    Map<String, String> values = new LinkedHashMap<>(renamed.values());
    values.put(Synthetic.ORIGIN, origin);
    return new Node(
        name(inner.name()),
        inner.type(),
        use.label() + " " + inner.label(),
        inner.position().shifted(use.position().x(), use.position().y() + 64),
        true,
        new Settings(values, renamed.tables(), renamed.encrypted()),
        inner.schemas().stream().map(this::schema).toList(),
        inner.mapper().map(rewording::mapper));
  }

  Link link(Link inner) {
    return new Link(
        inner.kind().carriesRows() ? name(inner.name()) : inner.name(),
        inner.kind(),
        inner.connector(),
        name(inner.source()),
        name(inner.target()),
        schema(inner.schema()),
        inner.outputOrder(),
        inner.mergeOrder(),
        true,
        rewording.settings(inner.settings()));
  }

  private Schema schema(Schema inner) {
    return new Schema(linkName(inner.name()), inner.connector(), inner.columns());
  }

  private Settings withLinkNames(String table, Settings written) {
    Map<String, String> values = new LinkedHashMap<>(written.values());
    values.replaceAll((key, value) ->
        LINK_SETTING.matcher(table + "/" + key).matches() ? linkName(value) : value);
    Map<String, List<Settings>> tables = new LinkedHashMap<>(written.tables());
    tables.replaceAll((key, all) -> all.stream().map(row -> withLinkNames(key, row)).toList());
    return new Settings(values, tables, written.encrypted());
  }

  private String linkName(String value) {
    String bare = CharMatcher.is('"').trimFrom(value);
    return rows.contains(bare) ? name(bare) : value;
  }

  /** A setting of one word may be a column that has a link's name. */
  private String text(String java) {
    return rows.contains(java)
        ? java
        : PART.matcher(java).replaceAll(part -> Matcher.quoteReplacement(renamed(part, java)));
  }

  private String renamed(MatchResult part, String java) {
    if (part.group(1) == null) {
      return part.group();
    }
    return names
        .matcher(part.group())
        .replaceAll(found -> {
          int start = part.start() + found.start();
          int end = part.start() + found.end();
          // Only the column tells a link after a division from a step of an XPath.
          boolean isStep =
              (java.startsWith("/", start - 1) || java.startsWith("@", start - 1))
                  && !java.startsWith(".", end);
          return Matcher.quoteReplacement(isStep ? found.group() : name(found.group()));
        });
  }

  private static String anyOf(Stream<String> words) {
    return words.map(word -> "|" + Pattern.quote(word)).collect(joining("", "(?:(?!)", ")"));
  }
}
