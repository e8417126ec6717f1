package dev.etl2hop.hop.java;

import com.github.javaparser.Position;
import com.github.javaparser.ast.Node;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/** Changes to a source text by node. What no change touches stays as written, comments too. */
public final class Rewrites {
  private final String source;
  private final List<Integer> lineStarts = new ArrayList<>(List.of(0));
  private final IdentityHashMap<Node, Supplier<String>> replacements = new IdentityHashMap<>();
  private final IdentityHashMap<Node, UnaryOperator<String>> wrappers = new IdentityHashMap<>();

  /** Lines end with a line feed. */
  public Rewrites(String source) {
    this.source = source;
    for (int at = source.indexOf('\n'); at >= 0; at = source.indexOf('\n', at + 1)) {
      lineStarts.add(at + 1);
    }
  }

  /** The new text is asked for last, so that it can hold the changed text of the node's parts. */
  public void replace(Node node, Supplier<String> text) {
    replacements.put(node, text);
  }

  /** A later wrapper goes around an earlier one. */
  public void wrap(Node node, UnaryOperator<String> wrapper) {
    wrappers.merge(node, wrapper, (inner, outer) -> text -> outer.apply(inner.apply(text)));
  }

  /** Puts a statement at the start of a block, or in a block with a single statement. */
  public void prepend(Node body, String statement) {
    wrap(
        body,
        text ->
            text.startsWith("{")
                ? "{ " + statement + text.substring(1)
                : "{ " + statement + " " + text + " }");
  }

  public String text(Node node) {
    Supplier<String> replacement = replacements.get(node);
    String text = replacement == null ? between(node, begin(node), end(node)) : replacement.get();
    return wrappers.getOrDefault(node, UnaryOperator.identity()).apply(text);
  }

  /** The whole source, of which the node is the root. */
  public String whole(Node root) {
    return between(root, 0, source.length());
  }

  /** The node's text from the end of one of its parts. */
  public String after(Node node, Node part) {
    return between(node, end(part), end(node));
  }

  private String between(Node node, int from, int to) {
    List<Node> changed = new ArrayList<>();
    collectChanged(node, changed);
    changed.sort(Comparator.comparingInt(this::begin));
    StringBuilder text = new StringBuilder();
    int at = from;
    for (Node part : changed) {
      if (begin(part) >= at && end(part) <= to) {
        text.append(source, at, begin(part)).append(text(part));
        at = end(part);
      }
    }
    return text.append(source, at, to).toString();
  }

  private void collectChanged(Node node, List<Node> changed) {
    for (Node child : node.getChildNodes()) {
      if (replacements.containsKey(child) || wrappers.containsKey(child)) {
        changed.add(child);
      } else {
        collectChanged(child, changed);
      }
    }
  }

  private int begin(Node node) {
    return offset(node.getBegin().orElseThrow());
  }

  private int end(Node node) {
    return offset(node.getEnd().orElseThrow()) + 1;
  }

  private int offset(Position position) {
    return lineStarts.get(position.line - 1) + position.column - 1;
  }
}
