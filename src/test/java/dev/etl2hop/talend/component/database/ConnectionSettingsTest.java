package dev.etl2hop.talend.component.database;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import dev.etl2hop.fixture.Converted;
import dev.etl2hop.fixture.TestComponent;
import dev.etl2hop.fixture.TestDatabase;
import dev.etl2hop.fixture.TestJob;
import dev.etl2hop.report.Finding;
import dev.etl2hop.report.Requirement;
import dev.etl2hop.report.Status;
import dev.etl2hop.talend.model.Link;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ConnectionSettingsTest {
  private final TestJob job = new TestJob();

  private TestComponent statement(String type, String host) {
    return job.add(type)
        .text("HOST", host)
        .text("PORT", "5432")
        .text("DBNAME", "shop")
        .text("USER", "ann")
        .text("QUERY", "DELETE FROM item");
  }

  private static List<Path> connections(Converted converted) throws IOException {
    try (Stream<Path> files = Files.list(converted.project().resolve("metadata/rdbms"))) {
      return files.sorted().toList();
    }
  }

  private static List<String> filesWith(Converted converted, String text) throws IOException {
    List<String> names = new ArrayList<>();
    try (Stream<Path> files = Files.walk(converted.project())) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        if (Files.readString(file).contains(text)) {
          names.add(file.getFileName().toString());
        }
      }
    }
    return names;
  }

  @Test
  void aNewOracleTableUsesTheConnectionChosenForOracle() throws IOException {
    TestComponent connection = statement("tOracleConnection", "one");
    job.add("tCreateTable")
        .set("DBTYPE", "DBORACLE")
        .set("USE_EXISTING_CONNECTION", true)
        .set("CONNECTION_ORACLE", connection.name())
        .set("TABLEACTION", "CREATE_TABLE")
        .text("TABLE", "item")
        .columns("int id");
    assertThat(connections(job.convert().hasStatus(Status.PARTIAL))).hasSize(1);
  }

  @Test
  void connectionsOfOneNameAreToldApartByContent() throws IOException {
    for (String host : List.of("one", "two", "one")) {
      statement("tPostgresqlRow", host).set("PROPERTY:REPOSITORY_PROPERTY_TYPE", "Sales/Shöp");
    }
    Converted converted = job.convert().isAuto();
    assertThat(connections(converted))
        .hasSize(2)
        .allMatch(file -> file.getFileName().toString().matches("Sales_Sh_p_\\w{8}\\.json"));
    assertThat(filesWith(converted, "\"two\"")).containsExactly("Default-config.json");
  }

  @Test
  void aPlainPasswordGoesOnlyToTheSecretsFile() throws IOException {
    statement("tPostgresqlRow", "one").text("PASS", "hush1");
    statement("tPostgresqlRow", "two").text("PROPERTIES", "ssl=true&sslpassword=hush2");
    statement("tJDBCRow", "")
        .set("URL", "\"jdbc:h2:\" + jobName + \";PASSWORD=hush3\"")
        .text("DRIVER_CLASS", "org.h2.Driver");
    statement("tPostgresqlRow", "three").text("QUERY", "ALTER USER ann PASSWORD 'hush4'");
    statement("tPostgresqlRow", "four").set("PASS", "hush5");
    Converted converted = job.convert().isAuto().hides("hush");
    for (int number = 1; number <= 5; number++) {
      assertThat(filesWith(converted, "hush" + number)).containsExactly("Default-secrets.json");
    }
  }

  @Test
  void jobsShareAConnectionOnlyIfTheyGiveItOnePassword() throws IOException {
    List<String> passwords = List.of("hush1", "hush2", "hush1", "");
    for (int index = 0; index < passwords.size(); index++) {
      job.project()
          .addChild("Child" + index)
          .add("tPostgresqlRow")
          .text("USER", "ann")
          .text("PASS", passwords.get(index))
          .text("QUERY", "DELETE FROM item");
    }
    job.add("tJava");
    Converted converted = job.convert().hides("hush");
    assertThat(connections(converted)).hasSize(3);
    assertThat(converted.project().resolve("environments/Default-secrets.json"))
        .content()
        .containsOnlyOnce("hush1")
        .containsOnlyOnce("hush2");
  }

  @Test
  void anEncryptedPasswordAndAMissingDriverAreListed() {
    statement("tOracleRow", "one").encrypted("PASS");
    assertThat(job.convert().hasStatus(Status.PARTIAL).report().requirements())
        .extracting(Requirement::kind)
        .containsExactlyInAnyOrder(Requirement.Kind.PASSWORD, Requirement.Kind.JDBC_DRIVER);
  }

  @Test
  void aComponentWhoseConnectionIsDeactivatedIsLeftToItsOwner() {
    TestComponent connection = statement("tPostgresqlConnection", "one").deactivated();
    statement("tPostgresqlRow", "")
        .set("USE_EXISTING_CONNECTION", true)
        .set("CONNECTION", connection.name());
    assertThat(job.convert().hasStatus(Status.MANUAL).findings())
        .extracting(Finding::code)
        .contains("no-connection");
  }

  @Test
  void aGenericComponentRunsByItsOwnSettingNames() {
    TestDatabase shop =
        new TestDatabase(TestDatabase.Kind.H2)
            .execute("CREATE TABLE item (id INT)", "INSERT INTO item VALUES (1)");
    job.context("String which", "tJDBCConnection_1");
    TestComponent connection =
        job.add("tJDBCConnection")
            .set("useAutoCommit", false)
            .text("connection.jdbcUrl", shop.url())
            .text("connection.driverClass", "org.h2.Driver")
            .text("connection.userPassword.userId", "tester")
            .text("connection.userPassword.password", TestDatabase.PASSWORD);
    TestComponent input =
        job.add("tJDBCInput")
            .set("referencedComponent.componentInstanceId", connection.name())
            .text("sql", "SELECT id + 1 FROM item")
            .columns("int id");
    input
        .to("tJDBCOutput")
        .set("referencedComponent.componentInstanceId", "context.which")
        .text("tableSelection.tablename", "item")
        .set("dataAction", "INSERT");
    connection.on(Link.Kind.SUBJOB_OK, input);
    job.convert().isAuto().run().succeeds();
    assertThat(shop.rows("SELECT id FROM item ORDER BY 1")).containsExactly("1", "2");
  }

  @ParameterizedTest
  @EnumSource
  void everyVendorsComponentsConvertAndCompile(Vendor vendor) throws IOException {
    String prefix =
        "t"
            + Splitter.on('|')
                .splitToStream(Vendor.anyPrefix())
                .filter(each -> Vendor.named(each).orElseThrow() == vendor)
                .findFirst()
                .orElseThrow();
    TestComponent input =
        statement(prefix + "Input", "one")
            .columns("int id key, String name 9.0, Date made, byte[] picture");
    input
        .to(statement(prefix + "Output", "one"))
        .text("TABLE", "item")
        .set("TABLE_ACTION", "DROP_IF_EXISTS_AND_CREATE")
        .set("DATA_ACTION", "INSERT_OR_UPDATE");
    Converted converted = job.convert();
    assertThat(converted.report().status().runs()).as("%s", converted.findings()).isTrue();
    assertThat(Files.readString(connections(converted).getFirst())).doesNotContain("[", "{HOST}");
  }

  @Test
  void theOtherVendorsBulkLoadsConvertAndCompile() {
    for (String type : List.of("tOracleOutputBulkExec", "tMSSqlOutputBulkExec")) {
      job.input("in.csv", "int id key, String name 9.0, Date made yyyy-MM-dd")
          .to(statement(type, "one"))
          .text("TABLE", "item")
          .text("FILENAME", "bulk.txt")
          .set("DATA_ACTION", "UPDATE");
    }
    statement("tRedshiftBulkExec", "one")
        .text("TABLE", "item")
        .text("BUCKET", "b")
        .text("KEY", "k")
        .text("SECRET_KEY", "hush");
    job.convert().hasStatus(Status.PARTIAL).hides("hush");
  }
}
