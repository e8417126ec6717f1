package dev.etl2hop.runtime.system;

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;
import org.apache.hop.pipeline.transforms.userdefinedjavaclass.TransformClassBase;

/** Runs a program as tSystem does: without a shell, and whatever its exit value. */
public final class SystemCommand {
  private final TransformClassBase transform;
  private final ProcessBuilder builder = new ProcessBuilder(new ArrayList<String>());
  private final List<String> rows = Collections.synchronizedList(new ArrayList<String>());
  private final Drain output;
  private final Drain errors;

  /** Each mode is Talend's word for where that stream goes. */
  public SystemCommand(
      TransformClassBase transform, File folder, String outputMode, String errorMode) {
    this.transform = transform;
    builder.directory(folder);
    output = new Drain(outputMode, System.out, rows);
    errors = new Drain(errorMode, System.err, rows);
  }

  public void environment(String name, String value) {
    builder.environment().put(name, String.valueOf(value));
  }

  /** Cuts the line at blanks, inside quotes too. */
  public int run(String line) throws Exception {
    return run(line.trim().split("[ \t\n\r\f]+", -1));
  }

  public int run(String[] words) throws Exception {
    Process process = builder.command(words).start();
    process.getOutputStream().close();
    output.read(process.getInputStream());
    errors.read(process.getErrorStream());
    while (!process.waitFor(50L, TimeUnit.MILLISECONDS)) {
      if (transform.isStopped()) {
        process.destroy();
        throw new CancellationException("The pipeline was stopped");
      }
    }
    // A program that it started in the background may keep the streams open.
    output.join(10000L);
    errors.join(10000L);
    return process.exitValue();
  }

  /** Null when nothing was kept. */
  public String output() {
    return output.kept();
  }

  public String errors() {
    return errors.kept();
  }

  public String[] rows() {
    return (String[]) rows.toArray(new String[0]);
  }

  static final class Drain extends Thread {
    private final String mode;
    private final PrintStream console;
    private final List<String> rows;
    private final List<String> lines = Collections.synchronizedList(new ArrayList<String>());
    private BufferedReader reader;

    Drain(String mode, PrintStream console, List<String> rows) {
      this.mode = mode;
      this.console = console;
      this.rows = rows;
    }

    void read(InputStream bytes) throws IOException {
      reader =
          new BufferedReader(new InputStreamReader(bytes, System.getProperty("native.encoding")));
      setDaemon(true);
      start();
    }

    String kept() {
      return lines.isEmpty() ? null : String.join("\n", lines);
    }

    @Override
    public void run() {
      try {
        for (String line = reader.readLine(); line != null; line = reader.readLine()) {
          if (mode.contains("CONSOLE")) {
            console.println(line);
          }
          if (mode.contains("RETRI")) {
            lines.add(line);
          } else if (mode.equals("NORMAL_OUTPUT")) {
            rows.add(line);
          }
        }
        reader.close();
      } catch (IOException failure) {
        System.err.println(failure);
      }
    }
  }
}
