package dev.etl2hop.talend.java.lowering;

import com.github.javaparser.ast.body.BodyDeclaration;
import com.github.javaparser.ast.body.MethodDeclaration;
import com.github.javaparser.ast.body.TypeDeclaration;
import com.google.common.collect.Multimaps;
import com.google.common.collect.Streams;
import dev.etl2hop.hop.java.Identifiers;
import dev.etl2hop.report.Finding;
import dev.etl2hop.report.FindingKind;
import dev.etl2hop.talend.java.lowering.TextFlows.Flow;
import dev.etl2hop.talend.model.ContextVariable;
import dev.etl2hop.talend.model.DateNames;
import dev.etl2hop.talend.model.TalendType;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Finds the code whose result changed between the Javas that Talend runs on and Hop's.
 *
 * @param isUtf8 whether the job sets Java's default encoding to Hop's
 * @param keepsContext whether the context has the environment's values for the whole run
 */
public record JavaVersions(boolean isUtf8, boolean keepsContext) {
  static final FindingKind FLOAT_DIGITS =
      FindingKind.partial(
          "float-digits",
          "Hop's Java prints its floats or doubles (%s), and gives fewer digits than Talend's to a float above 3E7 or a double above 1E16.",
          "Nothing, if the numbers are smaller. Otherwise give them a format.");
  static final FindingKind WORD_BOUNDARY =
      FindingKind.partial(
          "word-boundary",
          "A regular expression in a routine's jar has \\b or \\B. To Hop's Java a letter outside ASCII, such as é, ends a word; to Talend's it did not.",
          "Nothing, if the text is ASCII. Otherwise write (?U:\\b).");

  private static final TextFlows.Place REGEXES = new TextFlows.Place("regular expressions");

  /** The code must hold one of these for a parse to be worth its time. */
  private static final Set<String> NAMED_SIGNS =
      Set.of(
          ("getBytes defaultCharset FileReader FileWriter InputStreamReader OutputStreamWriter"
                  + " PrintWriter PrintStream Scanner ByteArrayOutputStream URLEncoder URLDecoder"
                  + " RowChecksum ArffTable Recoding Locale formatDateLocale parseDateLocale"
                  + " format_Date_Locale getDateInstance getTimeInstance getDateTimeInstance"
                  + " NumberFormat DecimalFormat MessageFormat FormatStyle printf formatted"
                  + " toLocaleString")
              .split(" "));

  private static final List<String> WRITTEN_SIGNS =
      List.of("byte[", "new String(", "String.format(", "out.format(", "WEEK_OF_");

  /** These count only in the user's own code, since the generated code is full of them. */
  private static final Set<String> PATTERN_SIGNS =
      Set.of(
          ("TalendDate FastDateParser ParserUtils FormatterUtils SimpleDateFormat ofPattern"
                  + " applyPattern appendPattern")
              .split(" "));

  private static final String DIGITS = "\"(?:[CyMDdHhmsSZX ,./:_-]|'[^'\"]*+')*+\"";
  private static final Pattern DIGITS_PATTERN = Pattern.compile(DIGITS);
  private static final Pattern TAKES_PATTERN =
      Pattern.compile(
          "(?:(?:format|parse)Date\\w*|getDate|SimpleDateFormat|Pattern)\\s*\\((?!\\s*"
              + DIGITS
              + "\\s*[,)])|isDate|(?:add|compare)Date|TO_|_Date|FastDateParser");
  private static final Pattern QUOTED_NAMES = Pattern.compile('"' + LocaleData.NAMES + '"');

  /** What a member of a class does that Java's version may change. */
  public static final class Member {
    private final String name;
    private final List<Finding> findings = new ArrayList<>();
    private final List<Flow> flows = new ArrayList<>();

    private Member(BodyDeclaration<?> member) {
      name = member instanceof MethodDeclaration method ? method.getNameAsString() : "";
    }

    /** Whether it runs in a class that calls the methods with these names. */
    public boolean runsWith(Set<String> called) {
      return name.isEmpty() || called.contains(name);
    }
  }

  /**
   * The class of a transform.
   *
   * @param written the names in it that the user wrote
   * @param patterns Java for the date patterns that it has from its schemas and settings
   * @param context the variables that it names
   */
  public record Transform(
      String header,
      String body,
      Identifiers written,
      List<String> patterns,
      List<ContextVariable> context) {}

