package dev.etl2hop.talend.component;

import com.google.common.graph.Traverser;
import com.google.common.io.Resources;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassModel;
import java.lang.classfile.Instruction;
import java.lang.classfile.MethodModel;
import java.lang.classfile.instruction.InvokeDynamicInstruction;
import java.lang.classfile.instruction.InvokeInstruction;
import java.lang.constant.DirectMethodHandleDesc;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The instructions that a method can reach through calls and lambdas, within some classes. */
final class ReachedCode {
  /** A method, or all overloads of one when the descriptor is empty. The owner has slashes. */
  record Member(String owner, String name, String descriptor) {
    static Member of(String owner, MethodModel method) {
      return new Member(
          owner, method.methodName().stringValue(), method.methodType().stringValue());
    }

    static Member of(InvokeInstruction call) {
      return new Member(
          call.owner().asInternalName(), call.name().stringValue(), call.type().stringValue());
    }

    static Member of(DirectMethodHandleDesc handle) {
      String owner = handle.owner().descriptorString().replaceAll("^L|;$", "");
      return new Member(owner, handle.methodName(), handle.lookupDescriptor());
    }
  }

  private final Map<String, ClassModel> classes = new HashMap<>();
  private final Predicate<String> followed;

  ReachedCode(Predicate<String> followed) {
    this.followed = followed;
  }

  /** The owner's name may be given by its end. */
  static boolean calls(Instruction step, String owner, String method) {
    return step instanceof InvokeInstruction call
        && call.owner().asInternalName().endsWith(owner)
        && call.name().equalsString(method);
  }

  ClassModel read(String owner) {
    return classes.computeIfAbsent(
        owner,
        name -> {
          try {
            return ClassFile.of()
                .parse(Resources.toByteArray(Resources.getResource(name + ".class")));
          } catch (IOException e) {
            throw new UncheckedIOException(e);
          }
        });
  }

  /** Each method's instructions are together, and in order. */
  List<Instruction> from(List<Member> starts) {
    List<Instruction> reached = new ArrayList<>();
    Traverser.<Member>forGraph(member ->
            code(member)
                .flatMap(this::targets)
                .filter(target -> followed.test(target.owner()))
                .toList())
        .breadthFirst(starts)
        .forEach(member -> code(member).forEach(reached::add));
    return reached;
  }

  private Stream<Instruction> code(Member member) {
    return read(member.owner()).methods().stream()
        .filter(method ->
            method.methodName().equalsString(member.name())
                && (member.descriptor().isEmpty()
                    || method.methodType().equalsString(member.descriptor())))
        .flatMap(method -> method.code().stream())
        .flatMap(code -> code.elementStream())
        .filter(Instruction.class::isInstance)
        .map(Instruction.class::cast);
  }

  private Stream<Member> targets(Instruction instruction) {
    return switch (instruction) {
      case InvokeInstruction call when call.name().equalsString("<init>") -> made(Member.of(call));
      case InvokeInstruction call -> Stream.of(Member.of(call));
      case InvokeDynamicInstruction lambda ->
          lambda.bootstrapArgs().stream()
              .filter(DirectMethodHandleDesc.class::isInstance)
              .map(handle -> Member.of((DirectMethodHandleDesc) handle));
      default -> Stream.empty();
    };
  }

  /** Any method of an object that has an interface may be called through that. */
  private Stream<Member> made(Member constructor) {
    String owner = constructor.owner();
    if (!followed.test(owner) || read(owner).interfaces().isEmpty()) {
      return Stream.of(constructor);
    }
    return read(owner).methods().stream().map(method -> Member.of(owner, method));
  }
}
