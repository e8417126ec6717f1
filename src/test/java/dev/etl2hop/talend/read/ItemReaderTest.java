package dev.etl2hop.talend.read;

import static dev.etl2hop.talend.read.ExportFolder.node;
import static dev.etl2hop.talend.read.ExportFolder.process;
import static dev.etl2hop.talend.read.ExportFolder.setting;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.etl2hop.talend.model.Column;
import dev.etl2hop.talend.model.Job;
import dev.etl2hop.talend.model.Link;
import dev.etl2hop.talend.model.Mapper;
import dev.etl2hop.talend.model.Node;
import dev.etl2hop.talend.model.Settings;
import dev.etl2hop.talend.model.TalendType;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ItemReaderTest {
  private final ExportFolder export;

  ItemReaderTest(@TempDir Path root) {
    export = new ExportFolder(root);
  }

  @Test
  void aVisibleSettingHidesItsTwin() throws IOException {
    Settings settings =
        settings(
            setting("FILE", "new")
                + "<elementParameter name='FILE' value='stale' show='false'/>"
                + "<elementParameter name='SEPARATOR' value=';' show='false'/>");
    assertThat(settings.text("FILE")).isEqualTo("new");
    assertThat(settings.text("SEPARATOR")).isEqualTo(";");
  }

  @Test
  void cellsBecomeRows() throws IOException {
    Settings settings =
        settings(
            """
            <elementParameter field='TABLE' name='VALUES'>
              <elementValue elementRef='COLUMN' value='a'/><elementValue elementRef='VALUE' value='1'/>
              <elementValue elementRef='COLUMN' value='b'/>
              <elementValue elementRef='VALUE' value='01c3a9' hexValue='true'/>
            </elementParameter>
            """);
    assertThat(settings.table("VALUES"))
        .extracting(row -> row.text("COLUMN") + row.text("VALUE"))
        .containsExactly("a1", "b\u0001é");
  }

  @Test
  void readsControlCharactersOfXml11() throws IOException {
    String item =
        process(node("tLogRow_1", "<elementParameter name='SEPARATOR' value='&#x1;&#xA;😀'/>"));
    Job job = ItemReader.read(export.file("A.item", "<?xml version='1.1'?>" + item));
    assertThat(job.nodes().getFirst().settings().text("SEPARATOR")).isEqualTo("\u0001\n😀");
  }

  @Test
  void cipherTextIsDropped() throws IOException {
    Settings settings =
        settings(
            setting("PASSWORD", "OLD", "q2FzZTEyMzQ=")
                + setting("PASSWORD", "NEW", "enc:system.encryption.key.v2:abc")
                + setting("PASSWORD", "PLAIN", "context.password")
                + setting("TEXT", "q2FzZTEyMzQ="));
    assertThat(settings.encrypted()).containsExactly("NEW", "OLD");
    assertThat(settings.text("OLD") + settings.text("NEW")).isEmpty();
    assertThat(settings.text("PLAIN")).isEqualTo("context.password");
  }

  @Test
  void labelsArePlainText() throws IOException {
    Job job =
        read(
            node(
                    "tDBInput_1",
                    setting("LABEL", "<b>__UNIQUE_NAME__</b><br>__TABLE__")
                        + setting("TABLE", "\"orders\""))
                + node(
                    "tDBInput_2", setting("LABEL", "__PASS__") + setting("PASS", "\"hunter2\"")));
    assertThat(job.nodes())
        .extracting(Node::label)
        .containsExactly("tDBInput_1 orders", "tDBInput_2");
  }

  @Test
  void genericPropertiesGetDottedNames() throws IOException {
    Settings settings =
        settings(
            setting(
                "PROPERTIES",
                """
                {"@id": 1,
                 "table": {"this$0": {"@ref": 1}, "name": "table",
                           "connection": {"@id": 2, "url": {"storedValue": "context.url"},
                             "password": {"storedValue": "q2FzZTEyMzQ=", "flags": {"@items": [{"name": "ENCRYPT"}]}}}},
                 "connection": {"@ref": 2},
                 "action": {"storedValue": {"@type": "Action", "name": "INSERT"}},
                 "batch": {"storedValue": {"@type": "int", "value": 50}},
                 "unset": {"storedValue": null},
                 "columns": {"names": {"storedValue": {"@items": ["a", "b"]}},
                             "keys": {"storedValue": {"@items": [true, false]}}}}
                """));
    assertThat(settings.values())
        .isEqualTo(
            Map.of(
                "UNIQUE_NAME", "tAny_1",
                "connection.url", "context.url",
                "connection.password", "",
                "action", "INSERT",
                "batch", "50"));
    assertThat(settings.isEncrypted("connection.password")).isTrue();
    assertThat(settings.table("columns"))
        .extracting(row -> row.text("names"), row -> row.flag("keys"))
        .containsExactly(tuple("a", true), tuple("b", false));
  }

  @Test
  void anUntickedColumnIsNoPartOfTheSchema() throws IOException {
    Job job =
        read(
            node(
                "tLogRow_1",
                """
                <metadata connector='FLOW' name='tLogRow_1'><column name='id' usefulColumn='true'/>
                  <column name='old'/><column name='secret' usefulColumn='false'/></metadata>
                """));
    assertThat(job.nodes().getFirst().schema().columns())
        .extracting(Column::name)
        .containsExactly("id", "old");
  }

  @Test
  void aLinkHasTheSchemaOfItsConnector() throws IOException {
    Job job =
        read(
            node(
                    "tFilterRow_1",
                    """
                    <metadata connector='FLOW' name='tFilterRow_1'><column name='id' type='id_Integer'/></metadata>
                    <metadata connector='REJECT' name='REJECT'><column name='why' type='id_String' nullable='true'/></metadata>
                    """)
                + node("tLogRow_1", "")
                + """
                <connection connectorName='REJECT' label='row1' lineStyle='0' metaname='tFilterRow_1' outputId='-1'
                    source='tFilterRow_1' target='tLogRow_1'/>
                <connection connectorName='RUN_IF' label='If' lineStyle='6' source='tFilterRow_1' target='tLogRow_1'>
                  <elementParameter name='CONDITION' value='true'/></connection>
                <connection connectorName='FLOW' label='row2' lineStyle='0' source='tFilterRow_1' target='tGone_1'/>
                """);
    assertThat(job.links())
        .extracting(
            Link::kind, link -> link.schema().columns(), link -> link.settings().text("CONDITION"))
        .containsExactly(
            tuple(Link.Kind.MAIN, List.of(Column.of("why", TalendType.STRING, true)), ""),
            tuple(Link.Kind.RUN_IF, List.of(), "true"));
  }

  @Test
  void readsAMapUnderADefaultNamespace() throws IOException {
    String map =
        node(
            "tMap_1",
            """
            <nodeData xsi:type='MapperData'>
              <outputTables name='off' expressionFilter='a'/>
              <outputTables name='old'><constraintTableEntries expression='a || b'/><constraintTableEntries expression='c'/></outputTables>
              <outputTables name='ErrorReject' isErrorRejectTable='true'/>
              <inputTables name='keyed'><mapperTableEntries name='id' expression='row1.id' type='id_Long'/></inputTables>
              <inputTables name='all'><mapperTableEntries name='id' expression=' '/></inputTables>
            </nodeData>
            """);
    String item =
        process(map)
            .replace("defaultContext", "xmlns='http://www.talend.org/mapper' defaultContext");
    Mapper mapper =
        ItemReader.read(export.file("A.item", item)).nodes().getFirst().mapper().orElseThrow();
    assertThat(mapper.inputs())
        .extracting(Mapper.Input::match)
        .containsExactly(Mapper.Match.UNIQUE_MATCH, Mapper.Match.ALL_ROWS);
    assertThat(mapper.outputs())
        .extracting(Mapper.Output::filter, Mapper.Output::errorReject)
        .containsExactly(tuple("", false), tuple("(a || b) && (c)", false), tuple("", true));
  }

  @Test
  void theDataOfOtherEditorsIsATreeOfTables() throws IOException {
    Settings settings =
        settings(
            "<nodeData xsi:type='x:XmlMapData'><inputTrees name='row1'><nodes name='a'/></inputTrees></nodeData>");
    assertThat(settings.table("nodeData").getFirst().table("inputTrees").getFirst().table("nodes"))
        .extracting(row -> row.text("name"))
        .containsExactly("a");
  }

  @Test
  void refusesXmlThatIsNoJob() throws IOException {
    Path item = export.file("A.item", "<html/>");
    assertThatThrownBy(() -> ItemReader.read(item)).hasMessageContaining("holds no Talend job");
  }

  @Test
  void refusesTwoComponentsOfOneName() {
    assertThatThrownBy(() -> read(node("tMap_1", "") + node("tMap_1", "")))
        .hasMessageContaining("two of its components are named tMap_1");
  }

  private Settings settings(String body) throws IOException {
    return read(node("tAny_1", body)).nodes().getFirst().settings();
  }

  private Job read(String body) throws IOException {
    return ItemReader.read(export.file("A.item", process(body)));
  }
}
