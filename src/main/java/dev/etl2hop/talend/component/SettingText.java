package dev.etl2hop.talend.component;

import dev.etl2hop.hop.java.Code;
import dev.etl2hop.hop.model.HopText;
import dev.etl2hop.hop.model.UniqueNames;
import dev.etl2hop.hop.project.Variable;
import dev.etl2hop.report.CannotConvert;
import dev.etl2hop.report.FindingKind;
import dev.etl2hop.report.Requirement;
import dev.etl2hop.talend.java.JavaExpression;
import dev.etl2hop.talend.java.TextParts;
import dev.etl2hop.talend.java.TextParts.Part;
import dev.etl2hop.talend.model.ContextVariable;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;

/**
 * Translates Java expressions into text for Hop. Literals stay text and context variables become
 * Hop's; any other part becomes a variable that Java sets just before the subjob starts.
 */
public final class SettingText {
  static final FindingKind PASSWORD_MISSING =
      FindingKind.partial(
          "password-encrypted",
          "Talend encrypted the value of %s, so it is empty.",
          "Fill it in, in the environment's secrets file.");
  static final FindingKind WINDOWS_PATH =
      FindingKind.note("windows-path", "%s is a Windows path: re-point it to run anywhere else.");

  private static final Pattern WINDOWS = Pattern.compile("(?s)([A-Za-z]:[/\\\\]|\\\\\\\\).*");

  private final Conversion conversion;

  SettingText(Conversion conversion) {
    this.conversion = conversion;
  }

  /** A setting as Hop text; the fallback is Java, for when the setting is blank. */
  public String of(String setting, String fallback) {
    return ofExpression(setting, expression(setting, fallback));
  }

  public String of(String setting) {
    return of(setting, "\"\"");
  }

  /** Any expression as Hop text; the name is for the variables that it may need. */
  public String ofExpression(String name, JavaExpression expression) {
    return join(parts(expression), HopText::escape, java -> compute(name, java));
  }

  /** A file or folder as Hop text. A relative one starts from the base folder. */
  public String path(String setting) {
    return pathOf(setting, expression(setting, "\"\""));
  }

  /** As {@link #path}, for any expression; the name is for the variables that it may need. */
  public String pathOf(String setting, JavaExpression expression) {
    String text = shown(expression);
    notePath(text);
    if (WINDOWS.matcher(text).matches() || text.startsWith("/")) {
      return ofExpression(setting, expression);
    } else if (expression.string().isPresent() || text.matches("(?s)[^$]{2}.*")) {
      return HopText.variable(Variable.BASE_FOLDER) + "/" + ofExpression(setting, expression);
    }
    return compute(setting, "BaseFolder.file(transform, String.valueOf(" + expression + "))");
  }

  /** Whether Hop can resolve the setting with no Java at all. */
  public boolean isPlain(String setting) {
    return withoutJava(expression(setting, "\"\"")).isPresent();
  }

  /** Whether Hop can resolve the path, and its start, with no Java at all. */
  public boolean isPlainPath(String setting) {
    // Hop reads a path as a URL, in which a percent sign starts an escape.
    return withoutJava(expression(setting, "\"\""))
        .filter(text -> text.matches("[^$%]{2}[^%]*"))
        .isPresent();
  }

  /** A password as a variable. Its value goes to the secrets file, and nowhere else. */
  public String secret(String setting) {
    return secret(
        setting,
        String.join(".", conversion.plan().name().baseName(), conversion.node().name(), setting));
  }

  /** As {@link #secret(String)}, with the name that a literal or encrypted value is to have. */
  public String secret(String setting, String variable) {
    JavaExpression expression = secretExpression(setting);
    Optional<String> literal = expression.string();
    if (literal.isEmpty()) {
      return ofExpression(setting, expression);
    }
    String what = setting + " of " + conversion.node().name();
    conversion.outcome().add(Variable.secret(variable, HopText.escape(literal.get()), what));
    if (conversion.settings().isEncrypted(setting)) {
      missingPassword(variable, what);
    }
    return HopText.variable(variable);
  }

  /** The value, when the setting is a string literal. */
  public Optional<String> literal(String setting, String fallback) {
    return expression(setting, fallback).string();
  }

  /** A setting as people should read it, as in the report's list of files and tables. */
  public String shown(String setting) {
    return shown(expression(setting, "\"\""));
  }

  public JavaExpression expression(String setting, String fallback) {
    try {
      return JavaExpression.of(conversion.settings().text(setting, fallback));
    } catch (CannotConvert notJava) {
      throw new CannotConvert(notJava.finding().at(setting));
    }
  }

  /** Hop text for an expression that Hop can resolve without any Java. */
  public Optional<String> withoutJava(JavaExpression expression) {
    List<Part> parts = parts(expression);
    return parts.stream().anyMatch(TextParts.Computed.class::isInstance)
        ? Optional.empty()
        : Optional.of(join(parts, HopText::escapeVisibly, java -> java));
  }

  public void notePath(String path) {
    if (WINDOWS.matcher(path).matches()) {
      conversion.outcome().add(WINDOWS_PATH.with(path));
      conversion.outcome().add(new Requirement(Requirement.Kind.WINDOWS_PATH, path, ""));
    }
  }

  void noteUse(ContextVariable variable) {
    if (variable.encrypted()) {
      missingPassword(variable.variable(), "context." + variable.name());
    } else if (variable.windowsPath()) {
      String name = HopText.variable(variable.variable());
      conversion.outcome().add(new Requirement(Requirement.Kind.WINDOWS_PATH, name, ""));
    }
  }

  /** Text that is not Java is a password typed without quotes, and must not be quoted back. */
  private JavaExpression secretExpression(String setting) {
    String text = conversion.settings().text(setting);
    try {
      JavaExpression expression = JavaExpression.of(text);
      return expression.string().isPresent() || text.matches("(?s).*(context|globalMap|\\().*")
          ? expression
          : JavaExpression.of(Code.literal(text));
    } catch (CannotConvert notJava) {
      return JavaExpression.of(Code.literal(text.strip()));
    }
  }

  private void missingPassword(String variable, String what) {
    conversion.outcome().add(PASSWORD_MISSING.with(variable));
    conversion.outcome().add(new Requirement(Requirement.Kind.PASSWORD, variable, what));
  }

  private String shown(JavaExpression expression) {
    return join(parts(expression), text -> text, HopText::variable);
  }

  private List<Part> parts(JavaExpression expression) {
    return TextParts.of(expression, conversion.plan().job().context());
  }

  private String join(List<Part> parts, UnaryOperator<String> literal, UnaryOperator<String> java) {
    StringBuilder text = new StringBuilder();
    StringBuilder pending = new StringBuilder();
    for (Part part : parts) {
      if (part instanceof TextParts.Literal known) {
        pending.append(known.text());
        continue;
      }
      text.append(literal.apply(pending.toString()));
      pending.setLength(0);
      if (part instanceof TextParts.Context context) {
        noteUse(context.variable());
        text.append(HopText.variable(context.variable().variable()));
      } else if (part instanceof TextParts.Computed computed) {
        text.append(java.apply(computed.java()));
      }
    }
    return text.append(literal.apply(pending.toString())).toString();
  }

  private String compute(String name, String java) {
    UniqueNames names = new UniqueNames();
    conversion.hop().computed().forEach(setting -> names.claim(setting.variable()));
    String variable = names.claim(conversion.node().name() + "." + name);
    conversion.hop().compute(new Fragment.ComputedSetting(variable, java));
    return HopText.variable(variable);
  }
}
