package dev.etl2hop.talend.read;

import static dev.etl2hop.talend.read.ExportFolder.context;
import static dev.etl2hop.talend.read.ExportFolder.variable;
import static org.assertj.core.api.Assertions.assertThat;

import dev.etl2hop.hop.project.Environments;
import dev.etl2hop.hop.project.Variable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ContextPlanTest {
  private static final String CIPHER = "enc:system.encryption.key.v1:c2VjcmV0";

  private final ExportFolder export;

  ContextPlanTest(@TempDir Path root) {
    export = new ExportFolder(root);
  }

  @Test
  void theCommonestValuesGetThePlainName() throws IOException {
    export.job("process/A_0.1", context("Default", variable("String", "dir", "own")));
    export.job("process/B_0.1", context("Default", variable("String", "dir", "\"shared\"")));
    export.job("process/C_0.1", context("Default", variable("Directory", "dir", "shared")));
    assertThat(variables())
        .containsExactlyInAnyOrder("Default A_0_1.dir=own", "Default dir=shared");
    assertThat(export.indexed("A_0_1").context().getFirst().variable()).isEqualTo("A_0_1.dir");
  }

  @Test
  void aJobWithoutAContextKeepsItsDefaultValuesThere() throws IOException {
    String day = context("Default", variable("Integer", "days", "1"));
    export.job("process/A_0.1", day + context("eu-prod", variable("Integer", "days", "7")));
    export.job("process/B_0.1", day);
    assertThat(variables())
        .containsExactlyInAnyOrder(
            "Default days=1", "eu_prod days=7", "Default B_0_1.days=1", "eu_prod B_0_1.days=1");
  }

  @Test
  void valuesAreWhatTheRunningJobSees() {
    assertThat(ContextValue.atRunTime("\"a\\tb\\u00e9\"")).isEqualTo("a\tbé");
    assertThat(ContextValue.atRunTime("C:\\temp\\")).isEqualTo("C:\\temp\\");
    assertThat(ContextValue.atRunTime("';'")).isEqualTo(";");
    assertThat(ContextValue.atRunTime("\"\"")).isEmpty();
    assertThat(ContextValue.atRunTime("\"")).isEqualTo("\"");
  }

  @Test
  void hopDoesNotSubstituteInValuesOrLoseItsOwnVariables() throws IOException {
    export.job(
        "process/A_0.1", context("Default", variable("String", "PROJECT_HOME", "${x}$[41]$")));
    assertThat(variables()).containsExactly("Default A_0_1.PROJECT_HOME=$[24]{x}$[24][41]$");
  }

  @Test
  void secretsAreKnownByTypeNameOrContent() throws IOException {
    export.job(
        "process/A_0.1",
        context(
            "Default",
            variable("Password", "pin", CIPHER),
            variable("String", "apiKey", "k"),
            variable("String", "url", "ftp://me:pw@files"),
            variable("String", "passengers", "3")));
    assertThat(new Environments(export.index().variables()).variablesOf("Default"))
        .filteredOn(Variable::secret)
        .extracting(each -> each.name() + "=" + each.value())
        .containsExactlyInAnyOrder("pin=", "apiKey=k", "url=ftp://me:pw@files");
    assertThat(export.indexed("A_0_1").context().getFirst().encrypted()).isTrue();
  }

  @Test
  void encryptedPasswordsAreSharedOnlyForTheSameAccount() throws IOException {
    for (String job : List.of("A:one", "B:one", "C:two")) {
      export.job(
          "process/" + job.charAt(0) + "_0.1",
          context(
              "Default",
              variable("String", "db_Server", job.substring(2)),
              variable("Password", "db_Password", CIPHER + job.charAt(0))));
    }
    assertThat(variables())
        .filteredOn(line -> line.contains("Password"))
        .containsExactlyInAnyOrder("Default db_Password=", "Default C_0_1.db_Password=");
  }

  @Test
  void aContextGroupGivesWhatTheJobsCopyLacks() throws IOException {
    export.item(
        "context/Paths_0.1",
        "ContextItem",
        "",
        "<ContextType name='Default'>" + variable("String", "dir", "/data") + "</ContextType>");
    export.job(
        "process/A_0.1",
        context("Default", "<contextParameter name='dir' repositoryContextId='_Paths'/>"));
    assertThat(variables()).containsExactly("Default dir=/data");
  }

  private List<String> variables() throws IOException {
    Environments environments = new Environments(export.index().variables());
    return environments.names().stream()
        .flatMap(name ->
            environments.variablesOf(name).stream()
                .map(each -> name + " " + each.name() + "=" + each.value()))
        .toList();
  }
}
