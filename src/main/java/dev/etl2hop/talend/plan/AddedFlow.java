package dev.etl2hop.talend.plan;

import dev.etl2hop.hop.model.Position;
import dev.etl2hop.talend.model.Column;
import dev.etl2hop.talend.model.Link;
import dev.etl2hop.talend.model.Node;
import dev.etl2hop.talend.model.Schema;
import dev.etl2hop.talend.model.Settings;
import dev.etl2hop.talend.model.TalendType;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A row of components that a job's settings stand for, each sending its rows to the next. */
final class AddedFlow {
  final List<Node> nodes = new ArrayList<>();
  final List<Link> links = new ArrayList<>();

  private final String prefix;
  private final List<Column> columns;

  /** A column is a name and a length, with a type between them unless it is text. */
  AddedFlow(String prefix, String columns) {
    this.prefix = prefix;
    this.columns = Stream.of(columns.split(", ")).map(AddedFlow::column).toList();
  }

  private static Column column(String declaration) {
    List<String> words = List.of(declaration.split(" "));
    String name = words.get(0);
    TalendType type = words.size() == 2 ? TalendType.STRING : TalendType.valueOf(words.get(1));
    int length = Integer.parseInt(words.getLast());
    String pattern = type == TalendType.DATE ? "\"yyyy-MM-dd HH:mm:ss\"" : "";
    return new Column(name, type, true, false, length, -1, pattern, "", name, "");
  }

  Node add(String suffix, String type, Settings settings) {
    String name = prefix + "_" + suffix;
    Schema schema = new Schema(name, "FLOW", columns);
    Position position = new Position(160 + 160 * nodes.size(), 96);
    Node node =
        new Node(name, type, name, position, true, settings, List.of(schema), Optional.empty());
    if (!nodes.isEmpty()) {
      Node source = nodes.getLast();
      links.add(Synthetic.link("row_" + source.name(), Link.Kind.MAIN, source, name, schema));
    }
    nodes.add(node);
    return node;
  }
}
