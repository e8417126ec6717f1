package dev.etl2hop.service;

import dev.etl2hop.powercenter.read.PowerCenterTool;
import dev.etl2hop.source.SourceTool;
import dev.etl2hop.talend.component.Converters;
import dev.etl2hop.talend.component.stylesheet.OwnStylesheets;
import dev.etl2hop.talend.read.TalendTool;
import java.nio.file.Path;
import java.util.List;

/** The folder that etl2hop runs from, which the launcher names. */
public record Installation(Path home) {
  public static Installation current() {
    return new Installation(Path.of(System.getProperty("etl2hop.home", "")).toAbsolutePath());
  }

  /** Holds application.properties, and users' stylesheets in components/. */
  public Path config() {
    return home.resolve("config");
  }

  /** The tools whose exports can be converted. */
  public List<SourceTool> tools() {
    return List.of(
        new TalendTool(OwnStylesheets.addTo(Converters.builtIn(), config().resolve("components"))),
        new PowerCenterTool());
  }
}
