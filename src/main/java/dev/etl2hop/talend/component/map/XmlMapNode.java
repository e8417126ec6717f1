package dev.etl2hop.talend.component.map;

import dev.etl2hop.talend.model.Column;
import dev.etl2hop.talend.model.Settings;
import dev.etl2hop.talend.model.TalendType;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A column of a tXMLMap's table, or a node of a Document column's tree.
 *
 * @param path from the document's root, such as /shop/@name; empty for a column
 * @param place where the job's file has it, which is how other nodes refer to it
 */
record XmlMapNode(Settings settings, String path, String place, List<XmlMapNode> children) {
  /** The columns of a table. */
  static List<XmlMapNode> columnsOf(Settings table, String place) {
    List<Settings> nodes = table.table("nodes");
    return IntStream.range(0, nodes.size())
        .mapToObj(index -> of(nodes.get(index), "", place + "/@nodes." + index))
        .toList();
  }

  private static XmlMapNode of(Settings node, String path, String place) {
    List<XmlMapNode> children = new ArrayList<>();
    for (Settings child : node.table("children")) {
      String step =
          isVirtual(child)
              ? ""
              : (child.text("nodeType").equals("ATTRIBUT") ? "/@" : "/") + child.text("name");
      children.add(of(child, path + step, place + "/@children." + children.size()));
    }
    return new XmlMapNode(node, path, place, children);
  }

  /** A schema's choice or substitution group, which has no element of its own. */
  private static boolean isVirtual(Settings node) {
    return node.flag("choice") || node.flag("substitution");
  }

  boolean isVirtual() {
    return isVirtual(settings);
  }

  String name() {
    return settings.text("name");
  }

  String expression() {
    return settings.text("expression").strip();
  }

  boolean isDocument() {
    return settings.text("type").equals("id_Document");
  }

  boolean isLoop() {
    return settings.flag("loop");
  }

  boolean isElement() {
    return settings.text("nodeType", "ELEMENT").equals("ELEMENT");
  }

  boolean isNamespace() {
    return settings.text("nodeType").equals("NAME_SPACE");
  }

  /** A namespace's prefix; empty for the default one. */
  String prefix() {
    return name().equals("(default)") ? "" : name().strip();
  }

  /** The node's value as a column would have it. */
  Column column() {
    String id = settings.text("type").replaceFirst("^id_", "");
    TalendType type =
        isDocument()
            ? TalendType.DOCUMENT
            : Stream.of(TalendType.values())
                .filter(each -> each.javaType(true).equals(id))
                .findFirst()
                .orElse(TalendType.STRING);
    return new Column(
        name(),
        type,
        settings.flag("nullable", true),
        false,
        -1,
        -1,
        settings.text("pattern"),
        "",
        name(),
        "");
  }

  /** This node and all below it, in the document's order. */
  Stream<XmlMapNode> all() {
    return Stream.concat(Stream.of(this), children.stream().flatMap(XmlMapNode::all));
  }

  List<XmlMapNode> loops() {
    return all().filter(XmlMapNode::isLoop).toList();
  }
}
