package dev.etl2hop.service.convert;

import static java.lang.constant.ConstantDescs.CD_String;
import static java.lang.constant.ConstantDescs.INIT_NAME;
import static java.lang.constant.ConstantDescs.MTD_void;
import static java.util.stream.Collectors.toSet;

import com.google.common.util.concurrent.Uninterruptibles;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassTransform;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.CodeElement;
import java.lang.classfile.CodeTransform;
import java.lang.classfile.Opcode;
import java.lang.constant.ClassDesc;
import java.lang.constant.MethodTypeDesc;
import java.lang.instrument.ClassFileTransformer;
import java.lang.instrument.Instrumentation;
import java.lang.instrument.UnmodifiableClassException;
import java.security.ProtectionDomain;
import java.time.Duration;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Ends a thread that ignores an interrupt, as parsers, compilers and regular expressions do. Java
 * has no call for that. So for a moment, the methods of the classes on the thread's stack throw
 * when that thread enters them. A conversion writes no file, and shares only caches that are filled
 * in one step, so it can end at any of these calls.
 */
public final class ThreadStopper {
  /** The methods know the thread by this name, since those of the JDK see no class of ours. */
  private static final String MARK = "job past its time";

  private static final Duration PATIENCE = Duration.ofMillis(200);
  private static final int TRIES = 25;

  /**
   * The JDK and Guava hold locks and collections that other threads use too, and the clock sees the
   * thread out.
   */
  private static final Pattern SPARED =
      Pattern.compile("java\\.(?!util\\.regex\\.)|jdk\\.|sun\\.|com\\.google\\.|.*\\.JobClock\\b");

  private static volatile @Nullable Instrumentation classes;

  private ThreadStopper() {}

  /** Java calls this before the main method, as the jar's manifest asks. */
  public static void agentmain(String options, Instrumentation instrumentation) {
    classes = instrumentation;
  }

  /** Returns when the thread has ended, or after some seconds. Without the agent, it interrupts. */
  static synchronized void stop(Thread thread) {
    thread.setName(MARK);
    thread.interrupt();
    Instrumentation agent = classes;
    for (int tries = 0; agent != null && tries < TRIES && thread.isAlive(); tries++) {
      Class<?>[] running = onStack(thread, agent);
      Trap trap = new Trap(Set.of(running));
      agent.addTransformer(trap, true);
      try {
        reload(running, agent);
        Uninterruptibles.joinUninterruptibly(thread, PATIENCE);
      } finally {
        agent.removeTransformer(trap);
        reload(running, agent);
      }
    }
  }

  private static void reload(Class<?>[] types, Instrumentation agent) {
    try {
      agent.retransformClasses(types);
    } catch (UnmodifiableClassException e) {
      throw new IllegalStateException(e);
    }
  }

  private static Class<?>[] onStack(Thread thread, Instrumentation agent) {
    Set<String> names =
        Stream.of(thread.getStackTrace())
            .map(StackTraceElement::getClassName)
            .filter(name -> !SPARED.matcher(name).lookingAt())
            .collect(toSet());
    return Stream.<Class<?>>of(agent.getAllLoadedClasses())
        .filter(type -> names.contains(type.getName()) && agent.isModifiableClass(type))
        .toArray(Class<?>[]::new);
  }

  private record Trap(Set<Class<?>> types) implements ClassFileTransformer {
    @Override
    public byte @Nullable [] transform(
        ClassLoader loader,
        String name,
        @Nullable Class<?> type,
        ProtectionDomain domain,
        byte[] original) {
      if (type == null || !types.contains(type)) {
        return null;
      }
      ClassFile files = ClassFile.of();
      return files.transformClass(
          files.parse(original), ClassTransform.transformingMethodBodies(new ThrowFirst()));
    }
  }

  private static final class ThrowFirst implements CodeTransform {
    private static final ClassDesc THREAD = ClassDesc.of(Thread.class.getName());
    private static final ClassDesc ERROR = ClassDesc.of(Error.class.getName());

    @Override
    public void atStart(CodeBuilder code) {
      code.invokestatic(THREAD, "currentThread", MethodTypeDesc.of(THREAD))
          .invokevirtual(THREAD, "getName", MethodTypeDesc.of(CD_String))
          .ldc(MARK)
          .ifThen(
              Opcode.IF_ACMPEQ,
              marked ->
                  marked.new_(ERROR).dup().invokespecial(ERROR, INIT_NAME, MTD_void).athrow());
    }

    @Override
    public void accept(CodeBuilder code, CodeElement element) {
      code.with(element);
    }
  }
}
