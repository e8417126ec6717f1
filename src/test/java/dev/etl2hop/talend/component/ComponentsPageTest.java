package dev.etl2hop.talend.component;

import static org.assertj.core.api.Assertions.assertThat;

import dev.etl2hop.report.FindingKind;
import dev.etl2hop.report.FindingsPageTest;
import dev.etl2hop.report.Status;
import dev.etl2hop.talend.component.ReachedCode.Member;
import dev.etl2hop.talend.component.task.Task;
import java.io.IOException;
import java.lang.classfile.Instruction;
import java.lang.classfile.Opcode;
import java.lang.classfile.instruction.ConstantInstruction;
import java.lang.classfile.instruction.FieldInstruction;
import java.lang.invoke.SerializedLambda;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/**
 * Keeps docs/components.md in step with the code. With -Detl2hop.updateDocs=true it writes the
 * page.
 */
class ComponentsPageTest {
  private static final Path PAGE = Path.of("docs/components.md");
  private static final String INTRODUCTION =
      """
      # Talend components

      Each component that has a converter. Any other leaves a placeholder, unless you [add a converter](own-components.md).

      A component is AUTO unless one of its differences applies to it. Some apply always and some only to certain settings; the
      [report](report.md) says which. A MANUAL one is given by its [code](findings.md), or by the option that is not converted.
      Any component can also be PARTIAL for a password that Talend encrypted, or MANUAL for Java that does not compile or for a dynamic schema.
      The Salesforce, MongoDB and Kafka components set no entries in globalMap.

      *Tested* says whether a test names the component and runs its job on Hop. *With a server* means that the test is skipped
      unless MinIO or MongoDB is on the `PATH`; `.ci/run` installs both where it finds `micromamba`.

      This page is generated: `mvn test -Dtest=ComponentsPageTest -Detl2hop.updateDocs=true`.

      | Component | Becomes | Status | Differences | Tested |
      |---|---|---|---|---|
      """;

  private final Registry registry = Converters.builtIn();

  /** The families' own packages: what every converter shares is in the introduction. */
  private final ReachedCode code =
      new ReachedCode(owner ->
          owner.matches(
              "dev/etl2hop/talend/(component/\\w+|datamapper)/(?!ConverterStylesheet).*"));

  @Test
  void thePageListsEveryConverter() throws Exception {
    Set<String> run = RunTypes.all();
    Set<String> always = RunTypes.withoutServer();
    Map<String, String> rows = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    for (Registry.Entry entry : registry.entries()) {
      for (String type : entry.types().split(" ", -1)) {
        if (!type.startsWith("#")) {
          Predicate<String> converts =
              name -> name.matches(type) && registry.find(name).equals(Optional.of(entry));
          String tested =
              always.stream().anyMatch(converts)
                  ? "Yes"
                  : run.stream().anyMatch(converts) ? "With a server" : "No";
          rows.put(shown(type), row(type, entry, tested));
        }
      }
    }
    String page = INTRODUCTION + String.join("", rows.values());
    if (Boolean.getBoolean("etl2hop.updateDocs")) {
      Files.writeString(PAGE, page);
    }
    assertThat(Files.readString(PAGE))
        .as("docs/components.md; update it with -Detl2hop.updateDocs=true")
        .isEqualToNormalizingNewlines(page);
  }

  @Test
  void aComponentThatIsOnlyConvertedDoesNotCountAsRun() throws IOException {
    assertThat(RunTypes.all()).contains("tFileCopy").doesNotContain("tKafkaInput");
  }

  private String row(String type, Registry.Entry entry, String tested)
      throws ReflectiveOperationException {
    Set<Status> levels = EnumSet.noneOf(Status.class);
    Set<String> differences = new TreeSet<>();
    Set<String> manual = new TreeSet<>();
    List<Instruction> steps = code.from(methodsOf(entry.converter()));
    for (int index = 0; index < steps.size(); index++) {
      if (steps.get(index) instanceof FieldInstruction field
          && field.type().equalsString(FindingKind.class.descriptorString())
          && field.opcode() == Opcode.GETSTATIC) {
        FindingKind kind = kind(field);
        if (kind.level() == Status.PARTIAL) {
          levels.add(Status.PARTIAL);
          differences.add(FindingsPageTest.wording(kind));
        } else if (kind.level() == Status.MANUAL) {
          levels.add(Status.MANUAL);
          manual.add("`" + kind.code() + "`");
        }
      } else if (ReachedCode.calls(steps.get(index), internalName(Task.class), "refuse")
          && steps.get(index - 1) instanceof ConstantInstruction option) {
        manual.add(option.constantValue().toString());
      }
    }
    if (manual.stream().anyMatch(text -> !text.startsWith("`"))) {
      manual.remove("`" + Task.OPTION.code() + "`");
    }
    List<String> lines = new ArrayList<>(differences);
    if (!manual.isEmpty()) {
      lines.add("MANUAL: " + String.join("; ", manual) + ".");
    }
    String status =
        levels.isEmpty()
            ? "AUTO"
            : levels.stream().map(Status::name).collect(Collectors.joining(" or ", "Can be ", ""));
    return "| %s | %s | %s | %s | %s |\n"
        .formatted(shown(type), entry.becomes(), status, String.join("<br>", lines), tested);
  }

  /** A family's pattern, for people. */
  private static String shown(String type) {
    return type.replaceAll("\\(([^()]|\\([^()]*\\)){80,}\\)", "*Vendor*")
        .replace("\\w*", "…")
        .replace("\\w+", "…")
        .replaceAll("\\((\\w+)\\)\\?", "[$1]")
        .replace("|", ", ");
  }

  /** The method behind a lambda, and those behind the converters that it has captured. */
  private static List<Member> methodsOf(ComponentConverter converter)
      throws ReflectiveOperationException {
    if (!converter.getClass().isSynthetic()) {
      return List.of(new Member(internalName(converter.getClass()), "convert", ""));
    }
    Method replacement = converter.getClass().getDeclaredMethod("writeReplace");
    replacement.setAccessible(true);
    SerializedLambda lambda = (SerializedLambda) replacement.invoke(converter);
    List<Member> methods = new ArrayList<>();
    methods.add(
        new Member(
            lambda.getImplClass(), lambda.getImplMethodName(), lambda.getImplMethodSignature()));
    for (int index = 0; index < lambda.getCapturedArgCount(); index++) {
      if (lambda.getCapturedArg(index) instanceof ComponentConverter inner) {
        methods.addAll(methodsOf(inner));
      }
    }
    return List.copyOf(methods);
  }

  private static String internalName(Class<?> type) {
    return type.getName().replace('.', '/');
  }

  private static FindingKind kind(FieldInstruction reference) throws ReflectiveOperationException {
    Field field =
        Class.forName(reference.owner().asInternalName().replace('/', '.'))
            .getDeclaredField(reference.name().stringValue());
    field.setAccessible(true);
    return (FindingKind) field.get(null);
  }
}
