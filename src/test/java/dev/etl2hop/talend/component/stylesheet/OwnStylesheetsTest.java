package dev.etl2hop.talend.component.stylesheet;

import static dev.etl2hop.talend.model.Link.Kind.SUBJOB_OK;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.etl2hop.fixture.Converted;
import dev.etl2hop.fixture.TestComponent;
import dev.etl2hop.fixture.TestJob;
import dev.etl2hop.report.Finding;
import dev.etl2hop.report.Status;
import dev.etl2hop.service.Installation;
import dev.etl2hop.talend.component.Converters;
import dev.etl2hop.talend.component.Registry;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OwnStylesheetsTest {
  private final TestJob job = new TestJob();
  @TempDir private Path home;

  private Registry with(String name, String stylesheet) throws IOException {
    Path folder = Files.createDirectories(home.resolve("config/components"));
    Files.writeString(folder.resolve(name), stylesheet);
    return OwnStylesheets.addTo(Converters.builtIn(), folder);
  }

  /** The template's content is on line 4. */
  private Registry converting(String type, String content) throws IOException {
    return with(
        "my own.xsl",
        """
        <xsl:stylesheet version="3.0" expand-text="yes" xmlns:xsl="http://www.w3.org/1999/XSL/Transform" xmlns:e="urn:etl2hop">
          <e:converts types="%s"/>
          <xsl:template match="component">
            %s
          </xsl:template>
        </xsl:stylesheet>
        """
            .formatted(type, content));
  }

  @Test
  void theManualsExampleRuns() throws IOException {
    String page = Files.readString(Path.of("docs/own-components.md"));
    Registry registry =
        with("acme-stamp.xsl", page.replaceFirst("(?s).*?```xml\\R(.*?)```.*", "$1"));
    TestComponent input = job.context("String day", "Monday").input("in.csv", "int id");
    TestComponent stamp =
        job.add("tAcmeStamp")
            .set("LABEL_TEXT", "\"batch \" + context.day")
            .columns("int id, String label");
    input.to(stamp).toFile("out.csv");
    input.on(
        SUBJOB_OK,
        job.add("tAcmeStamp")
            .set("LABEL_TEXT", "context.day.toUpperCase()")
            .text("FILENAME", "stamp.txt"));
    var run =
        job.convert(registry)
            .isAuto()
            .file("in.csv", "1\n")
            .run()
            .succeeds()
            .wrote("out.csv", "1;batch Monday");
    assertThat(run.text("stamp.txt")).isEqualTo("MONDAY");

    stamp.set("SIGN", true);
    assertThat(job.convert(registry).hasStatus(Status.PARTIAL).findings())
        .extracting(Finding::message)
        .containsExactly("The rows are not signed.");
  }

  @Test
  void aStylesheetWritesJavaThatHoldsNoPassword() throws IOException {
    Registry registry =
        converting(
            "tAcmeSalt",
            "<java>{input/@name}.word += {e:java('PASSWORD')} + {e:java(table/row[2]/setting)};</java>");
    job.input("in.csv", "String word")
        .to("tAcmeSalt")
        .text("PASSWORD", "tiger")
        .row("PARTS", "PART", "1")
        .row("PARTS", "PART", "row1.word.length()")
        .toFile("out.csv");
    job.convert(registry)
        .isAuto()
        .hides("tiger")
        .file("in.csv", "ab\n")
        .run()
        .succeeds()
        .wrote("out.csv", "abtiger2");
  }

  @Test
  void ourConverterTakesWhatAStylesheetLeaves() throws IOException {
    Registry registry =
        converting(
            "tFileTouch",
            "<xsl:if test=\"e:flag('CREATEDIR')\"><action type='CREATE_FILE'/></xsl:if>");
    job.add("tFileTouch").set("CREATEDIR", true).on(SUBJOB_OK, job.add("tFileTouch"));
    Converted converted = job.convert(registry).isAuto();
    assertThat(converted.typesOf("tFileTouch_1")).containsExactly("CREATE_FILE");
    assertThat(converted.typesOf("tFileTouch_2")).containsExactly("UserDefinedJavaClass");
  }

  @Test
  void aStylesheetThatDoesNotCompileIsNamedWithItsLine() {
    assertThatThrownBy(() -> converting("tAcme", "<a>{e:txet('A')}</a>"))
        .hasMessageStartingWith("my own.xsl, line 4: ");
    assertThatThrownBy(() -> converting("tAcme", "<action <"))
        .hasMessageStartingWith("my own.xsl, line 4: ");
    assertThatThrownBy(() -> new Installation(home).tools()).isInstanceOf(BadStylesheet.class);
    assertThatThrownBy(() -> converting("", "")).hasMessageContaining("names no component");
  }

  @Test
  void aStylesheetThatFailsLeavesAPlaceholder() throws IOException {
    job.add("tAcme").set("SIZE", "\"many");
    assertThat(
            job.convert(converting("tAcme", "<action type='{setting + 1}'/>"))
                .hasStatus(Status.UNSUPPORTED)
                .findings())
        .anyMatch(finding -> finding.message().contains("my own.xsl, line 4: "));
    assertThat(job.convert(converting("tAcme", "<acton/>")).findings())
        .anyMatch(finding ->
            finding.message().contains("my own.xsl: it wrote the unknown element acton"));
    assertThat(
            job.convert(
                    converting("tAcme", "<action type='DUMMY'><a>{e:text('SIZE')}</a></action>"))
                .findings())
        .extracting(Finding::code)
        .contains("not-java");
  }
}