  /** The first finding of each kind for a class, and for the members of routines that it runs. */
  public List<Finding> findings(Transform transform, List<Member> routines, ClassLoader types) {
    List<Member> members = new ArrayList<>(routines);
    if (!routines.isEmpty() || !transform.patterns().isEmpty() || hasSigns(transform)) {
      String patterns =
          transform.patterns().stream()
              .map("TalendDate.parseDate(%s, null);\n"::formatted)
              .collect(Collectors.joining());
      String source =
          "%sclass %s {\n%s\n{ %s }\n}"
              .formatted(transform.header(), JaninoLowering.TRANSFORM, transform.body(), patterns);
      members.addAll(0, membersOf(source, types, true));
    }
    List<Flow> flows = members.stream().flatMap(member -> member.flows.stream()).toList();
    List<Finding> all =
        Streams.concat(
                members.stream().flatMap(member -> member.findings.stream()),
                LocaleData.inPatterns(flows, name -> namesIn(name, transform.context())),
                transform.context().stream()
                    .filter(each -> each.type() == TalendType.DATE)
                    .filter(each -> each.dateNames() != DateNames.NONE)
                    .map(each -> LocaleData.LOCALE_DATA.with("the date context." + each.name())),
                TextFlows.originsOf(REGEXES, flows)
                    .filter(JavaVersions::hasBoundary)
                    .map(_ -> WORD_BOUNDARY.with()))
            .filter(
                each -> !(isUtf8 && each.code().equals(DefaultEncoding.DEFAULT_ENCODING.code())))
            .toList();
    return Multimaps.index(all, Finding::code).asMap().values().stream()
        .map(same -> same.iterator().next())
        .toList();
  }

  /** Whether the Java is a literal for a date pattern that has only numbers. */
  public static boolean hasOnlyDigits(String pattern) {
    return DIGITS_PATTERN.matcher(pattern).matches();
  }

  /**
   * The members of the classes in a source file.
   *
   * @param lowered whether its floats, dates and regular expressions go through the runtime
   */
  public static List<Member> membersOf(String source, ClassLoader types, boolean lowered) {
    return TypedSource.read(
            source,
            types,
            typed ->
                typed.unit().getTypes().stream()
                    .flatMap(type -> membersOf(type, typed, lowered))
                    .toList())
        .orElse(List.of());
  }

  private static Stream<Member> membersOf(
      TypeDeclaration<?> type, TypedSource source, boolean lowered) {
    TextFlows texts = new TextFlows(source.typing(), type.getNameAsString());
    LocaleData locales = new LocaleData(source.typing(), texts);
    DefaultEncoding encoding = new DefaultEncoding(source.typing());
    FloatTexts floats = new FloatTexts(source.typing(), source.rewrites());
    Regexes regexes = new Regexes(source.typing(), source.rewrites());
    return type.getMembers().stream()
        .map(declaration -> {
          Member member = new Member(declaration);
          declaration.walk(node -> {
            encoding.at(node).ifPresent(member.findings::add);
            locales.at(node).ifPresent(member.findings::add);
            if (floats.misses(node) || (!lowered && floats.prints(node))) {
              member.findings.add(
                  FLOAT_DIGITS.with(Invocation.of(node).map(Invocation::name).orElse("+")));
            }
            if (floats.printsZone(node, lowered)) {
              member.findings.add(LocaleData.LOCALE_DATA.with("the zone in a date's text"));
            }
            Streams.concat(
                    texts.at(node),
                    locales.patternsAt(node),
                    regexes.regexOf(node).filter(_ -> !lowered).stream()
                        .flatMap(regex -> texts.into(REGEXES, regex)))
                .forEach(member.flows::add);
          });
          return member;
        });
  }

  private static boolean hasBoundary(TextFlows.Source regex) {
    return regex instanceof TextFlows.Literal literal && Regexes.hasBoundary(literal.text());
  }

  private Optional<DateNames> namesIn(String variable, List<ContextVariable> context) {
    return context.stream()
        .filter(each -> each.name().equals(variable) && keepsContext)
        .map(ContextVariable::dateNames)
        .findFirst();
  }

  private static boolean hasSigns(Transform transform) {
    String body = transform.body();
    return !Collections.disjoint(Identifiers.in(body).all(), NAMED_SIGNS)
        || WRITTEN_SIGNS.stream().anyMatch(body::contains)
        || (Stream.of("yy", "MMM", ":mm", "EEE").anyMatch(body::contains)
            && QUOTED_NAMES.matcher(body).find())
        || (PATTERN_SIGNS.stream().anyMatch(transform.written().all()::contains)
            && TAKES_PATTERN.matcher(body).find());
  }
}
