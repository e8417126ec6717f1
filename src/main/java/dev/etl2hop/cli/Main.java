package dev.etl2hop.cli;

import dev.etl2hop.service.convert.Traces;
import dev.etl2hop.service.settings.BadSetting;
import dev.etl2hop.source.Causes;
import dev.etl2hop.talend.component.stylesheet.BadStylesheet;
import java.util.Objects;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ScopeType;

/** The command line. */
@Command(
    name = "etl2hop",
    description = "Converts Talend and PowerCenter exports into Apache Hop projects.",
    mixinStandardHelpOptions = true,
    scope = ScopeType.INHERIT,
    versionProvider = Main.Version.class,
    subcommands = {ConvertCommand.class, ServeCommand.class})
public final class Main {
  /** The exit code for bad usage, a bad export or a wrong setting. */
  static final int BAD_INPUT = 2;

  private Main() {}

  public static void main(String[] arguments) {
    System.exit(commandLine().execute(arguments));
  }

  /** Its {@code execute} returns the exit code, and leaves the process running. */
  public static CommandLine commandLine() {
    return new CommandLine(new Main())
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setExpandAtFiles(false)
        .setExecutionExceptionHandler((failure, command, parsed) -> {
          Traces.print(failure);
          String reason =
              failure instanceof BadSetting || failure instanceof BadStylesheet
                  ? failure.getMessage()
                  : Causes.of(failure);
          command.getErr().println("etl2hop: " + reason);
          return BAD_INPUT;
        });
  }

  static final class Version implements CommandLine.IVersionProvider {
    @Override
    public String[] getVersion() {
      String version = Main.class.getPackage().getImplementationVersion();
      return new String[] {"etl2hop " + Objects.toString(version, "(unpackaged)")};
    }
  }
}
