package dev.etl2hop.talend.component.control;

import static dev.etl2hop.hop.model.Tag.tag;

import dev.etl2hop.hop.java.Code;
import dev.etl2hop.hop.java.Phase;
import dev.etl2hop.talend.component.Conversion;
import dev.etl2hop.talend.component.TalendClass;
import dev.etl2hop.talend.model.Settings;
import java.util.Optional;

/** The components that wait or measure time. */
final class Timing {
  private Timing() {}

  static void sleep(Conversion conversion) {
    Optional<Long> seconds = conversion.text().expression("PAUSE", "1").wholeNumber();
    if (conversion.standsAlone() && seconds.filter(value -> value > 0).isPresent()) {
      conversion
          .hop()
          .action("", "DELAY", tag("maximumTimeout", seconds.get()), tag("scaletime", 0));
      return;
    }
    OnceOrPerRow work = OnceOrPerRow.of(conversion);
    work.code().line("Thread.sleep((%s) * 1000);", work.java().expression("PAUSE", "1"));
    work.finish();
  }

  static void start(Conversion conversion) {
    OnceOrPerRow work = OnceOrPerRow.of(conversion);
    Code code = work.java().in(Phase.BEGIN).line("Long clockTime = System.currentTimeMillis();");
    code.line("globalMap.put(%s, clockTime);", Code.literal(conversion.node().name()));
    work.java().put(code, "STARTTIME", "clockTime");
    work.finish();
  }

  static void stop(Conversion conversion) {
    Settings settings = conversion.settings();
    OnceOrPerRow work = OnceOrPerRow.of(conversion);
    TalendClass java = work.java();
    Code code = java.in(Phase.BEGIN).line("Long clockTime = System.currentTimeMillis();");
    code.line(
        "long elapsedTime = clockTime - %s;",
        settings.flag("SINCE_STARTER")
            ? "(Long) globalMap.get(" + Code.literal(settings.text("STARTER")) + ")"
            : "startTime");
    if (settings.flag("DISPLAY", true)) {
      code.line(
          "transform.logBasic(%s%s + \" \" + elapsedTime + \" milliseconds\");",
          settings.flag("DISPLAY_READABLE_DURATION") ? "elapsedTime / 1000 + \"seconds \" + " : "",
          java.text("CAPTION", "\"\""));
    }
    code.line("globalMap.put(%s, clockTime);", Code.literal(conversion.node().name()));
    java.put(code, "STOPTIME", "clockTime");
    java.put(code, "DURATION", "elapsedTime");
    work.finish();
  }
}
