package dev.etl2hop.talend.component.document;

import dev.etl2hop.hop.java.Code;
import dev.etl2hop.talend.component.TalendClass;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Generates a runtime XmlBuilder for a tree, and the method that gives a row's values for it. */
public final class TreeJava {
  private final TalendClass java;
  private final String field;
  private final Code shared = new Code();
  private final List<Code> loops = new ArrayList<>();
  private int values;

  public TreeJava(TalendClass java, String field, Branch root) {
    this.java = java;
    this.field = field;
    java.fields().line("final XmlBuilder %s = new XmlBuilder();", field);
    declare(root, 0, shared);
    Code code = java.members().blank().open("String[] %sValues(int loop) throws Exception", field);
    code.line("String[] treeValues = new String[%d];", values).add(shared);
    for (int index = 0; index < loops.size(); index++) {
      if (loops.size() == 1) {
        code.add(loops.get(index));
      } else {
        code.open("if (loop == %d)", index).add(loops.get(index)).close();
      }
    }
    code.line("return treeValues;").close();
  }

  /** Java for the values of the current row, for the loop with this number. */
  public String values(String loop) {
    return field + "Values(" + loop + ")";
  }

  private void declare(Branch branch, int depth, Code outer) {
    Code code = outer;
    if (branch.traits().contains("loop")) {
      code = new Code();
      loops.add(code);
    }
    java.constructor()
        .line(
            "%s.element(%d, %s, %d, %s);",
            field,
            depth,
            Code.literal(branch.name()),
            slot(code, branch.value()),
            Code.literal(branch.traits()));
    for (Branch.Attribute attribute :
        branch.attributes().stream()
            .sorted(Comparator.comparing(each -> !each.isNamespace()))
            .toList()) {
      java.constructor()
          .line(
              "%s.attribute(%s, %d);",
              field, Code.literal(attribute.name()), slot(code, attribute.value()));
    }
    for (Branch child : branch.children()) {
      declare(child, depth + 1, code);
    }
  }

  private int slot(Code code, String value) {
    if (value.isEmpty()) {
      return -1;
    }
    code.line("treeValues[%d] = %s;", values, value);
    return values++;
  }
}
