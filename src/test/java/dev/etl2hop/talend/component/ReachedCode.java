package dev.etl2hop.talend.component;

import com.google.common.graph.Traverser;
import com.google.common.io.Resources;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Handle;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** The instructions that a method can reach through calls and lambdas, within some classes. */
final class ReachedCode {
  /** A method, or all overloads of one when the descriptor is empty. The owner has slashes. */
  record Member(String owner, String name, String descriptor) {}

  private final Map<String, ClassNode> classes = new HashMap<>();
  private final Predicate<String> followed;

  ReachedCode(Predicate<String> followed) {
    this.followed = followed;
  }

  ClassNode read(String owner) {
    return classes.computeIfAbsent(
        owner,
        name -> {
          try {
            ClassNode node = new ClassNode();
            new ClassReader(Resources.toByteArray(Resources.getResource(name + ".class")))
                .accept(node, ClassReader.SKIP_DEBUG);
            return node;
          } catch (IOException e) {
            throw new UncheckedIOException(e);
          }
        });
  }

  List<AbstractInsnNode> from(List<Member> starts) {
    List<AbstractInsnNode> reached = new ArrayList<>();
    Traverser.<Member>forGraph(
            member ->
                code(member)
                    .flatMap(this::targets)
                    .filter(target -> followed.test(target.owner()))
                    .toList())
        .breadthFirst(starts)
        .forEach(member -> code(member).forEach(reached::add));
    return reached;
  }

  private Stream<AbstractInsnNode> code(Member member) {
    return read(member.owner()).methods.stream()
        .filter(
            method ->
                method.name.equals(member.name())
                    && (member.descriptor().isEmpty() || method.desc.equals(member.descriptor())))
        .flatMap(method -> Stream.of(method.instructions.toArray()));
  }

  private Stream<Member> targets(AbstractInsnNode instruction) {
    if (instruction instanceof MethodInsnNode call) {
      return call.name.equals("<init>")
          ? made(call)
          : Stream.of(new Member(call.owner, call.name, call.desc));
    } else if (instruction instanceof InvokeDynamicInsnNode lambda) {
      return Stream.of(lambda.bsmArgs)
          .filter(Handle.class::isInstance)
          .map(Handle.class::cast)
          .map(handle -> new Member(handle.getOwner(), handle.getName(), handle.getDesc()));
    }
    return Stream.empty();
  }

  /** Any method of an object that has an interface may be called through that. */
  private Stream<Member> made(MethodInsnNode constructor) {
    if (!followed.test(constructor.owner) || read(constructor.owner).interfaces.isEmpty()) {
      return Stream.of(new Member(constructor.owner, constructor.name, constructor.desc));
    }
    return read(constructor.owner).methods.stream()
        .map(method -> new Member(constructor.owner, method.name, method.desc));
  }
}
