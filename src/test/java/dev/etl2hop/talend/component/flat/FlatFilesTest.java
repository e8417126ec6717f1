package dev.etl2hop.talend.component.flat;

import static org.assertj.core.api.Assertions.assertThat;

import dev.etl2hop.fixture.Converted;
import dev.etl2hop.fixture.Run;
import dev.etl2hop.fixture.TestComponent;
import dev.etl2hop.fixture.TestJob;
import dev.etl2hop.report.Status;
import dev.etl2hop.talend.model.Link;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FlatFilesTest {
  private final TestJob job = new TestJob();

  private TestComponent reader(String type, String columns) {
    TestComponent reader =
        job.add(type).text("FILENAME", "in.txt").text("ENCODING", "UTF-8").columns(columns);
    reader.toFile("out.csv");
    return reader;
  }

  private TestComponent writer(String type, String columns) {
    return job.input("in.txt", columns)
        .to(type)
        .text("FILENAME", "out.txt")
        .text("ENCODING", "UTF-8");
  }

  private Run run(String input) {
    return job.convert().isAuto().file("in.txt", input).run();
  }

  @Test
  void aFullRowEndsAtAnyLineEnd() {
    reader("tFileInputFullRow", "String line").set("HEADER", 1).set("FOOTER", 1);
    run("head\r\na;b\r\n\r\n c\rfoot\n").succeeds().wrote("out.csv", "a;b", " c");
  }

  @Test
  void aMissingFileStopsAFullRowInput() {
    reader("tFileInputFullRow", "String line");
    job.convert().run().fails().logged("in.txt");
  }

  @Test
  void aLineThatDoesNotMatchIsRejected() {
    reader("tFileInputRegex", "String k, int n")
        .text("REGEX", "(\\w*)=(\\w*)")
        .set("HEADER", 1)
        .columns("REJECT", "String k, int n, String errorMessage")
        .to("REJECT", job.output("bad.csv"));
    run("\nh=1\na=2\nnone\nb=x\nc=\n")
        .succeeds()
        .wrote("out.csv", "a;2", "c;0")
        .wrote(
            "bad.csv",
            ";0;Line doesn't match: none - Line: 1",
            "b;0;For input string: \"x\" - Line: 2");
  }

  @Test
  void shortPositionalRowsLeaveColumnsEmpty() {
    reader("tFileInputPositional", "String a, int n, String rest")
        .text("PATTERN", "3,2,*")
        .set("TRIMALL", false);
    run("é   7 tail\nab\nabcxx\n").succeeds().wrote("out.csv", "é  ;7; tail", "ab;0;");
  }

  @Test
  void recordsNeedNoSeparatorAndWidthsMayCountBytes() {
    reader("tFileInputPositional", "String a, String b")
        .text("PATTERN", "2,1")
        .text("ROWSEPARATOR", "")
        .set("USE_BYTE", true);
    run("abcé12x").succeeds().wrote("out.csv", "ab;c", "é;1", "x;");
  }

  @Test
  void positionalValuesArePaddedAndCut() {
    writer("tFileOutputPositional", "Integer number, String s")
        .set("INCLUDEHEADER", true)
        .row("FORMATS", "SIZE", "3", "PADDING_CHAR", "'0'", "ALIGN", "'R'", "KEEP", "'R'")
        .row("FORMATS", "SIZE", "4", "PADDING_CHAR", "'.'", "ALIGN", "'C'", "KEEP", "'M'");
    run("7;a\n;abcdefg\n").succeeds().wrote("out.txt", "ber.s..", "007.a..", "000bcde");
  }

  @Test
  void aRawStreamIsCopiedAsItIs() {
    job.add("tFileInputRaw")
        .text("FILENAME", "in.txt")
        .set("AS_STRING", false)
        .set("AS_INPUTSTREAM", true)
        .columns("Object content")
        .to("tFileOutputRaw")
        .text("FILENAME", "new/out.txt");
    assertThat(run("é\r\n").succeeds().text("new/out.txt")).isEqualTo("é\r\n");
  }

  @Test
  void aMissingRawFileGivesAnEmptyRow() {
    reader("tFileInputRaw", "String content");
    job.convert().run().succeeds().wrote("out.csv", "");
  }

  @Test
  void emptyRowsAtTheEndAreNotCounted() {
    for (boolean ignore : List.of(false, true)) {
      TestComponent count =
          job.add("tFileRowCount").text("FILENAME", "in.txt").set("IGNORE_EMPTY_ROW", ignore);
      count.on(Link.Kind.SUBJOB_OK, job.trace("globalMap.get(\"" + count.name() + "_COUNT\")"));
    }
    run("a\n\nb\n\n\n").succeeds().wrote("trace.txt", "3", "2");
  }

  @Test
  void theRowsOfAWorkbookAreCounted() throws IOException {
    job.add("tFileRowCount")
        .text("FILENAME", "in.xls")
        .on(Link.Kind.SUBJOB_OK, job.trace("globalMap.get(\"tFileRowCount_1_COUNT\")"));
    java.io.ByteArrayOutputStream bytes = new java.io.ByteArrayOutputStream();
    try (var book = new org.apache.poi.hssf.usermodel.HSSFWorkbook()) {
      book.createSheet().createRow(2).createCell(0).setCellValue("a");
      book.write(bytes);
    }
    job.convert().file("in.xls", bytes.toByteArray()).run().succeeds().wrote("trace.txt", "3");
  }

  @Test
  void propertiesAreAddedToTheirFileAndReadBack() {
    TestComponent first = job.input("in.txt", "String key, String value");
    first.to("tFileOutputProperties").text("FILENAME", "p.properties").set("APPEND", true);
    TestComponent second =
        job.add("tFileInputProperties")
            .text("FILENAME", "p.properties")
            .columns("String key, String value");
    first.on(Link.Kind.SUBJOB_OK, second).toFile("out.csv");
    Run run =
        job.convert()
            .isAuto()
            .file("in.txt", "a b;€\n")
            .file("p.properties", "x=${y}\\\n  z\n")
            .run()
            .succeeds();
    assertThat(run.text("out.csv").lines()).containsExactlyInAnyOrder("a b;€", "x;${y}z");
  }

  @Test
  void propertiesAreWrittenInTheHashOrderOfTalendsJava() {
    writer("tFileOutputProperties", "String key, String value");
    Run run = job.convert().isAuto().file("in.txt", "a;1\nb;1\nzeta;1\n").run().succeeds();
    assertThat(run.text("out.txt").lines().filter(line -> !line.startsWith("#")))
        .containsExactly("zeta=1", "a=1", "b=1");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aVeryLongPositionalRowNeedsItsSetting(boolean allowed) {
    reader("tFileInputPositional", "String start")
        .text("PATTERN", "2")
        .text("ROWSEPARATOR", "|")
        .set("PROCESS_LONG_ROW", allowed);
    assertThat(run("x".repeat(100_001) + "|ab|").answer().succeeded()).isEqualTo(allowed);
  }

  @Test
  void arffRowsAreAppendedBelowOneHeading() {
    writer("tFileOutputARFF", "String name, double size, String kind, Date day yyyy")
        .text("RELATION", "my data")
        .set("APPEND", true)
        .row("COLDEFINE", "TYPE", "String")
        .row("COLDEFINE", "TYPE", "Numeric")
        .row("COLDEFINE", "TYPE", "Nominal", "PATTERN", "\"a,b c\"")
        .row("COLDEFINE", "TYPE", "Date", "PATTERN", "\"yyyy MM\"");
    Converted converted = job.convert().isAuto();
    converted.file("in.txt", "it's;-0.1234567;b c;2024\n").run().succeeds();
    assertThat(converted.file("in.txt", ";100;a;2025\n").run().succeeds().text("out.txt"))
        .isEqualTo(
"""
@relation 'my data'

@attribute name string
@attribute size numeric
@attribute kind {a,'b c'}
@attribute day date 'yyyy MM'

@data
'it\\'s',-0.123457,'b c','2024 01'
'',100,a,'2025 01'\
""");
  }

  @Test
  void iniKeysBeforeAnySectionBelongToOneOfTheirOwn() {
    reader("tFileInputProperties", "String key, String value, String section")
        .set("FILE_FORMAT", "INI_FORMAT")
        .set("RETRIVE_MODE", "RETRIVE_ALL");
    run("top=1\n[a]\n; note\nk = 1\nbare\n[b]\nurl: x=y\n[a]\nk=2\n")
        .succeeds()
        .wrote("out.csv", "top;1;?", "k;2;a", "bare;;a", "url;x=y;b");
  }

  @Test
  void anIniFileKeepsItsComments() {
    writer("tFileOutputProperties", "String key, String value")
        .set("FILE_FORMAT", "INI_FORMAT")
        .set("APPEND", true)
        .text("SECTION_NAME", "b");
    job.convert()
        .isAuto()
        .file("in.txt", "k;v\n")
        .file("out.txt", "[a]\n;note\nx=1\n")
        .run()
        .succeeds()
        .wrote("out.txt", "[a]", "#note", "x = 1", "", "[b]", "k = v", "");
  }

  @Test
  void ldifLinesAreUnfoldedAndChangesNamed() {
    reader("tFileInputLDIF", "String dn, String changetype, String mail, String sn")
        .set("ADDPREFIX", true);
    job.convert()
        .hasStatus(Status.PARTIAL)
        .file(
            "in.txt",
            """
            version: 1
            # a comment
            dn: cn=a,
             dc=x
            MAIL: a@x
            sn:: TcO8bGxlcg==
            mail: b@x

            dn: cn=b
            changetype: modify
            replace: mail
            mail: c@x
            mail: d@x
            -
            delete: sn
            -

            dn: cn=c
            changetype: delete
            """)
        .run()
        .succeeds()
        .wrote(
            "out.csv",
            "cn=a,dc=x;;a@x,b@x;TcO8bGxlcg==",
            "cn=b;modify;replace:c@x,d@x;delete",
            "cn=c;delete;;");
  }

  @Test
  void anLdifModificationHasADashAfterEachAttribute() {
    writer("tFileOutputLDIF", "String dn, String mail, String sn")
        .set("CHANGETYPE", "modify")
        .set("WRAP", 18)
        .row(
            "MODIFYCONFIG",
            "SCHEMA_COLUMN",
            "mail",
            "OPERATION",
            "add",
            "ISMULTIVALUE",
            "true",
            "SEPARATOR",
            "\",\"")
        .row("MODIFYCONFIG", "SCHEMA_COLUMN", "sn", "OPERATION", "replace", "BASE64", "true");
    run("cn=a,dc=example,dc=org;a@x,b@x;Müller\ncn=b;;\n")
        .succeeds()
        .wrote(
            "out.txt",
            "version: 1",
            "dn: cn=a,dc=exampl",
            " e,dc=org",
            "changetype: modify",
            "add: mail",
            "mail: a@x",
            "mail: b@x",
            "-",
            "replace: sn",
            "sn:: TcO8bGxlcg==",
            "-",
            "");
  }

  @Test
  void arffRowsMayBeSparseOrHaveGaps() {
    job.set("JOB_RUN_VM_ARGUMENTS_OPTION", true)
        .set("JOB_RUN_VM_ARGUMENTS", "-Dfile.encoding=UTF-8");
    reader("tFileInputARFF", "String sky, Integer n, String note, Date day yyyy-MM-dd");
    run("""
    % weather
    @relation w
    @attribute sky {sunny, 'light rain'}
    @ATTRIBUTE n real
    @attribute note string
    @attribute day date "yyyy-MM-dd"
    @data
    'light rain',7.9,"a, b",2024-01-05
    ?,?,c,2024-01-06
    {1 3, 2 d, 3 2024-01-07}
    """)
        .succeeds()
        .wrote(
            "out.csv",
            "light rain;7;a, b;2024-01-05",
            "sunny;0;c;2024-01-06",
            "sunny;3;d;2024-01-07");
  }

  @Test
  void aMailsAttachmentsStayInTheirFolder() {
    reader("tFileInputMail", "String subject, String body")
        .text("ATTACHMENT_PATH", "files")
        .row("MAIL_PARTS", "MAIL_PART", "\"Subject\"")
        .row("MAIL_PARTS", "MAIL_PART", "\"body\"");
    String mail =
        """
        Subject: =?UTF-8?B?w6k=?= too
        Content-Type: multipart/mixed; boundary=b

        --b
        Content-Type: text/plain

        Hello
        --b
        Content-Disposition: attachment; filename="../a.txt"

        data

        --b--
        """;
    job.convert()
        .isAuto()
        .file("in.txt", mail)
        .file("files/.keep", "")
        .run()
        .succeeds()
        .wrote("out.csv", "é too;Hello")
        .wrote("files/a.txt", "data");
  }

  @Test
  void anOutlookFileIsLeftToItsOwner() {
    reader("tFileInputMail", "String subject").set("MAIL_TYPE", "MSG");
    job.convert().hasStatus(Status.MANUAL);
  }

  @Test
  void aLogLineThatDoesNotMatchIsPassedOver() {
    reader("tApacheLogInput", "String host, Integer code")
        .text("REGEX", "^([\\d.]+) (\\d{3})")
        .columns("REJECT", "String host, Integer code, String errorMessage")
        .to("REJECT", job.output("bad.csv"));
    run("10.0.0.1 200\nnoise\n").succeeds().wrote("out.csv", "10.0.0.1;200").wrote("bad.csv");
  }

  @Test
  void aFileIsRecodedInPlace() {
    job.add("tChangeFileEncoding")
        .text("INFILE_NAME", "in.txt")
        .text("OUTFILE_NAME", "./in.txt")
        .set("USE_INENCODING", true)
        .text("ENCODING", "UTF-8");
    Run run =
        job.convert()
            .isAuto()
            .file("in.txt", new byte[] {(byte) 0xA4, '\r', '\n'})
            .run()
            .succeeds();
    assertThat(run.text("in.txt")).isEqualTo("€\r\n");
  }

  @Test
  void onlyNullableNumbersAreGroupedInAPositionalFile() {
    writer("tFileOutputPositional", "int a, Integer b")
        .set("ADVANCED_SEPARATOR", true)
        .row("FORMATS", "SIZE", "6")
        .row("FORMATS", "SIZE", "6");
    run("1000;1000\n").succeeds().wrote("out.txt", "1000  1,000 ");
  }

  @ParameterizedTest
  @CsvSource({"BYTES,éa;b", "SYMBOLS,éab;", "RARE_SYMBOLS,😀é😀;b"})
  void theWidthsCountThePatternsUnits(String units, String fields) {
    job.add("tFileInputPositional")
        .text("FILENAME", "in.txt")
        .text("ENCODING", "UTF-8")
        .text("PATTERN", "3,2")
        .set("PATTERN_UNITS", units)
        .columns("String a, String b")
        .toFile("out.csv");
    job.convert()
        .isAuto()
        .file("in.txt", fields.replace(";", "") + "\n")
        .run()
        .succeeds()
        .wrote("out.csv", fields);
  }

  @Test
  void anLdifValueIsReadFromAFileOnlyIfTheDataIsTrusted() {
    reader("tFileInputLDIF", "String dn, String mail");
    Converted converted = job.convert().hasStatus(Status.PARTIAL).file("mail.txt", "a@x");
    converted.file(
        "in.txt", "dn: cn=a\nmail:< file:" + converted.work().resolve("mail.txt") + "\n");
    converted.run().fails().logged("LOAD_LINKED_FILES");
    converted.variable("LOAD_LINKED_FILES", "Y").run().succeeds().wrote("out.csv", "cn=a;a@x");
  }
}
