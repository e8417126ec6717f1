package dev.etl2hop.talend.java.lowering;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.MethodDeclaration;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.expr.ObjectCreationExpr;
import com.github.javaparser.ast.expr.StringLiteralExpr;
import com.github.javaparser.ast.nodeTypes.NodeWithArguments;
import dev.etl2hop.hop.java.Identifiers;
import dev.etl2hop.report.Finding;
import dev.etl2hop.report.FindingKind;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the code whose result changed between the Javas that Talend runs on and Hop's. */
public final class JavaVersions {
  public static final FindingKind DEFAULT_ENCODING =
      FindingKind.partial(
          "default-encoding",
          "It turns text into bytes or back in Java's default encoding (%s). That is UTF-8 in Hop, and was the machine's own in Talend, such as Windows-1252.",
          "Nothing, if Talend ran with UTF-8 or the text is ASCII. Otherwise name the encoding.");
  static final FindingKind LOCALE_DATA =
      FindingKind.partial(
          "locale-data",
          "It uses a locale's names or formats (%s). Outside US English these changed after Java 8: Sep became Sept, and Mär became März. A country code stands for its main language.",
          "Compare some values with Talend's, or use Locale.US.");
  static final FindingKind FLOAT_DIGITS =
      FindingKind.partial(
          "float-digits",
          "Hop's Java prints its floats or doubles (%s), and gives fewer digits than Talend's to a float above 3E7 or a double above 1E16.",
          "Nothing, if the numbers are smaller. Otherwise give them a format.");

  /** Date patterns with the name of a month, day, half of the day or zone. */
  private static final String NAMES =
      "(?=[^\"\\n]*(?:yy|MMM|:mm|EEE))(?=[^\"\\n]*(?:MMM|[Eaz]))(?:[yYMdHhmsSEazZXkK ,./:_-]|'[^'\"\\n]*')++";

  /** The code must hold one of these for a parse to be worth its time. */
  private static final Set<String> NAMED_SIGNS =
      Set.of(
          ("getBytes defaultCharset FileReader FileWriter InputStreamReader OutputStreamWriter"
                  + " PrintWriter PrintStream Scanner ByteArrayOutputStream URLEncoder URLDecoder"
                  + " RowChecksum ArffTable Recoding Locale formatDateLocale parseDateLocale"
                  + " format_Date_Locale getDateInstance getTimeInstance getDateTimeInstance"
                  + " getCurrencyInstance FormatStyle printf formatted")
              .split(" "));

  private static final List<String> WRITTEN_SIGNS =
      List.of(
          "byte[",
          "new String(",
          "String.format(",
          "out.format(",
          "Double>",
          "Float>",
          "<Double",
          "<Float",
          "ouble[",
          "loat[");

  private static final Pattern QUOTED_NAMES = Pattern.compile('"' + NAMES + '"');
  private static final Pattern NAMES_PATTERN = Pattern.compile(NAMES);
  private static final Pattern STEADY_LOCALE =
      Pattern.compile("(java\\.util\\.)?Locale\\.(US|ENGLISH|ROOT)|\"(?i:en)\"");

  /** A finding, and the outermost method that it is in; none for other members. */
  public record Use(Finding finding, String member) {}

  private final Typing typing;
  private final FloatTexts floats;

  private JavaVersions(TypedSource source) {
    typing = source.typing();
    floats = new FloatTexts(typing, source.rewrites());
  }

  /** The first finding of each kind for the class of a transform. */
  public static List<Finding> inTransform(String header, String body, ClassLoader types) {
    if (Collections.disjoint(Identifiers.in(body).all(), NAMED_SIGNS)
        && WRITTEN_SIGNS.stream().noneMatch(body::contains)
        && !(Stream.of("yy", "MMM", ":mm", "EEE").anyMatch(body::contains)
            && QUOTED_NAMES.matcher(body).find())) {
      return List.of();
    }
    String source = "%sclass %s {\n%s\n}".formatted(header, JaninoLowering.TRANSFORM, body);
    return firstOfEachKind(in(source, types, true).stream().map(Use::finding));
  }

  /**
   * The uses in a source file.
   *
   * @param lowered whether its floats are printed by the runtime
   */
  public static List<Use> in(String source, ClassLoader types, boolean lowered) {
    return TypedSource.read(
            source,
            types,
            typed -> {
              JavaVersions versions = new JavaVersions(typed);
              List<Use> uses = new ArrayList<>();
              typed
                  .unit()
                  .walk(
                      Expression.class,
                      code ->
                          versions
                              .findingFor(code, lowered)
                              .ifPresent(finding -> uses.add(new Use(finding, memberOf(code)))));
              return uses;
            })
        .orElse(List.of());
  }

  private static String memberOf(Node code) {
    return Scopes.outwards(code)
        .filter(MethodDeclaration.class::isInstance)
        .map(method -> ((MethodDeclaration) method).getNameAsString())
        .reduce("", (inner, outer) -> outer);
  }

