package dev.etl2hop.talend.component;

import com.google.common.base.Joiner;
import dev.etl2hop.talend.component.ReachedCode.Member;
import java.io.IOException;
import java.lang.classfile.Annotation;
import java.lang.classfile.AnnotationValue;
import java.lang.classfile.Attributes;
import java.lang.classfile.Instruction;
import java.lang.classfile.MethodModel;
import java.lang.classfile.instruction.ConstantInstruction;
import java.lang.classfile.instruction.InvokeDynamicInstruction;
import java.lang.constant.ConstantDesc;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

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
        new ReachedCode(owner ->
            classes.contains(owner.replaceAll("\\$.*", "")) && !owner.endsWith("/TestComponent"));
    Set<String> types = new TreeSet<>();
    for (String owner : classes) {
      for (MethodModel method : code.read(owner).methods()) {
        if (annotations(method)
                .anyMatch(annotation -> annotation.className().stringValue().endsWith("Test;"))
            && (withServer || !startsServer(code, owner, method))) {
          types.addAll(runBy(code, owner, method));
        }
      }
    }
    return types;
  }

  private static boolean startsServer(ReachedCode code, String owner, MethodModel test) {
    List<Member> starts =
        code.read(owner).methods().stream()
            .filter(method ->
                Member.of(owner, method).equals(Member.of(owner, test))
                    || annotations(method)
                        .anyMatch(
                            annotation -> annotation.className().stringValue().contains("/Before")))
            .map(method -> Member.of(owner, method))
            .toList();
    return code.from(starts).stream()
        .anyMatch(step -> ReachedCode.calls(step, "fixture/LocalServer", "<init>"));
  }

  private static List<String> runBy(ReachedCode code, String owner, MethodModel test) {
    List<Instruction> reached =
        code.from(List.of(Member.of(owner, test), new Member(owner, "<init>", "")));
    if (reached.stream().noneMatch(step -> ReachedCode.calls(step, "fixture/Hop", "run"))) {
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

  private static Stream<ConstantDesc> constants(Instruction instruction) {
    return switch (instruction) {
      case ConstantInstruction constant -> Stream.of(constant.constantValue());
      case InvokeDynamicInstruction sum -> sum.bootstrapArgs().stream();
      default -> Stream.empty();
    };
  }

  private static Stream<Annotation> annotations(MethodModel method) {
    return method.findAttribute(Attributes.runtimeVisibleAnnotations()).stream()
        .flatMap(attribute -> attribute.annotations().stream());
  }

  private static Stream<String> arguments(Annotation annotation) {
    return annotation.elements().stream().flatMap(element -> words(element.value()));
  }

  private static Stream<String> words(AnnotationValue value) {
    return switch (value) {
      case AnnotationValue.OfString text -> Stream.of(text.stringValue().split("\\W+", -1));
      case AnnotationValue.OfArray array -> array.values().stream().flatMap(RunTypes::words);
      default -> Stream.empty();
    };
  }
}
