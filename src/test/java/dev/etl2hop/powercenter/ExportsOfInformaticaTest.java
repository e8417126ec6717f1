package dev.etl2hop.powercenter;

import static dev.etl2hop.powercenter.TestMapping.element;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.etl2hop.fixture.Converted;
import dev.etl2hop.hop.project.Variable;
import dev.etl2hop.report.SkippedItem;
import dev.etl2hop.report.Status;
import dev.etl2hop.source.ExportIndex;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ExportsOfInformaticaTest {
  private static final String FILES =
      """
      [{"name": "files", "federatedId": "f", "type": "CSVFile", "database": "data", "dateFormat": "yyyy-MM-dd"}]\
      """;
  private static final String DATABASE =
      """
      [{"name": "db", "federatedId": "d", "type": "ODBC", "username": "", "password": "not-for-the-project"}]\
      """;

  private static TestMapping mapping(String name) {
    return new TestMapping(name)
        .file("in", "id integer")
        .toFile("out", "id int")
        .chain("in", "out");
  }

  private static byte[] zip(Map<String, byte[]> entries) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
      for (Map.Entry<String, byte[]> entry : entries.entrySet()) {
        zip.putNextEntry(new ZipEntry(entry.getKey()));
        zip.write(entry.getValue());
      }
    }
    return bytes.toByteArray();
  }

  private static byte[] asset(String name, String json) throws IOException {
    return zip(Map.of(name, json.getBytes(StandardCharsets.UTF_8)));
  }

  private static Converted task(String kind, String json) throws IOException {
    byte[] content =
        zip(
            Map.of(
                "Explore/Sales/Copy." + kind + ".zip",
                asset(kind.toLowerCase(Locale.ROOT) + "Task.json", json),
                "SYS/files.Connection.zip",
                asset("connection.json", FILES),
                "SYS/db.Connection.zip",
                asset("connection.json", DATABASE)));
    Converted job =
        new TestExport().file("package.zip", content).convert("Copy").hasStatus(Status.PARTIAL);
    String table =
        "CREATE TABLE IF NOT EXISTS PEOPLE (ID INT PRIMARY KEY, NAME VARCHAR(9)) AS VALUES (1, 'Ann'), (2, 'Bob')";
    return job.variable("db_URL", "jdbc:h2:" + job.work().resolve("db") + ";INIT=" + table);
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "Windows-1252", "ISO-8859-1", "UTF-16"})
  void anExportIsKnownByItsContent(String encoding) {
    byte[] content =
        TestExport.document(encoding, mapping("m_día").xml()).getBytes(Charset.forName(encoding));
    assertThat(new TestExport().file("no extension", content).index().orElseThrow().jobs())
        .extracting(job -> job.name().name())
        .containsExactly("m_día");
  }

  @Test
  void otherFilesAreNoExport() {
    byte[] notes = "Exports start with <POWERMART>.".getBytes(StandardCharsets.UTF_8);
    assertThat(new TestExport().file("notes.xml", notes).file("broken.zip", notes).index())
        .isEmpty();
  }

  @Test
  void aFileThatBreaksOffFailsAsAJob() {
    String whole = TestExport.document("UTF-8", mapping("m").xml());
    new TestExport()
        .file("cut.xml", whole.substring(0, 400).getBytes(StandardCharsets.UTF_8))
        .convert("cut.xml")
        .hasStatus(Status.FAILED);
  }

  @Test
  void copiesAreOneJobAndASecondSessionIsItsOwn() {
    String second = element("SESSION", "", "NAME=s_second", "MAPPINGNAME=m", "REUSABLE=YES");
    TestExport export =
        new TestExport()
            .objects("a.xml", mapping("m").xml())
            .objects("b.xml", mapping("m").xml() + second);
    assertThat(export.index().orElseThrow().jobs())
        .extracting(job -> job.name().name())
        .containsExactly("m", "s_second");
  }

  @Test
  void aShortcutLeadsToAReusableTransformationInAnotherFolder() {
    String port =
        element("TRANSFORMFIELD", "", "NAME=id", "DATATYPE=integer", "PORTTYPE=INPUT/OUTPUT");
    String shared =
        "</FOLDER><FOLDER NAME=\"Shared\">"
            + element(
                "TRANSFORMATION",
                port + TestMapping.settings("TABLEATTRIBUTE", "Filter Condition=id > 1"),
                "NAME=big",
                "REUSABLE=YES");
    String user =
        new TestMapping("m")
            .file("in", "id integer")
            .transformation("Filter", "f", "id integer")
            .toFile("out", "id int")
            .chain("in", "f", "out")
            .xml()
            .replace(
                "TRANSFORMATION_NAME=\"f\"", "TRANSFORMATION_NAME=\"to_big\" REUSABLE=\"YES\"");
    new TestExport()
        .objects("shared.xml", shared)
        .objects(
            "user.xml",
            user + element("SHORTCUT", "", "NAME=to_big", "REFOBJECTNAME=big", "FOLDERNAME=Shared"))
        .convert("m")
        .isAuto()
        .file("SrcFiles/in.csv", "1\n2\n")
        .run()
        .succeeds()
        .wrote("TgtFiles/out.csv", "2");
  }

  @Test
  void aSecretInAParameterFileIsOne() {
    byte[] parameters = "[Global]\n$Param_Password=hidden\n".getBytes(StandardCharsets.UTF_8);
    assertThat(
            new TestExport()
                .objects("a.xml", mapping("m").xml())
                .file("test.par", parameters)
                .index()
                .orElseThrow()
                .variables())
        .allMatch(Variable::secret)
        .extracting(variable -> variable.environment().orElseThrow())
        .containsExactly("test", "Default");
  }

  @Test
  void aSynchronizationTaskFiltersAndMapsItsFields() throws IOException {
    task(
            "DSS",
            """
            [{"sourceConnectionId": "@d", "targetConnectionId": "@f", "operation": "Insert", "targetObject": "out.csv",
              "sourceObjects": [{"name": "PEOPLE"}], "tgtFlatFileAttrs": {"delimiter": ";", "textQualifier": "\\""},
              "filters": [{"field": "NAME", "type": "STRING", "operator": "equals", "value": "Bob"}],
              "sourceFields": [{"name": "ID", "pcType": "INT"}, {"name": "NAME", "pcType": "STRING", "precision": 9, "columnIndex": 1}],
              "fieldMaps": [{"targetField": {"name": "KEY", "pcType": "INT"}, "expression": "ID + 10"},
                {"targetField": {"name": "WHO", "pcType": "UNISTRING", "precision": 9}, "expression": "Upper(NAME)"}]}]\
            """)
        .run()
        .succeeds()
        .wrote("data/out.csv", "\"KEY\";\"WHO\"", "12;\"BOB\"");
  }

  @Test
  void aReplicationTaskCopiesItsTables() throws IOException {
    String json =
        """
        [{"sourceConnectionId": "@d", "targetConnectionId": "@%s", "tablePrefix": "COPY_", "replicationObjects": [%s]}]\
        """;
    assertThat(
            task("DRS", json.formatted("f", "\"PEOPLE\""))
                .run()
                .succeeds()
                .text("data/COPY_PEOPLE.csv"))
        .contains("NAME", "Ann", "Bob");
    task("DRS", json.formatted("d", "\"PEOPLE\", \"COPY_PEOPLE\""))
        .run()
        .succeeds()
        .logged("COPY_PEOPLE copy.0 - Finished processing (I=0, O=2");
  }

  @Test
  void aTaskPastTheLimitIsListedAsSkipped() throws IOException {
    assertThat(
            new TestExport()
                .objects("a.xml", mapping("m").xml())
                .file("Big.DSS.zip", asset("dssTask.json", " ".repeat(32 << 20)))
                .index()
                .orElseThrow()
                .skipped())
        .extracting(SkippedItem::reason)
        .containsExactly("It cannot be read: dssTask.json is larger than 32 MB");
  }

  @Test
  void aDamagedConnectorIsNamed() {
    String xml = mapping("m").xml();
    assertThatThrownBy(
            () -> new TestExport().objects("a.xml", xml.replace("TOFIELD", "LOST")).convert("m"))
        .hasMessageContaining("a connector lacks the instance or the field");
    assertThatThrownBy(() ->
            new TestExport()
                .objects("a.xml", xml.replaceAll("(TOINSTANCE=.)", "$1gone_"))
                .convert("m"))
        .hasMessageContaining("the instance gone_in, which is not there");
  }

  @Test
  void parameterFilesOfOneNameThatDisagreeAreTwoEnvironments() {
    String parameters = "[Global]\n$$Url=ftp://me:%s@host\n$$DB_PW=x\n";

    assertThat(
            new TestExport()
                .objects("a.xml", mapping("m").xml())
                .file(
                    "live/night.par", parameters.formatted("one").getBytes(StandardCharsets.UTF_8))
                .file(
                    "test/night.par", parameters.formatted("two").getBytes(StandardCharsets.UTF_8))
                .index()
                .orElseThrow()
                .variables())
        .allMatch(Variable::secret)
        .filteredOn(variable -> variable.name().equals("Url"))
        .extracting(variable -> variable.environment().orElseThrow())
        .containsExactly("night", "night_2");
  }

  @Test
  void findsATaskThatWasRenamedOrUnpackedAndListsAnEmptyExport() throws IOException {
    ExportIndex index =
        new TestExport()
            .file("Renamed.ZIP", asset("dssTask.json", "[]"))
            .file("Unpacked.DSS/dssTask.json", "[]".getBytes(StandardCharsets.UTF_8))
            .file("failed.XML", new byte[0])
            .index()
            .orElseThrow();

    assertThat(index.jobs())
        .extracting(job -> job.name().name())
        .containsExactly("Renamed", "Unpacked");
    assertThat(index.skipped()).extracting(SkippedItem::name).containsExactly("failed.XML");
  }

  @ParameterizedTest
  @CsvSource({"SYSDATE,AUTO", "TO_DATE(id),PARTIAL"})
  void onlyADateFromDataCanFallIntoASkippedHour(String expression, Status status) {
    new TestMapping("m")
        .file("in", "id string")
        .transformation("Expression", "e", "id string; day date/time := " + expression)
        .toFile("out", "day datetime")
        .chain("in", "e", "out")
        .convert()
        .hasStatus(status);
  }
}
