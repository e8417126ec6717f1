package dev.etl2hop.report;

import java.util.Locale;

/**
 * One thing that a report can say, declared once as a constant beside the code that finds it.
 *
 * @param code stable, lower case with dashes
 * @param level the best status that a component with this finding can have
 * @param message a {@link String#format} pattern
 */
public record FindingKind(String code, Status level, String message, String remedy) {
  public static FindingKind note(String code, String message) {
    return new FindingKind(code, Status.AUTO, message, "");
  }

  public static FindingKind partial(String code, String message, String remedy) {
    return new FindingKind(code, Status.PARTIAL, message, remedy);
  }

  public static FindingKind manual(String code, String message, String remedy) {
    return new FindingKind(code, Status.MANUAL, message, remedy);
  }

  public static FindingKind unsupported(String code, String message, String remedy) {
    return new FindingKind(code, Status.UNSUPPORTED, message, remedy);
  }

  public Finding with(Object... arguments) {
    return new Finding(code, level, "", String.format(Locale.ROOT, message, arguments), remedy, "");
  }
}
