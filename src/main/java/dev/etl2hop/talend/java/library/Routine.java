package dev.etl2hop.talend.java.library;

import static java.util.stream.Collectors.joining;

import com.github.javaparser.ParseResult;
import com.github.javaparser.ast.CompilationUnit;
import com.github.javaparser.ast.ImportDeclaration;
import com.github.javaparser.ast.Modifier;
import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.BodyDeclaration;
import com.github.javaparser.ast.body.ClassOrInterfaceDeclaration;
import com.github.javaparser.ast.body.FieldDeclaration;
import com.github.javaparser.ast.body.MethodDeclaration;
import com.github.javaparser.ast.body.TypeDeclaration;
import com.github.javaparser.ast.expr.SimpleName;
import com.github.javaparser.ast.nodeTypes.modifiers.NodeWithAccessModifiers;
import dev.etl2hop.hop.java.JavaParsers;
import dev.etl2hop.hop.java.Rewrites;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The source of a user's routine. Every change keeps each line where the user has it. */
record Routine(String name, String source, Optional<CompilationUnit> unit) {
  static Routine parse(String name, String text) {
    String source = text.replace("\uFEFF", "").lines().collect(joining("\n"));
    ParseResult<CompilationUnit> parsed = JavaParsers.java17().parse(source);
    return new Routine(name, source, parsed.getResult().filter(unit -> parsed.isSuccessful()));
  }

  String packageName() {
    return unit.flatMap(CompilationUnit::getPackageDeclaration)
        .map(declaration -> declaration.getNameAsString())
        .orElse("");
  }

  /** Without its package, and without the imports and qualifiers of other routines. */
  Routine outside(TalendPackages packages) {
    List<Node> header = new ArrayList<>();
    unit.ifPresent(parsed -> {
      parsed.getPackageDeclaration().ifPresent(header::add);
      parsed.getImports().stream()
          .filter(line -> !line.isStatic() && packages.holds(line.getNameAsString()))
          .forEach(header::add);
    });
    return parse(name, packages.strip(without(header).source));
  }

  /** The parts that an error on this line puts out of use, if the rest works without them. */
  List<Node> dispensableAt(int line) {
    CompilationUnit parsed = unit.orElse(new CompilationUnit());
    List<BodyDeclaration<?>> members =
        parsed.getTypes().stream().flatMap(type -> type.getMembers().stream()).toList();
    return Stream.<Node>concat(parsed.getImports().stream(), members.stream())
        .filter(part ->
            part.getBegin().orElseThrow().line <= line && line <= part.getEnd().orElseThrow().line)
        .flatMap(part -> {
          if (part instanceof MethodDeclaration method && method.isStatic()) {
            // With only one overload gone, a call could end up in another.
            return members.stream()
                .filter(other ->
                    other instanceof MethodDeclaration namesake
                        && namesake.getName().equals(method.getName()));
          }
          return part instanceof ImportDeclaration
                  || (part instanceof FieldDeclaration field && field.isStatic())
              ? Stream.of(part)
              : Stream.empty();
        })
        .toList();
  }

  /** Whether the line had a byte that is not UTF-8. */
  boolean lostCharacterAt(int line) {
    return source
        .lines()
        .skip(Math.max(0, line - 1))
        .limit(1)
        .anyMatch(text -> text.contains("\uFFFD"));
  }

  /** The methods that have one of these names, and all other members. */
  Stream<Node> membersRunBy(Set<String> names) {
    return unit.stream()
        .flatMap(parsed -> parsed.getTypes().stream())
        .<Node>flatMap(type -> type.getMembers().stream())
        .filter(member ->
            !(member instanceof MethodDeclaration method)
                || names.contains(method.getNameAsString()));
  }

  Set<String> namesReachedFrom(Set<String> names) {
    return membersRunBy(names)
        .flatMap(member -> member.findAll(SimpleName.class).stream())
        .map(SimpleName::asString)
        .collect(Collectors.toSet());
  }

  static String nameOf(Node part) {
    return part instanceof FieldDeclaration field
        ? field.getVariable(0).getNameAsString()
        : part instanceof MethodDeclaration method ? method.getNameAsString() : "";
  }

  Routine without(List<Node> parts) {
    if (parts.isEmpty()) {
      return this;
    }
    Rewrites rewrites = new Rewrites(source);
    parts.forEach(part ->
        rewrites.replace(
            part, () -> "\n".repeat(part.getRange().orElseThrow().getLineCount() - 1)));
    return parse(name, rewrites.whole(unit.orElseThrow()));
  }

  /** The source for a package, whose subpackage holds Talend's own routines. */
  String in(String packageName) {
    Rewrites rewrites = new Rewrites(source);
    for (ImportDeclaration line :
        unit.map(CompilationUnit::getImports).map(List::copyOf).orElse(List.of())) {
      if (line.isStatic() && Character.isUpperCase(line.getNameAsString().charAt(0))) {
        rewrites.wrap(line.getName(), text -> packageName + "." + text);
      }
    }
    return "package %s; import %1$s.system.*; %s"
        .formatted(packageName, unit.map(rewrites::whole).orElse(source));
  }

  /** Why each transform cannot have a copy of its own. */
  Optional<String> reasonToShare() {
    CompilationUnit parsed = unit.orElseThrow();
    if (parsed.getTypes().size() != 1
        || !(parsed.getType(0) instanceof ClassOrInterfaceDeclaration type)
        || type.isInterface()
        || type.getExtendedTypes().isNonEmpty()
        || type.getImplementedTypes().isNonEmpty()
        || type.getFields().stream().anyMatch(field -> !field.isStatic())
        || type.getMembers().stream()
            .anyMatch(
                member -> member instanceof TypeDeclaration<?> nested && !nested.isPrivate())) {
      return Optional.of("has objects of its own");
    }
    return StaticState.in(type).map(field -> "keeps state in " + field);
  }

  List<String> imports() {
    return unit.orElseThrow().getImports().stream().map(line -> line.toString().strip()).toList();
  }

  /** In Hop each class has its own loader, so what another routine may use has to be public. */
  String publicMembers() {
    TypeDeclaration<?> type = unit.orElseThrow().getType(0);
    Rewrites rewrites = new Rewrites(source);
    for (BodyDeclaration<?> member : type.getMembers()) {
      if (member instanceof NodeWithAccessModifiers<?> modified
          && !modified.isPublic()
          && !modified.isPrivate()) {
        modified.getModifiers().stream()
            .filter(word -> word.getKeyword() == Modifier.Keyword.PROTECTED)
            .forEach(word -> rewrites.replace(word, () -> ""));
        rewrites.wrap(member, text -> "public " + text);
      }
    }
    String body = rewrites.after(type, type.getName());
    return body.substring(body.indexOf('{') + 1, body.length() - 1).stripIndent().strip();
  }
}
