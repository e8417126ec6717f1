package dev.etl2hop.hop.java;

import static java.util.stream.Collectors.joining;

import com.github.javaparser.ast.CompilationUnit;
import com.github.javaparser.ast.ImportDeclaration;
import com.github.javaparser.ast.body.BodyDeclaration;
import com.github.javaparser.ast.body.FieldDeclaration;
import com.github.javaparser.ast.body.MethodDeclaration;
import com.github.javaparser.ast.body.TypeDeclaration;
import java.util.ArrayList;
import java.util.List;

/** The source of one class of the runtime, cut into its members. */
record RuntimeClass(String name, List<ImportDeclaration> imports, List<Member> members) {
  /**
   * A field, method, constructor or nested class.
   *
   * @param name empty for one that is needed whenever its class is
   * @param classes those of the runtime that it names
   */
  record Member(String name, String source, Identifiers uses, List<String> classes) {}

  /** A class that is carried whole is compiled once, however many transforms use it. */
  static RuntimeClass parse(String source, boolean whole) {
    CompilationUnit unit = JavaParsers.anyVersion().parse(source).getResult().orElseThrow();
    TypeDeclaration<?> type = unit.getType(0);
    List<String> lines = source.lines().toList();
    List<Member> members = new ArrayList<>();
    int from = type.getName().getEnd().orElseThrow().line;
    for (BodyDeclaration<?> member : type.getMembers()) {
      int to = member.getEnd().orElseThrow().line;
      String text =
          lines.subList(from, to).stream()
              .map(line -> line.startsWith("  ") ? line.substring(2) : line)
              .collect(joining("\n", "", "\n"));
      Identifiers uses = Identifiers.in(text);
      members.add(
          new Member(
              whole ? "" : nameOf(member),
              TryStatements.repair(text),
              uses,
              RuntimeLibrary.classesNamed(uses.unqualified())));
      from = to;
    }
    return new RuntimeClass(type.getNameAsString(), List.copyOf(unit.getImports()), members);
  }

  private static String nameOf(BodyDeclaration<?> member) {
    if (member instanceof MethodDeclaration method && !method.isAnnotationPresent("Override")) {
      return method.getNameAsString();
    } else if (member instanceof FieldDeclaration field && field.getVariables().size() == 1) {
      return field.getVariable(0).getNameAsString();
    }
    return member instanceof TypeDeclaration<?> type ? type.getNameAsString() : "";
  }

  /** The body of a class definition in Hop, where the whole runtime shares one package. */
  String source(List<Member> kept) {
    String header =
        imports.stream()
            .filter(line -> !line.getNameAsString().startsWith(RuntimeLibrary.PACKAGE))
            .filter(line -> kept.stream().anyMatch(member -> uses(member, line)))
            .map(line -> (line.isStatic() ? "import static " : "import ") + line.getName() + ";\n")
            .collect(joining());
    String named =
        NamedImports.of(
            kept.stream().flatMap(member -> member.uses().unqualified().stream()),
            name -> !header.contains("." + name + ";"));
    return (named + header + "\n" + kept.stream().map(Member::source).collect(joining()).strip())
        .strip();
  }

  private static boolean uses(Member member, ImportDeclaration line) {
    return member.uses().unqualified().contains(line.getName().getIdentifier());
  }
}
