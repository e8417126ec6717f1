package dev.etl2hop.talend.read;

import static dev.etl2hop.talend.read.ExportFolder.call;
import static dev.etl2hop.talend.read.ExportFolder.node;
import static dev.etl2hop.talend.read.ExportFolder.process;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.etl2hop.report.Finding;
import dev.etl2hop.report.JobName;
import dev.etl2hop.report.SkippedItem;
import dev.etl2hop.talend.model.ContextVariable;
import dev.etl2hop.talend.model.Node;
import dev.etl2hop.talend.model.TalendProject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TalendToolTest {
  private final ExportFolder export;

  TalendToolTest(@TempDir Path root) {
    export = new ExportFolder(root);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "SHOP/", "Load/items/shop/", "code/tests/SHOP/"})
  void findsJobsInEveryLayout(String project) throws IOException {
    export.item(
        project + "process/daily/process/Load_0.1",
        "ProcessItem",
        "path='daily/process'",
        process(""));
    assertThat(export.stems()).containsExactly("jobs/daily/process/Load_0_1");
  }

  @Test
  void aJobFindsTheMapsOfItsOwnProjectAndOfOthers() throws IOException {
    export.job("SALES/process/Load_0.1", "");
    Path own = export.file("SALES/Maps/Maps/Orders.xml", "<root/>");
    Path shared = export.file("SHARED/Structures/Order.xml", "<root/>");
    export.file("SALES/Sample Data/order.xml", "<root/>");
    assertThat(export.indexed("Load_0_1").project().mapperFiles())
        .containsOnlyKeys(
            "Maps/Maps/Orders.xml", "SALES:Maps/Maps/Orders.xml", "SHARED:Structures/Order.xml")
        .containsValues(own, shared);
  }

  @Test
  void takesAnItemWithoutItsProperties() throws IOException {
    export.file("Load orders_1.2.item", process(""));
    assertThat(export.index().jobs().getFirst().name())
        .isEqualTo(new JobName("Load orders", "1.2", "", "jobs/Load_orders_1_2"));
  }

  @Test
  void findsNothingInOtherFiles() throws IOException {
    export.file("shopping.item", "<milk/>");
    assertThat(export.tryIndex()).isEmpty();
  }

  @Test
  void aChildThatRunsOnSparkIsNotCalledMissing() throws IOException {
    export.job("process/Load_0.1", ExportFolder.call("_Big", "Latest"));
    export.item("process_mr/Big_0.1", "ProcessItem", "", process(""));
    assertThat(
            ItemReader.convert(export.indexed("Load_0_1"))
                .report()
                .components()
                .getFirst()
                .findings())
        .extracting(Finding::message)
        .containsExactly("Its child _Big is a Spark or MapReduce job, which is not converted.");
  }

  @Test
  void listsWhatItLeavesOut() throws IOException {
    export.job("process/Load_0.9", "");
    export.job("process/Load_0.10", "");
    export.item("process/Old_0.1", "ProcessItem", "deleted='true'", process(""));
    export.item("process_mr/Big_0.1", "ProcessItem", "", process(""));
    export.item("routes/Bus_0.1", "CamelProcessItem", "", process(""));
    export.job("process/Lost_0.1", "");
    Files.delete(export.root().resolve("process/Lost_0.1.item"));
    assertThat(export.stems()).containsExactly("jobs/Load_0_10");
    assertThat(export.index().skipped())
        .extracting(SkippedItem::name, SkippedItem::kind, SkippedItem::reason)
        .containsExactlyInAnyOrder(
            tuple("Load", "job", "There is a later version."),
            tuple("Old", "job", "It is in the recycle bin."),
            tuple("Lost", "job", "Its .item file is not in the export."),
            tuple("Big", "Spark or MapReduce job", "Only standard jobs are converted."),
            tuple("Bus", "route", "Only standard jobs are converted."));
  }

  @Test
  void ignoresTheCopiesOfStudioAndMacOs() throws IOException {
    export.file("SHOP/talend.project", "<Project technicalLabel='THE_SHOP'/>");
    export.job("SHOP/process/Load_0.1", "");
    export.job("SHOP/poms/jobs/items/shop/process/Load_0.1", "");
    export.file("__MACOSX/SHOP/process/._Load_0.1.item", "\0");
    assertThat(export.stems()).containsExactly("jobs/Load_0_1");
    assertThat(export.indexed("Load_0_1").project().name()).isEqualTo("THE_SHOP");
  }

  @Test
  void convertsAnOldVersionThatIsPinned() throws IOException {
    export.job("process/Main_0.1", call("SHOP:_Load", "0.1"));
    export.job("process/Load_0.1", "");
    export.job("process/Load_0.2", "");
    export.job("process/Load_0.3", "");
    assertThat(export.stems()).containsExactly("jobs/Load_0_1", "jobs/Load_0_3", "jobs/Main_0_1");
    TalendProject project = export.indexed("Main_0_1").project();
    assertThat(project.child("SHOP:_Load", "0.1").filter(project::isCalled)).isPresent();
    assertThat(project.child("_Load", "Latest").map(JobName::version)).contains("0.3");
    assertThat(project.child("_Load", "Latest").filter(project::isCalled)).isEmpty();
    assertThat(ItemReader.convert(export.indexed("Main_0_1")).report().calls())
        .containsExactly("jobs/Load_0_1");
    assertThat(project.child("_Load", "0.7")).isEmpty();
  }

  @Test
  void keepsProjectsApart() throws IOException {
    for (String project : List.of("A", "B")) {
      export.job(project + "/process/Load_0.1", "");
      export.item(project + "/code/routines/Util_0.1", "RoutineItem", "", "// " + project);
      export.item(project + "/code/routines/system/Numeric_0.1", "RoutineItem", "", "");
    }
    assertThat(export.stems()).containsExactly("jobs/A/Load_0_1", "jobs/B/Load_0_1_2");
    TalendProject second = export.indexed("Load_0_1_2").project();
    assertThat(second.child("_Load", "Latest").map(JobName::folder)).contains("B");
    assertThat(second.routines()).isEqualTo(Map.of("Util", "// B"));
  }

  @Test
  void readsJobletsWithTheirCallsAndVariables() throws IOException {
    export.job("process/Main_0.1", node("Audit_1", ""));
    export.job("process/Load_0.1", "");
    export.item(
        "joblets/Audit_0.1",
        "JobletProcessItem",
        "",
        "<XMI><JobletProcess>%s%s<jobletNodes componentName='INPUT'>%s</jobletNodes></JobletProcess></XMI>"
            .formatted(
                ExportFolder.context("Default", ExportFolder.variable("String", "level", "high")),
                call("_Load", "Latest"),
                ExportFolder.setting("UNIQUE_NAME", "INPUT_1")));
    TalendJob main = export.indexed("Main_0_1");
    assertThat(main.project().joblet("Audit", "").orElseThrow().nodes())
        .extracting(Node::name)
        .containsExactly("tRunJob_1", "INPUT_1");
    assertThat(main.project().isCalled(export.indexed("Load_0_1").name())).isTrue();
    assertThat(main.context()).extracting(ContextVariable::name).containsExactly("level");
  }

  @Test
  void indexesABrokenJobSoThatItIsReported() throws IOException {
    export.item("process/Cut_0.1", "ProcessItem", "", "<ProcessType><context");
    export.file("process/Fine_0.1.item", process(""));
    export.file("process/Fine_0.1.properties", "<<<<<<< HEAD");
    assertThat(export.stems()).containsExactly("jobs/Cut_0_1", "jobs/Fine_0_1");
  }

  @Test
  void ofAnotherProjectsRoutinesOnlyThoseThatAreNamedCount() throws IOException {
    export.job("A/process/Load_0.1", node("tJava_1", ExportFolder.setting("CODE", "\nText.x();")));
    export.item("B/code/routines/Text_0.1", "RoutineItem", "", "Below.y()");
    export.item("B/code/routines/Below_0.1", "RoutineItem", "", "");
    export.item("B/code/routines/Unused_0.1", "RoutineItem", "", "");

    assertThat(export.indexed("Load_0_1").project().routines()).containsOnlyKeys("Below", "Text");
  }

  @Test
  void aJobPastTheLimitOnSizeIsIndexedAndNotRead() throws IOException {
    export.job("process/Huge_0.1", " ".repeat(32 * 1024 * 1024));

    assertThatThrownBy(export.indexed("Huge_0_1")::open).hasMessage("its XML is larger than 32 MB");
  }

  @Test
  void aLinkToNowhereIsNamed() throws IOException {
    export.job(
        "process/Load_0.1",
        node("tJava_1", "") + "<connection label='row1' source='tJava_1' target='gone'/>");

    assertThat(ItemReader.convert(export.indexed("Load_0_1")).report().findings())
        .containsExactly(TalendJob.LOOSE_LINK.with("row1"));
  }

  @Test
  void listsDamagedFilesThatAreNoJobs() throws IOException {
    export.job("process/Load_0.1", "");
    export.file("process/Load_0.1.properties", "<<<<<<< HEAD");
    export.item("context/Shop_0.1", "ContextItem", "", "");

    assertThat(export.index().skipped())
        .extracting(item -> item.name() + ": " + item.reason())
        .satisfiesExactly(
            group -> assertThat(group).startsWith("Shop: Its .item file cannot be read"),
            job -> assertThat(job).startsWith("Load: Its .properties file cannot be read"));
  }
}
