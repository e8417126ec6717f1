package dev.etl2hop.talend.component.datamapper;

import static dev.etl2hop.talend.component.datamapper.MapperFiles.COLUMNS;
import static dev.etl2hop.talend.component.datamapper.MapperFiles.CSV;
import static dev.etl2hop.talend.component.datamapper.MapperFiles.FLAT;
import static dev.etl2hop.talend.component.datamapper.MapperFiles.JSON;
import static dev.etl2hop.talend.component.datamapper.MapperFiles.XML;
import static dev.etl2hop.talend.component.datamapper.MapperFiles.loop;
import static dev.etl2hop.talend.component.datamapper.MapperFiles.number;
import static dev.etl2hop.talend.component.datamapper.MapperFiles.text;
import static org.assertj.core.api.Assertions.assertThat;

import dev.etl2hop.fixture.Converted;
import dev.etl2hop.fixture.Run;
import dev.etl2hop.fixture.TestComponent;
import dev.etl2hop.fixture.TestJob;
import dev.etl2hop.report.Finding;
import dev.etl2hop.report.Status;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HierarchicalMapTest {
  private static final String ORDERS =
      "Orders\n Order *\n  @id\n  Note\n  Line *\n   Item\n   Qty dataType=12";
  private static final String DECLARATION = "<?xml version=\"1.0\" ?>";
  private static final String ORDER = "in$/Orders/Order";
  private static final String LINE = ORDER + "/Line";
  private static final String DOCUMENT =
      """
      \uFEFF<Orders xmlns="urn:shop">
        <Order id="A"><Note>rush</Note><Line><Item>nut</Item><Qty>9</Qty></Line>
          <Line><Item>bolt</Item><Qty>10</Qty></Line><Line><Item>pin</Item><Qty>0</Qty></Line></Order>
        <Order id="B"><Line><Item>a, "b"</Item><Qty>2</Qty></Line><Extra/></Order>
      </Orders>
      """;

  private final TestJob job = new TestJob();
  private MapperFiles files;

  @BeforeEach
  void startProject(@TempDir Path folder) {
    files = new MapperFiles(job, folder);
  }

  @Test
  void nestedLoopsFilterSortAndCount() {
    String lines =
        "SimpleLoop(%s,Greater(%1$s/Qty,%s),DescendingSort(%1$s/Qty),{Contexts})"
            .formatted(LINE, text("0"));
    files.map(
        "Map",
        XML,
        ORDERS,
        CSV,
        """
        csv | util: SetVariable([variableName="n"],%s)
         row * | loop: SimpleLoop(%s,{Filter},{Sort Keys},NestedContext(%s)) | util: SetVariable([variableName="n"],Add(GetVariable([variableName="n"],),%s))
          n | value: GetVariable([variableName="n"],)
          turn | value: LoopIndex(out$/csv/row)
          id | value: %2$s/@id
          note | value: %2$s/Note
          item | value: %2$s/Line/Item
          again | value: out$/csv/row/id
        """
            .formatted(number(10), ORDER, lines, number(1)));
    run(DOCUMENT)
        .wrote("out", "11,1,A,rush,bolt,A", "12,2,A,rush,nut,A", "13,1,B,,\"a, \"\"b\"\"\",B");
  }

  @Test
  void aggregatesEmitConditionsContextAndRoutines() {
    job.context("String unit", "kg");
    job.project()
        .addRoutine(
            "Labels",
            "package routines; public class Labels { public static String repeat(String text, int times) { return times == 0 ? \"\" : text + repeat(text, times - 1); } }");
    files.map(
        "Map",
        XML,
        ORDERS,
        JSON,
        """
        Root
         order * | loop: %s
          total dataType=12 | value: AgSum(%s/Qty(%s))
          items | value: AgConcat([delimiter="+"],%2$s/Item(%3$s))
          large dataType=12 | value: AgSum(IfThenElse(LoopCopy(%2$s/Qty,{Contexts}),Greater(%2$s/Qty,%s),%s,%s))
          all dataType=12 | value: AgCount(%2$s/Item(SimpleLoop(%2$s,{Filter},{Sort Keys},EnclosingContext(out$/Root))))
          urgent | emit: IsPresent(%s/Note)
           label | value: Concat(Java([className="routines.Labels",methodName="repeat"],%7$s/@id,%s),GetMapProperty([property="context.unit"],))
          unused
           note | value: %s
          always !
        """
            .formatted(
                loop(ORDER),
                LINE,
                loop(LINE),
                number(5),
                text("1"),
                text("0"),
                ORDER,
                text("2"),
                text("")));
    assertThat(run(DOCUMENT).text("out").replace('"', '\'').replaceAll("\\s", ""))
        .isEqualTo(
            "{'order':[{'total':19,'items':'nut+bolt+pin','large':2,'all':4,'urgent':{'label':'AAkg'},'always':''},"
                + "{'total':2,'items':'a,\\'b\\'','large':0,'all':4,'always':''}]}");
  }

  @Test
  void functionsGiveTheirValues() {
    String word = text("a.b😀c");
    String[] calls = {
      "Substring(%s,%s,%s)".formatted(word, text("0"), text("3")),
      "Right(%s,%s)".formatted(word, text("2")),
      "Left([length=\"1\"],%s,{Length})".formatted(word),
      "IndexOf(%s,%s)".formatted(word, text("c")),
      "StringLength(%s)".formatted(word),
      "UpperCase(Replace(%s,%s,%s))".formatted(word, text("[.]"), text("-")),
      "Translate(%s,%s,%s)".formatted(word, text("😀."), text("x")),
      "And(Matches([regex=\"^\\w\\.\"],%s,{Regex}),Not(Contains(%1$s,%s)))"
          .formatted(word, text("z")),
      "Multiply(Subtract(%s,%s),%s)".formatted(text("0.3"), text("0.1"), number(500)),
      "Choice(ChoiceValue({Condition},%s),ChoiceValue(IsNull(%s),%s))"
          .formatted(text("else"), ORDER, word),
      "ConstantIfBlank([value=\"none\",dataType=\"2\"],IfThen(HasValue(%s),%s))"
          .formatted(text(""), word),
      "AgConcatFirstPresentValue(%s/Item(%s))"
          .formatted(LINE, loop(LINE, "SingleIndex([index=\"2\"],{Index})")),
      "Java([className=\"routines.StringHandling\",methodName=\"UPCASE\"],%s)".formatted(text("x")),
    };
    files.map(
        "Map",
        XML,
        ORDERS,
        FLAT,
        "all | value: Concat([joinString=\" \"],%s)".formatted(String.join(",", calls)));
    assertThat(run(DOCUMENT).text("out"))
        .isEqualTo("a. 😀c a 5 5 A-B😀C abxc true 100 else none bolt X");
  }

  @Test
  void positionalRecordsAreReadAndWritten() {
    files.map(
        "Map",
        FLAT,
        """
        file
         batch *
          head ! startOffset=2 | delimInitiator: H | delimTerminator: \\n
           day ! dataType=31 dataFormat=301 minSize=8 maxSize=8
          line * startOffset=2 | delimInitiator: L | delimTerminator: \\n
           price ! dataType=22 decimalPositions=2 minSize=5 maxSize=5
           unused ! maxSize=0
           name ! minSize=6 maxSize=6
        """,
        FLAT + " newLineType='3'",
        """
        file
         line * | delimTerminator: \\n | loop: %s
          name minSize=4 maxSize=4 | value: in$/file/batch/line/name
          gap minSize=2 maxSize=2
          price dataType=22 decimalPositions=3 minSize=7 maxSize=7 | value: in$/file/batch/line/price
          day | delimInitiator: ; | value: in$/file/batch/head/day
        """
            .formatted(loop("in$/file/batch/line")));
    run("01H20240229\r\n02L01250nut   spare\r\n03L-0005washer\n04H20240301\n05L00100x\n\n")
        .wrote(
            "out",
            "nut   0012500;2024-02-29\r",
            "wash  -000050;2024-02-29\r",
            "x     0001000;2024-03-01\r");
  }

  @Test
  void anIncludedInitiatorCountsTowardsItsFieldsSize() {
    files.map(
        "Map",
        FLAT,
        "file\n line * | delimTerminator: \\n\n  kind ! minSize=3 maxSize=3 delimIncludeInitiator=true | delimInitiator: HD\n  rest maxSize=2",
        FLAT,
        "all | value: Concat([joinString=\"/\"],in$/file/line/kind,in$/file/line/rest)");
    assertThat(run("HD1xy\n").text("out")).isEqualTo("HD1/xy");
  }

  @Test
  void aStructureThatCannotBeFlatIsReadAsXml() {
    files.map("Map", FLAT, "r\n a\n b", FLAT, "all | value: in$/r/b");
    assertThat(run("<r><a>1</a><b>2</b></r>").text("out")).isEqualTo("2");
  }

  @Test
  void textThatFitsNoRecordIsAnError() {
    files.map(
        "Map",
        FLAT,
        "file\n line * | delimInitiator: L | delimTerminator: \\n",
        XML,
        "r | value: in$/file/line");
    single().set("EXCEPTION", 4);
    job.convert()
        .file("in", "L1\nX2\nL3\n")
        .run()
        .fails()
        .logged("fits the structure only up to line 2");
  }

  @Test
  void brokenXmlIsFatal() {
    files.map("Map", XML, ORDERS, XML, "r | value: " + ORDER + "/Note");
    single();
    job.convert().file("in", "<Orders><Order>").run().fails().logged("Overall: Fatal");
  }

  @Test
  void aFailedValidationIsAnError() {
    files.map("Map", XML, "r\n v * | validate: HasValue(in$/r/v)", XML, "r | value: in$/r/v");
    single().set("EXCEPTION", 4);
    job.convert()
        .file("in", "<r><v>1</v><v/></r>")
        .run()
        .fails()
        .logged("/r/v: its validation failed");
  }

  @Test
  void invalidGroupsAreFilteredOut() {
    files.map(
        "Map",
        XML,
        "r\n g * | validate: ValidateGroup([severity=\"4\"],{Condition},in$/r/g/v)\n  v | validate: HasValue(in$/r/g/v)\n  n dataType=12\n  id",
        FLAT,
        "r | value: AgConcat(in$/r/g/id(" + loop("in$/r/g", "IsValid()") + "))");
    assertThat(
            run("<r><g><v/><id>a</id></g><g><v>1</v><id>b</id></g><g><n>x</n><id>c</id></g></r>")
                .text("out"))
        .isEqualTo("b");
  }

  @Test
  void severalInputsAreJoinedIntoSeveralOutputs() {
    files.map(
        "Map",
        COLUMNS,
        """
        root
         row1
          doc | io: ReadURL([repName="JSON"],{Start Offset},{Length})
           ids * dataType=12
         row2 | io: ReadURL([repName="Map"],{Start Offset},{Length})
          record *
           id dataType=12
           name
        """,
        COLUMNS,
        """
        root
         row3 | io: WriteURL([repName="Map"],)
          record * | loop: %s
           id dataType=12 | value: in$/root/row1/doc/ids
           name | value: AgConcat(in$/root/row2/record/name(%s))
         row4
          count | io: WriteURL([repName="XML"],) | value: AgCount(in$/root/row2/record(%s))
        """
            .formatted(
                loop("in$/root/row1/doc/ids"),
                loop(
                    "in$/root/row2/record", "Equal(in$/root/row2/record/id,in$/root/row1/doc/ids)"),
                loop("in$/root/row2/record")));
    TestComponent map = job.input("in", "String content").to("tHMap").text("HMAP_PATH", "Map");
    job.input("names", "Integer id, String name").lookupOf(map);
    map.columns("rows", "int id, String name").to("rows", job.output("rows"));
    map.columns("xml", "String content").to("xml", job.output("xml"));
    job.convert()
        .file("in", "{\"ids\": [2, 0, 7]}")
        .file("names", "1;Al\n2;Bo\n;Nil\n")
        .run()
        .succeeds()
        .wrote("rows", "2;Bo", "0;Nil", "7;")
        .wrote("xml", DECLARATION, "<count>3</count>");
  }

  @Test
  void twoMapsInARowShareALookup() {
    TestComponent previous =
        job.input("in", "String content")
            .to("tJavaRow")
            .columns("String content")
            .set(
                "CODE",
                "output_row.content = input_row.content; globalMap.put(\"last\", input_row.content);");
    TestComponent copies = job.input("names", "String name").to("tReplicate");
    for (int number = 1; number <= 2; number++) {
      String main = "row" + (2 * number + 1);
      String lookup = "row" + (2 * number + 2);
      files.map(
          "Map" + number,
          COLUMNS,
          "root\n %s | io: ReadURL([repName=\"Map\"],)\n  record *\n   content\n %s | io: ReadURL([repName=\"Map\"],)\n  record *\n   name"
              .formatted(main, lookup),
          COLUMNS,
          "root\n row * | loop: %s\n  content | value: Concat(in$/root/%s/record/content,AgCount(in$/root/%s/record/name(%s)))"
              .formatted(
                  loop("in$/root/" + main + "/record"),
                  main,
                  lookup,
                  loop("in$/root/" + lookup + "/record")));
      previous = previous.to("tHMap").text("HMAP_PATH", "Map" + number).columns("String content");
      copies.lookupOf(previous);
    }
    previous
        .to("tJavaRow")
        .columns("String content")
        .set("CODE", "output_row.content = input_row.content + globalMap.get(\"last\");")
        .toFile("out");
    job.convert()
        .file("in", "a\n")
        .file("names", "x\n".repeat(25_000))
        .run()
        .succeeds()
        .wrote("out", "a2500025000a");
  }

  @Test
  void rowsAreMappedOneByOneOnRequestAndKeepTheirTypes() {
    String columns =
        "Date day yyyy-MM-dd, BigDecimal sum, Double rate, Boolean done, Character mark";
    String fields =
        "  day dataType=30%s\n  sum dataType=22%s\n  rate dataType=21%s\n  done dataType=1%s\n  mark dataType=11%s";
    Object[] values =
        Stream.of("day", "sum", "rate", "done", "mark")
            .map(name -> " | value: in$/root/row/" + name)
            .toArray();
    files.map(
        "Map",
        COLUMNS,
        "root\n row *\n" + fields.replace("%s", ""),
        COLUMNS,
        "root\n row * | loop: "
            + loop("in$/root/row")
            + "\n  turn | value: LoopIndex(out$/root/row)\n"
            + fields.formatted(values));
    job.input("in", columns)
        .to("tHMap")
        .text("HMAP_PATH", "Map")
        .set("MAP_ROW_BY_ROW", true)
        .columns("String turn, " + columns)
        .toFile("out");
    job.convert()
        .file("in", "1850-03-04;1.50;0.25;true;x\n;;;;y\n")
        .run()
        .succeeds()
        .wrote("out", "1;1850-03-04;1.50;0.25;true;x", "1;;0;0.0;;y");
  }

  @Test
  void theOutputMayBeBytesAStreamOrADocument() {
    files.map("Map", XML, "r", XML + " encoding='ISO-8859-1'", "r | value: in$/r");
    String[][] forms = {
      {"AS_BYTEARRAY", "byte[]", "new String(input_row.content, \"ISO-8859-1\")"},
      {
        "AS_INPUTSTREAM",
        "Object",
        "new java.util.Scanner((java.io.InputStream) input_row.content, \"ISO-8859-1\").skip(\".*\").next()"
      },
      {"AS_DOCUMENT", "Document", "input_row.content.toString().replace(\"\\n\", \"\")"},
    };
    for (String[] form : forms) {
      job.input("in", "String content")
          .to("tHMap")
          .text("HMAP_PATH", "Map")
          .set("SOURCE_AS_STRING", true)
          .set(form[0], true)
          .columns(form[1] + " content")
          .to("tJavaRow")
          .columns("String text")
          .set("CODE", "output_row.text = " + form[2] + ";")
          .toFile(form[0]);
    }
    job.convert()
        .file("in", "<r>é</r>")
        .run()
        .succeeds()
        .wrote("AS_BYTEARRAY", "<?xml version=\"1.0\" encoding=\"ISO-8859-1\"?>", "<r>é</r>")
        .wrote("AS_INPUTSTREAM", "<r>é</r>")
        .wrote("AS_DOCUMENT", "<?xml version=\"1.0\" encoding=\"UTF-8\"?><r>é</r>");
  }

  @Test
  void aContextVariableChoosesTheMap() {
    files.map("Map", XML, "r", XML, "first | value: in$/r");
    files.map("Other/Map", XML, "r", XML, "second | value: in$/r");
    job.context("String chosen", "Other/Map.xml");
    single().text("HMAP_VAR_PATH", "${context.chosen}");
    assertThat(job.convert().file("in", "<r>1</r>").run().succeeds().text("out"))
        .isEqualTo(DECLARATION + "\n<second>1</second>");
    job.convert()
        .variable("chosen", "Gone.xml")
        .file("in", "<r>1</r>")
        .run()
        .fails()
        .logged("no map Gone");
  }

  @Test
  void aVariableChoosesAmongTwentyMapsAtMost() {
    job.context("String chosen", "Map.xml");
    single().text("HMAP_VAR_PATH", "${context.chosen}");
    for (int number = 0; number < 20; number++) {
      files.map(number == 0 ? "Map" : "Map" + number, XML, "r", XML, "first | value: in$/r");
    }
    assertThat(job.convert().findings()).allMatch(finding -> finding.level().runs());

    files.map("OneMore", XML, "r", XML, "first | value: in$/r");
    assertThat(job.convert().findings()).extracting(Finding::code).contains("hmap-candidates");
  }

  @Test
  void mapsAndStructuresInheritAcrossProjects() {
    files.structure("SHARED:Structures/Base.xml", XML, "base\n a\n b\n gone !\n c !");
    files.structure(
        "SHARED:Structures/Out.xml",
        XML,
        "out inheritsFrom=Structures/Base.xml\n b\n added !\n gone deleted=true");
    files.structure("Structures/In.xml", XML, "r");
    String structures = "inStruct='Structures/In.xml' outStruct='/SHARED/Structures/Out.xml'";
    files.mapOnly(
        "SHARED:Maps/Parent.xml", structures, "r", "out\n a | value: in$/r\n b | value: in$/r");
    files.mapOnly(
        "Maps/Map.xml",
        structures,
        "r",
        "out\n a\n b modifiedFromParent_value=true | value: " + text("own"),
        MapperFiles.inherits("SHARED:Maps/Parent.xml"));
    assertThat(run("<r>1</r>").text("out"))
        .isEqualTo(DECLARATION + "\n<out><a>1</a><b>own</b><added></added><c></c></out>");
  }

  @Test
  void hiddenGroupsChoicesAndNamespaces() {
    files.map("Map", XML, "r\n pair * hidden\n  k\n  v", XML, "");
    files.file(
        "Namespace Containers/Shop.xml",
        "<root t='220'><namespaceRoot><child name='s' namespaceUri='urn:shop'/></namespaceRoot></root>");
    files.mapOnly(
        "Maps/Map.xml",
        "inStruct='Structures/MapIn.xml' outStruct='Structures/Out.xml'",
        "r\n pair * hidden\n  k\n  v",
        "s:r\n one * hidden groupType=2 | loop: "
            + loop("in$/r/pair")
            + "\n  v | value: in$/r/pair/v\n  k | value: in$/r/pair/k");
    files.file(
        "Structures/Out.xml",
        "<root t='150'><defaultRep t='172'><namespaceContainers ref='Namespace Containers/Shop.xml'/></defaultRep></root>");
    assertThat(run("<r><k>a</k><k>b</k><v>2</v></r>").text("out"))
        .isEqualTo(DECLARATION + "\n<s:r xmlns:s=\"urn:shop\"><k>a</k><v>2</v></s:r>");
  }

  @Test
  void whatCannotBeConvertedIsNamed() {
    single();
    assertThat(refusal().message()).contains("Maps/Map.xml is not in the export");
    files.map("Map", XML, "r", XML, "r\n v | value: DatabaseLookup(in$/r)");
    assertThat(refusal().marker()).contains("out$/r/v", "DatabaseLookup");
    files.map("Map", XML, "r", XML, "r | value: Concat(in$/r");
    assertThat(refusal().source()).isEqualTo("Concat(in$/r");
    files.map("Map", XML, "r", XML, "r | value: in$/r/gone");
    assertThat(refusal().message()).contains("no element in$/r/gone");
    files.file("Structures/MapIn.xml", "<root t='150'><defaultRep t='171' name='EDI'/></root>");
    assertThat(refusal().message()).contains("representation EDI");
    files.file("Maps/Map.xml", "<root t='190'>" + MapperFiles.inherits("Maps/Map.xml") + "</root>");
    assertThat(refusal().message()).contains("inherits from itself");
    files.file("Maps/Map.xml", "<root t='190'>");
    assertThat(refusal().message()).contains("Maps/Map.xml cannot be read");
  }

  private Finding refusal() {
    Converted converted = job.convert().hasStatus(Status.MANUAL);
    return converted.findings().stream()
        .filter(finding -> finding.code().startsWith("hmap"))
        .findFirst()
        .orElseThrow();
  }

  private TestComponent single() {
    TestComponent map =
        job.add("tFileInputRaw")
            .text("FILENAME", "in")
            .text("ENCODING", "UTF-8")
            .set("AS_STRING", true)
            .columns("Object content")
            .to("tHMap")
            .text("HMAP_PATH", "Map")
            .set("SOURCE_AS_STRING", true)
            .set("AS_STRING", true)
            .columns("String content");
    map.to("tFileOutputRaw").text("FILENAME", "out").text("ENCODING", "UTF-8");
    return map;
  }

  private Run run(String input) {
    single();
    return job.convert().hasStatus(Status.PARTIAL).file("in", input).run().succeeds();
  }
}
