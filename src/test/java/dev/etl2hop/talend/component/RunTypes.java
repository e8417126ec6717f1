package dev.etl2hop.talend.component;

import com.google.common.base.Joiner;
import dev.etl2hop.talend.component.ReachedCode.Member;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.AnnotationNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** The component types that tests name and then run on Hop, read from the tests' own code. */
final class RunTypes {
  private static final Path TESTS = Path.of("src/test/java");
  private static final String HOLE = "\u0001";

  private RunTypes() {}

  static Set<String> all() throws IOException {
    return find(true);
  }

  /** Those of the tests that start no server program, and so run wherever Hop is. */
  static Set<String> withoutServer() throws IOException {
    return find(false);
  }

  private static Set<String> find(boolean withServer) throws IOException {
    Set<String> classes;
    try (Stream<Path> files = Files.walk(TESTS)) {
      classes =
          files
              .filter(file -> file.toString().endsWith(".java"))
              .map(file -> Joiner.on('/').join(TESTS.relativize(file)).replaceAll("\\.java$", ""))
              .collect(Collectors.toSet());
    }
    // TestComponent names types only to link them properly.
    ReachedCode code =
        new ReachedCode(
            owner ->
                classes.contains(owner.replaceAll("\\$.*", ""))
                    && !owner.endsWith("/TestComponent"));
    Set<String> types = new TreeSet<>();
    for (String owner : classes) {
      for (MethodNode method : code.read(owner).methods) {
        if (annotations(method).anyMatch(annotation -> annotation.desc.endsWith("Test;"))
            && (withServer || !startsServer(code, owner, method))) {
          types.addAll(runBy(code, owner, method));
        }
      }
    }
    return types;
  }

  private static boolean startsServer(ReachedCode code, String owner, MethodNode test) {
    List<Member> starts =
        code.read(owner).methods.stream()
            .filter(
                method ->
                    method.equals(test)
                        || annotations(method)
                            .anyMatch(annotation -> annotation.desc.contains("/Before")))
            .map(method -> new Member(owner, method.name, method.desc))
            .toList();
    return code.from(starts).stream()
        .anyMatch(
            step ->
                step instanceof MethodInsnNode call
                    && call.owner.endsWith("fixture/LocalServer")
                    && call.name.equals("<init>"));
  }

  private static List<String> runBy(ReachedCode code, String owner, MethodNode test) {
    List<AbstractInsnNode> reached =
        code.from(
            List.of(new Member(owner, test.name, test.desc), new Member(owner, "<init>", "")));
    if (reached.stream()
        .noneMatch(
            step ->
                step instanceof MethodInsnNode call
                    && call.owner.endsWith("fixture/Hop")
                    && call.name.equals("run"))) {
      return List.of();
    }
    List<String> texts =
        Stream.concat(
                reached.stream().flatMap(RunTypes::constants),
                annotations(test).flatMap(RunTypes::arguments))
            .filter(String.class::isInstance)
            .map(String.class::cast)
            .distinct()
            .toList();
    // A type may be put together, as in "t" + vendor + "Input".
    Stream<String> joined =
        texts.stream()
            .filter(text -> text.matches("\\w*" + HOLE + "\\w*"))
            .flatMap(recipe -> texts.stream().map(text -> recipe.replace(HOLE, text)));
    return Stream.concat(texts.stream(), joined)
        .filter(text -> text.matches("t[A-Z]\\w+"))
        .toList();
  }

  private static Stream<Object> constants(AbstractInsnNode instruction) {
    if (instruction instanceof LdcInsnNode constant) {
      return Stream.of(constant.cst);
    }
    return instruction instanceof InvokeDynamicInsnNode sum
        ? Stream.of(sum.bsmArgs)
        : Stream.empty();
  }

  private static Stream<AnnotationNode> annotations(MethodNode method) {
    return Stream.ofNullable(method.visibleAnnotations).flatMap(List::stream);
  }

  private static Stream<String> arguments(AnnotationNode annotation) {
    return Stream.of(String.valueOf(annotation.values).split("\\W+", -1));
  }
}
