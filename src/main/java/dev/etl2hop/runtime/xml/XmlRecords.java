package dev.etl2hop.runtime.xml;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;

/** The records of a document, which are the nodes of a loop query, and the values in each. */
public final class XmlRecords {
  public final XmlParser parser = new XmlParser();

  /** Whether a query's prefixes count for nothing, as in a document without namespaces. */
  public boolean ignorePrefixes;

  /** In a file input Talend looks at the record's own text to tell if a computed value is empty. */
  public boolean judgesByRecord;

  public XmlNode record;

  /** What the last query found: the text is null for nothing, and the node for a computed value. */
  public XmlNode node;

  public String text;
  public boolean nil;

  private final Map<String, XmlQuery> queries = new HashMap<String, XmlQuery>();
  private Iterator<XmlNode> remaining = new ArrayList<XmlNode>().iterator();
  private String streamed;
  private boolean empty;

  public void open(XmlNode context, String loop) throws Exception {
    remaining = new ArrayList<XmlNode>().iterator();
    if (ignorePrefixes) {
      dropPrefixes(context);
    }
    remaining = query(loop).select(context).iterator();
  }

  /** Holds one record at a time. The loop is a plain path from the root. */
  public void stream(Object source, String loop) throws IOException {
    parser.start(source);
    streamed = loop;
  }

  public boolean next() throws IOException {
    if (streamed != null) {
      record = parser.next(streamed);
    } else {
      record = remaining.hasNext() ? (XmlNode) remaining.next() : null;
    }
    return record != null;
  }

  /** Whether the query finds a value that is neither empty nor marked nil. */
  public boolean has(String query) throws Exception {
    Object result = query(query).evaluate(record);
    if (result instanceof List) {
      node = ((List<?>) result).isEmpty() ? null : (XmlNode) ((List<?>) result).get(0);
      text = node == null ? null : node.allText();
    } else {
      node = null;
      text = result.toString();
    }
    XmlNode judged = node == null && text != null && judgesByRecord ? record : node;
    empty = judged != null && judged.ownText().isEmpty();
    nil = judged != null && isNil(judged);
    return text != null && !empty && !nil;
  }

  /** An element that has no text of its own gives "", whatever the elements within it hold. */
  public String string(String query, String fallback) throws Exception {
    if (has(query)) {
      return text;
    }
    return nil ? null : empty ? "" : fallback;
  }

  /** The XML of the first node that the query finds; null without one. */
  public String markup(String query) throws Exception {
    has(query);
    if (node != null && node.parent == null) {
      return XmlWriter.documentText(node, "UTF-8");
    }
    return node == null ? text : new XmlWriter().markup(node);
  }

  public String document(String query, String encoding) throws Exception {
    has(query);
    return node == null ? null : XmlWriter.documentText(node, encoding);
  }

  public List<XmlNode> nodes(String query) throws Exception {
    return query(query).select(record);
  }

  /** The text of each node that the query finds; null for none. */
  public List<String> texts(String query) throws Exception {
    List<String> texts = new ArrayList<String>();
    for (XmlNode each : nodes(query)) {
      texts.add(each.allText());
    }
    return texts.isEmpty() ? null : texts;
  }

  /** Whether any of the queries finds something. */
  public boolean findsAny(String[] wanted) throws Exception {
    for (String query : wanted) {
      has(query);
      if (text != null) {
        return true;
      }
    }
    return false;
  }

  private XmlQuery query(String query) throws Exception {
    XmlQuery compiled = (XmlQuery) queries.get(query);
    if (compiled == null) {
      compiled =
          new XmlQuery(
              ignorePrefixes ? query.replaceAll("(^|[/@\\[(])[\\w.-]+:(?!:)", "$1") : query);
      queries.put(query, compiled);
    }
    return compiled;
  }

  private static boolean isNil(XmlNode element) {
    for (XmlNode attribute : element.attributes) {
      if (attribute.localName().equals("nil")) {
        return attribute.value.equals("true");
      }
    }
    return false;
  }

  private static void dropPrefixes(XmlNode element) {
    element.name = element.localName();
    for (int index = element.attributes.size() - 1; index >= 0; index--) {
      XmlNode attribute = (XmlNode) element.attributes.get(index);
      if (attribute.isNamespace()) {
        element.attributes.remove(index);
      }
      attribute.name = attribute.localName();
    }
    for (XmlNode child : element.children) {
      dropPrefixes(child);
    }
  }
}
