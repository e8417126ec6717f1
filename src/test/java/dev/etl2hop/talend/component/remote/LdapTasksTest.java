package dev.etl2hop.talend.component.remote;

import static dev.etl2hop.talend.model.Link.Kind.SUBJOB_OK;
import static org.assertj.core.api.Assertions.assertThat;

import com.unboundid.ldap.listener.InMemoryDirectoryServer;
import com.unboundid.ldap.listener.InMemoryDirectoryServerConfig;
import com.unboundid.ldap.listener.InMemoryListenerConfig;
import dev.etl2hop.fixture.TestComponent;
import dev.etl2hop.fixture.TestJob;
import java.net.InetAddress;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class LdapTasksTest {
  private final TestJob job = new TestJob();
  private InMemoryDirectoryServer server;

  @BeforeEach
  void start() throws Exception {
    InMemoryDirectoryServerConfig config = new InMemoryDirectoryServerConfig("o=my shop");
    config.setListenerConfigs(
        InMemoryListenerConfig.createLDAPConfig(
            "plain", InetAddress.getLoopbackAddress(), 0, null));
    config.addAdditionalBindCredentials("cn=admin", "sesame");
    config.setSchema(null);
    server = new InMemoryDirectoryServer(config);
    server.add("dn: o=my shop", "objectClass: organization");
    server.add("dn: cn=ann,o=my shop", "objectClass: person", "mail: old");
    server.startListening();
  }

  @AfterEach
  void stop() {
    server.close();
  }

  @Test
  void entriesAreWrittenAndReadPageByPageOnOneConnection() {
    TestComponent rows = job.input("in.csv", "String dn, String objectClass, String mail");
    TestComponent output =
        rows.to(sharing("tLDAPOutput"))
            .set("INSERT_MODE", "INSERT_UPDATA")
            .set("DN_COLUMN_NAME", "dn")
            .columns("REJECT", "String dn");
    output.to("REJECT", job.output("bad.csv"));
    TestComponent input =
        sharing("tLDAPInput")
            .text("FILTER", "(objectClass=person)")
            .set("ISPAGING", true)
            .set("PAGESIZE", 1)
            .columns("String dn, String mail");
    input.toFile("out.csv");
    connected("tLDAPConnection")
        .text("BASEDN", "o=my shop")
        .on(SUBJOB_OK, rows)
        .on(SUBJOB_OK, input)
        .on(SUBJOB_OK, sharing("tLDAPClose"));
    job.convert()
        .isAuto()
        .hides("sesame")
        .file("in.csv", "cn=ann;;a| |é\ncn=bob;person;\ncn=x,ou=none;person;\n")
        .run()
        .succeeds()
        .wrote("out.csv", "cn=ann,o=my shop;a|é", "cn=bob,o=my shop;")
        .wrote("bad.csv", "cn=x,ou=none");
  }

  @Test
  void anAttributeOptionAddsAValueAndTheLimitEndsASearchQuietly() throws Exception {
    TestComponent input =
        connected("tLDAPInput").set("LIMIT", 1).set("DIE_ON_ERROR", false).columns("String dn");
    input.toFile("out.csv");
    TestComponent rows = job.input("in.csv", "String dn, String mail");
    rows.to(connected("tLDAPOutput"))
        .set("INSERT_MODE", "UPDATA")
        .set("DN_COLUMN_NAME", "dn")
        .set("USE_ATTRIBUTE_OPTIONS", true)
        .row("ATTRIBUTE_OPTIONS", "ATTRIBUTE_NAME", "mail", "ATTRIBUTE_OPTION", "ADD");
    rows.on(SUBJOB_OK, input);
    job.convert()
        .isAuto()
        .file("in.csv", "cn=ann,o=my shop;new\n")
        .run()
        .succeeds()
        .wrote("out.csv", "o=my shop");
    assertThat(server.getEntry("cn=ann,o=my shop").getAttributeValues("mail"))
        .containsExactly("old", "new");
  }

  private TestComponent connected(String type) {
    return job.add(type)
        .text("HOST", "127.0.0.1")
        .set("PORT", server.getListenPort())
        .set("AUTHENTIFICATION", true)
        .text("USER", "cn=admin")
        .text("PASS", "sesame");
  }

  private TestComponent sharing(String type) {
    return job.add(type)
        .set("USE_EXISTING_CONNECTION", true)
        .set("CONNECTION", "tLDAPConnection_1")
        .text("MULTI_VALUE_SEPARATOR", "|");
  }
}
