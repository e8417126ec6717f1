package dev.etl2hop.talend.java.lowering;

import static java.util.stream.Collectors.joining;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.NodeList;
import com.github.javaparser.ast.body.CompactConstructorDeclaration;
import com.github.javaparser.ast.body.Parameter;
import com.github.javaparser.ast.body.RecordDeclaration;
import com.github.javaparser.ast.stmt.Statement;
import dev.etl2hop.hop.java.Rewrites;
import java.util.List;
import java.util.function.Function;

/** Turns a record into a class with the members that Java gives it. */
record Records(Rewrites rewrites) implements Rule {
  @Override
  public void visit(Node node) {
    if (node instanceof RecordDeclaration record) {
      rewrites.replace(record, () -> header(record) + " {\n" + members(record) + "\n}");
    } else if (node instanceof CompactConstructorDeclaration compact) {
      rewrites.replace(
          compact,
          () ->
              constructor(
                  (RecordDeclaration) Scopes.parent(compact), rewrites.text(compact.getBody())));
    }
  }

  private static String header(RecordDeclaration record) {
    return (record.isPublic() ? "public " : "")
        + (Scopes.parent(record) instanceof Statement ? "" : "static ")
        + "class "
        + record.getName()
        + listed("<", record.getTypeParameters(), ">")
        + listed(" implements ", record.getImplementedTypes(), "");
  }

  private String members(RecordDeclaration record) {
    String name = record.getNameAsString();
    StringBuilder members = new StringBuilder();
    for (Parameter part : record.getParameters()) {
      members.append("final %s %s;\n".formatted(typeOf(part), part.getName()));
      if (lacks(record, part.getNameAsString(), 0)) {
        members.append("public %s %s() { return %2$s; }\n".formatted(typeOf(part), part.getName()));
      }
    }
    List<String> types = record.getParameters().stream().map(Parameter::getTypeAsString).toList();
    if (record.getCompactConstructors().isEmpty()
        && record.getConstructorByParameterTypes(types.toArray(String[]::new)).isEmpty()) {
      members.append(constructor(record, "")).append('\n');
    }
    if (lacks(record, "equals", 1)) {
      members.append(
          "public boolean equals(Object other$) { return other$ instanceof %s%s; }\n"
              .formatted(
                  name,
                  each(
                      record,
                      "",
                      part ->
                          " && java.util.Objects.equals(%s, ((%s) other$).%1$s)"
                              .formatted(part, name))));
    }
    if (lacks(record, "hashCode", 0)) {
      members.append(
          "public int hashCode() { int hash$ = 0; %sreturn hash$; }\n"
              .formatted(
                  each(
                      record,
                      "",
                      "hash$ = 31 * hash$ + java.util.Objects.hashCode(%s); "::formatted)));
    }
    if (lacks(record, "toString", 0)) {
      members.append(
          "public String toString() { return \"%s[%s]\"; }\n"
              .formatted(name, each(record, ", ", "%s=\" + %1$s + \""::formatted)));
    }
    return members + record.getMembers().stream().map(rewrites::text).collect(joining("\n"));
  }

  private static String constructor(RecordDeclaration record, String checks) {
    return "public %s(%s) { %s %s}"
        .formatted(
            record.getName(),
            listed("", record.getParameters(), ""),
            checks,
            each(record, "", "this.%s = %1$s; "::formatted));
  }

  private static boolean lacks(RecordDeclaration record, String method, int parameters) {
    return record.getMethodsByName(method).stream()
        .noneMatch(own -> own.getParameters().size() == parameters);
  }

  private static String typeOf(Parameter part) {
    return part.getType() + (part.isVarArgs() ? "[]" : "");
  }

  private static String each(
      RecordDeclaration record, String between, Function<String, String> text) {
    return record.getParameters().stream()
        .map(Parameter::getNameAsString)
        .map(text)
        .collect(joining(between));
  }

  private static String listed(String before, NodeList<?> items, String after) {
    return items.isEmpty()
        ? ""
        : items.stream().map(Node::toString).collect(joining(", ", before, after));
  }
}
