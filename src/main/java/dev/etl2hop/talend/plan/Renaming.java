package dev.etl2hop.talend.plan;

import static java.util.stream.Collectors.joining;

import dev.etl2hop.talend.model.Link;
import dev.etl2hop.talend.model.Mapper;
import dev.etl2hop.talend.model.Node;
import dev.etl2hop.talend.model.Settings;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Gives the components and links of a joblet the names that they have in one of its uses. */
final class Renaming {
  private final String prefix;
  private final Pattern names;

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
    Settings renamed = settings(inner.settings());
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
        inner.mapper().map(this::mapper));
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
        settings(inner.settings()));
  }

  private String text(String java) {
    return names.matcher(java).replaceAll(found -> Matcher.quoteReplacement(name(found.group())));
  }

  private Settings settings(Settings inner) {
    Map<String, String> values = new LinkedHashMap<>();
    inner.values().forEach((key, value) -> values.put(key, text(value)));
    Map<String, List<Settings>> tables = new LinkedHashMap<>();
    inner
        .tables()
        .forEach((key, rows) -> tables.put(key, rows.stream().map(this::settings).toList()));
    return new Settings(values, tables, inner.encrypted());
  }

  private Mapper mapper(Mapper inner) {
    return new Mapper(
        inner.inputs().stream()
            .map(
                in ->
                    new Mapper.Input(
                        name(in.name()),
                        entries(in.entries()),
                        text(in.filter()),
                        in.innerJoin(),
                        in.match(),
                        in.load(),
                        entries(in.reloadValues())))
            .toList(),
        entries(inner.variables()),
        inner.outputs().stream()
            .map(
                out ->
                    new Mapper.Output(
                        name(out.name()),
                        entries(out.entries()),
                        text(out.filter()),
                        out.reject(),
                        out.innerJoinReject(),
                        out.errorReject(),
                        out.joinTableOf().isEmpty() ? "" : name(out.joinTableOf())))
            .toList());
  }

  private List<Mapper.Entry> entries(List<Mapper.Entry> inner) {
    return inner.stream()
        .map(
            each ->
                new Mapper.Entry(
                    each.name(), text(each.expression()), each.type(), each.nullable()))
        .toList();
  }
}
