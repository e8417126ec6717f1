package dev.etl2hop.hop.project;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SecretsTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "PASS",
        "db_Password",
        "dbPass",
        "FTP_PWD",
        "api_key",
        "clientSecret",
        "DB_PASS_1"
      })
  void knowsTheNamesOfSecrets(String name) {
    assertThat(Secrets.isSecretName(name)).isTrue();
  }

  @ParameterizedTest
  @ValueSource(strings = {"passengers", "PASSENGERS", "bypass", "key", "primaryKey", "host"})
  void leavesOtherNames(String name) {
    assertThat(Secrets.isSecretName(name)).isFalse();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "sftp://me:%s@host/x",
        "jdbc:mysql://host/db?user=me&password=%s&ssl=true",
        "jdbc:oracle:thin:me/%s@host:1521:db",
        "String dbPassword = \"%s\";",
        "properties.put(\"password\", \"%s\");",
        "\"{\\\"client_secret\\\": \\\"%s\\\"}\"",
        "DriverManager.getConnection(url, \"me\", \"%s\")",
        "source.setPassword(\"%s\")",
        "CREATE USER me IDENTIFIED BY '%s'",
        "\"Bearer %s\""
      })
  void masksASecretInText(String format) {
    assertThat(Secrets.mask(format.replace("%s", "hunter2hunter2hunter2")))
        .contains("***")
        .doesNotContain("hunter2");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "https://host:8080/a@b",
        "ftp://me:${password}@host",
        "\"url?password=\" + context.password + \"&x=1\"",
        "out.token = row1.token;"
      })
  void leavesTextWithoutOne(String text) {
    assertThat(Secrets.mask(text)).isEqualTo(text);
  }
}
