package dev.etl2hop.talend.java.lowering;

import com.github.javaparser.ast.Node;

/** One kind of change. It sees each node after the nodes inside it. */
interface Rule {
  void visit(Node node);
}
