package dev.etl2hop.service.convert;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import dev.etl2hop.source.OverLimit;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.atomic.AtomicReference;
import java.util.jar.Attributes;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JobClockTest {
  @TempDir Path folder;

  @Test
  void aJobThatIgnoresInterruptsEndsAndLeavesItsCodeUsable() throws Exception {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    Process process =
        new ProcessBuilder(java, "-jar", agentJar().toString()).redirectErrorStream(true).start();

    assertThat(new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8).lines())
        .containsSubsequence(
            "backtracking has ended", "recursion has ended", "catching has ended", "true 8")
        .noneMatch(line -> line.contains("Exception"));
    assertThat(process.waitFor()).isZero();
  }

  /** Only a jar's manifest can start an agent. */
  private Path agentJar() throws IOException {
    Manifest manifest = new Manifest();
    Attributes main = manifest.getMainAttributes();
    main.put(Attributes.Name.MANIFEST_VERSION, "1.0");
    main.put(Attributes.Name.MAIN_CLASS, Runaways.class.getName());
    main.put(
        Attributes.Name.CLASS_PATH,
        Splitter.on(File.pathSeparator)
            .omitEmptyStrings()
            .splitToStream(System.getProperty("java.class.path"))
            .map(entry -> Path.of(entry).toUri().toString())
            .collect(joining(" ")));
    main.putValue("Launcher-Agent-Class", ThreadStopper.class.getName());
    main.putValue("Can-Retransform-Classes", "true");
    Path jar = folder.resolve("runaways.jar");
    new JarOutputStream(Files.newOutputStream(jar), manifest).close();
    return jar;
  }

  static final class Runaways {
    static void main() throws ExecutionException {
      try (JobClock clock = new JobClock(Duration.ofMillis(1))) {
        run(clock, "backtracking", () -> IO.println(backtracks("a".repeat(200))));
        run(clock, "recursion", () -> IO.println(leaves(200)));
        run(clock, "catching", Runaways::catches);
      }
      IO.println(backtracks("a".repeat(30) + "b") + " " + leaves(3));
    }

    private static void run(JobClock clock, String name, Runnable work) throws ExecutionException {
      AtomicReference<Thread> thread = new AtomicReference<>();
      try {
        clock.within(() -> {
          thread.set(Thread.currentThread());
          work.run();
          throw new AssertionError(name + " came to an end by itself");
        });
      } catch (OverLimit _) {
        IO.println(name + (thread.get().isAlive() ? " goes on" : " has ended"));
      }
    }

    private static boolean backtracks(String text) {
      return text.matches("(.*a){20}b");
    }

    private static long leaves(int depth) {
      return depth == 0 ? 1 : leaves(depth - 1) + leaves(depth - 1);
    }

    private static void catches() {
      while (true) {
        try {
          IO.println(leaves(200));
        } catch (RuntimeException e) {
          IO.println(e);
        }
      }
    }
  }
}