  public static List<Finding> firstOfEachKind(Stream<Finding> findings) {
    List<Finding> first = new ArrayList<>();
    findings
        .filter(finding -> first.stream().noneMatch(seen -> seen.code().equals(finding.code())))
        .forEachOrdered(first::add);
    return first;
  }

  private Optional<Finding> findingFor(Expression code, boolean lowered) {
    if (usesDefaultEncoding(code)) {
      return Optional.of(DEFAULT_ENCODING.with(nameOf(code)));
    } else if (usesLocaleData(code)) {
      return Optional.of(LOCALE_DATA.with(nameOf(code)));
    }
    return floats.misses(code) || (!lowered && floats.printsFloat(code))
        ? Optional.of(FLOAT_DIGITS.with(nameOf(code)))
        : Optional.empty();
  }

  /** Never the code itself, which may hold a secret. */
  private static String nameOf(Expression code) {
    if (code instanceof MethodCallExpr call) {
      return switch (ownerOf(call)) {
        case "ColumnText" -> "a byte[] column";
        case "RowChecksum" -> "for the checksum";
        case "ArffTable", "Recoding" -> "for the file";
        default -> call.getNameAsString();
      };
    } else if (code instanceof ObjectCreationExpr creation) {
      return "new " + creation.getType().getNameAsString();
    }
    return code instanceof StringLiteralExpr pattern ? pattern.asString() : "+";
  }

  private static String ownerOf(MethodCallExpr call) {
    return call.getScope().map(scope -> scope.toString().replaceFirst("(?s).*\\.", "")).orElse("");
  }

  private boolean usesDefaultEncoding(Expression code) {
    if (!(code instanceof NodeWithArguments<?> called)) {
      return false;
    }
    List<JavaType> given = called.getArguments().stream().map(typing.expressions::of).toList();
    JavaType first = given.isEmpty() ? JavaType.Special.VOID : given.get(0);
    boolean bytes = first.equals(new JavaType.Array(JavaType.Primitive.BYTE));
    if (code instanceof MethodCallExpr call) {
      JavaType owner =
          call.getScope().map(typing.expressions::ofQualifier).orElse(JavaType.Special.UNKNOWN);
      return switch (call.getNameAsString()) {
        case "getBytes" -> given.isEmpty() && owner.is("java.lang.String");
        case "toString" -> given.isEmpty() && owner.is("java.io.ByteArrayOutputStream");
        case "defaultCharset" -> true;
        case "copy" -> ownerOf(call).equals("Recoding") && given.contains(JavaType.Special.NULL);
        case "encode", "decode" -> given.size() == 1 && ownerOf(call).matches("URL..coder");
        default ->
            ownerOf(call).matches("RowChecksum|ArffTable")
                || (bytes && ownerOf(call).matches("ColumnText|FormatterUtils"));
      };
    }
    boolean unnamed =
        given.stream()
            .skip(1)
            .noneMatch(
                type ->
                    type.is("java.lang.String")
                        || (type instanceof JavaType.Declared named
                            && named.name().startsWith("java.nio.charset.")));
    boolean isText =
        first instanceof JavaType.Declared declared && declared.name().matches(".*(Writer|Reader)");
    return code instanceof ObjectCreationExpr creation
        && unnamed
        && switch (creation.getType().getNameAsString()) {
          case "String" -> bytes;
          case "FileReader", "FileWriter", "InputStreamReader", "OutputStreamWriter" -> true;
          case "PrintWriter", "PrintStream" -> !isText;
          case "Scanner" -> !isText && !first.is("java.lang.String");
          case "RowChecksum", "ArffTable" -> true;
          default -> false;
        };
  }

  private boolean usesLocaleData(Expression code) {
    Predicate<Expression> steady = locale -> STEADY_LOCALE.matcher(locale.toString()).matches();
    if (code instanceof StringLiteralExpr text) {
      return NAMES_PATTERN.matcher(text.asString()).matches()
          && text.getParentNode()
              .filter(
                  parent ->
                      parent instanceof NodeWithArguments<?> call
                          && call.getArguments().stream().anyMatch(steady))
              .isEmpty();
    }
    if (!(code instanceof NodeWithArguments<?> called)) {
      return false;
    }
    String name = nameOf(code);
    List<Expression> arguments = called.getArguments();
    if (name.matches("ofLocalized.*|get(Date|Time|DateTime|Currency)Instance")) {
      return true;
    } else if (name.matches("(format|parse)DateLocale|format_Date_Locale")) {
      return !arguments.get(0).isStringLiteralExpr() && arguments.stream().noneMatch(steady);
    }
    boolean ofDigits =
        name.matches("new SimpleDateFormat|ofPattern")
            && arguments.stream().anyMatch(Expression::isStringLiteralExpr);
    return !ofDigits
        && name.matches(
            "new (Simple|Decimal|Date)\\w*Format\\w*|ofPattern|get\\w*Instance|getDisplayName|withLocale")
        && arguments.stream()
            .anyMatch(
                each -> typing.expressions.of(each).is("java.util.Locale") && !steady.test(each));
  }
}
