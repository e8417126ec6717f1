package dev.etl2hop.talend.component.map;

import static java.util.stream.Collectors.joining;

import dev.etl2hop.hop.java.Code;
import dev.etl2hop.hop.java.Phase;
import dev.etl2hop.talend.component.TalendClass;
import dev.etl2hop.talend.component.document.Branch;
import dev.etl2hop.talend.component.document.Records;
import dev.etl2hop.talend.component.document.TreeJava;
import dev.etl2hop.talend.java.ColumnJava;
import dev.etl2hop.talend.model.Link;
import dev.etl2hop.talend.model.Settings;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Generates what becomes of the rows of one of a tXMLMap's outputs. */
final class XmlMapOutput {
  private final TalendClass java;
  private final XmlMapInputs inputs;
  private final Settings table;
  private final Link link;
  private final Optional<XmlMapNode> document;

  XmlMapOutput(TalendClass java, XmlMapInputs inputs, Settings table, Link link) {
    this.java = java;
    this.inputs = inputs;
    this.table = table;
    this.link = link;
    document =
        XmlMapNode.columnsOf(table, "").stream()
            .filter(column -> column.isDocument() && !column.children().isEmpty())
            .findFirst();
  }

  Link link() {
    return link;
  }

  Settings table() {
    return table;
  }

  List<XmlMapNode> loops() {
    return document.map(XmlMapNode::loops).orElse(List.of());
  }

  /** Whether several rows go into one document. */
  boolean gathers() {
    return document.isPresent() && (table.flag("allInOne") || !aggregates().isEmpty());
  }

  /** Declares keep_LINK, which takes a mapped row, and send_LINK, which sends a finished one. */
  void write(boolean holds, boolean severalLoops) {
    String row = link.name();
    Code keep = new Code();
    Code send = new Code();
    if (document.isPresent()) {
      build(keep, document.get(), severalLoops);
      String column = row + "." + document.get().name();
      String tree = "(XmlNode) " + column;
      send.line(
          "%s = XmlWriter.documentText(%s, \"UTF-8\");",
          column,
          table.flag("enableEmptyElement", true) ? tree : "XmlBuilder.withoutEmpty(" + tree + ")");
    }
    if (gathers()) {
      // The plain columns are those of the document's last row.
      keep.line("heldRows.set(%sPosition, %1$s);", row);
    } else {
      keep.line(holds ? "heldRows.add(%s);" : "send_%s();", row);
    }
    java.members().blank().open("void keep_%s() throws Exception", row).add(keep).close();
    java.members()
        .blank()
        .open("void send_%s() throws Exception", row)
        .add(send)
        .text(java.send(link))
        .close();
  }

  private void build(Code code, XmlMapNode column, boolean severalLoops) {
    String row = link.name();
    TreeJava tree = new TreeJava(java, row + "Tree", branches(column, "").getFirst());
    Records.set(
        java.constructor(),
        row + "Tree.emptyAttributes",
        table.flag("enableEmptyElement", true),
        false);
    if (gathers()) {
      java.fields().line("int %sPosition;", row).line("List %sAggregate;", row);
      java.in(Phase.BEGIN).line("%sAggregate = null;", row);
      code.line(
          "List aggregateValues = java.util.Arrays.asList(new Object[] {%s});",
          aggregates().stream().map(this::expression).collect(joining(", ")));
      code.open("if (aggregateValues.contains(null) || !aggregateValues.equals(%sAggregate))", row);
      code.line("%sAggregate = aggregateValues;", row).line("%sPosition = heldRows.size();", row);
      code.line("heldRows.add(%s);", row).line("%sTree.restart();", row).close();
    } else {
      code.line("%sTree.restart();", row);
    }
    String loop = severalLoops ? "outputLoop" : "0";
    code.line("%sTree.add(%s, %s);", row, tree.values(loop), loop);
    code.line("%s.%s = %1$sTree.document;", row, column.name());
  }

  private List<XmlMapNode> aggregates() {
    return document.stream()
        .flatMap(XmlMapNode::all)
        .filter(node -> node.settings().flag("aggregate") && !node.expression().isEmpty())
        .toList();
  }

  /** The elements below a node. Of a choice's, those that have an expression somewhere count. */
  private List<Branch> branches(XmlMapNode parent, String inherited) {
    List<Branch> branches = new ArrayList<>();
    for (XmlMapNode node : parent.children()) {
      String traits = node.isLoop() ? "loop" : node.settings().flag("group") ? "group" : inherited;
      if (node.isVirtual()) {
        branches.addAll(branches(node, node.isLoop() ? "loop" : ""));
      } else if (node.isElement()
          && (!parent.isVirtual() || node.all().anyMatch(each -> !each.expression().isEmpty()))) {
        branches.add(
            new Branch(node.name(), text(node), traits, attributes(node), branches(node, "")));
      }
    }
    return branches;
  }

  private List<Branch.Attribute> attributes(XmlMapNode element) {
    List<Branch.Attribute> attributes = new ArrayList<>();
    for (XmlMapNode node : element.children()) {
      if (node.isNamespace()) {
        String uri = node.settings().text("defaultValue");
        attributes.add(
            Branch.Attribute.namespace(
                node.prefix(), uri.isEmpty() ? text(node) : Code.literal(uri)));
      } else if (!node.isElement()) {
        attributes.add(new Branch.Attribute(node.name(), text(node)));
      }
    }
    return attributes;
  }

  private String text(XmlMapNode node) {
    return node.expression().isEmpty() || node.expression().equals("null")
        ? ""
        : "FormatterUtils.format(%s, %s)"
            .formatted(expression(node), ColumnJava.pattern(node.column()));
  }

  private String expression(XmlMapNode node) {
    return MapTables.java(inputs.translate(node.expression()), link.name() + ":" + node.path())
        .java();
  }
}
