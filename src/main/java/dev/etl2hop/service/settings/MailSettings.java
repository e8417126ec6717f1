package dev.etl2hop.service.settings;

import jakarta.mail.internet.AddressException;
import jakarta.mail.internet.InternetAddress;
import java.io.UnsupportedEncodingException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * How reports are mailed.
 *
 * @param trust certificates to check the server's against, in place of Java's own
 */
public record MailSettings(
    String host,
    int port,
    Tls tls,
    Optional<Path> trust,
    Optional<String> user,
    Optional<Secret> password,
    InternetAddress from,
    List<InternetAddress> to) {
  private static final String PREFIX = "etl2hop.mail.";
  private static final List<String> KEYS =
      List.of("host", "port", "tls", "trust", "user", "password", "from", "to");

  /** How the connection is protected. */
  public enum Tls {
    STARTTLS(587),
    IMPLICIT(465),
    NONE(25);

    private final int port;

    Tls(int port) {
      this.port = port;
    }
  }

  static void declare(SettingValues values) {
    KEYS.forEach(key -> values.declare(PREFIX + key));
  }

  static Optional<MailSettings> read(SettingValues values) {
    Optional<Tls> chosen = values.choice(PREFIX + "tls", Tls.class);
    int port = values.number(PREFIX + "port", chosen.orElse(Tls.STARTTLS).port, 1, 65_535);
    Optional<String> host = values.text(PREFIX + "host");
    if (host.isEmpty()) {
      if (values.text(PREFIX + "to").isPresent()) {
        throw values.wrong(PREFIX + "host", "is needed, since " + PREFIX + "to is set");
      }
      return Optional.empty();
    }
    Optional<String> user = values.text(PREFIX + "user");
    Optional<Secret> password = values.secret(PREFIX + "password");
    if (user.isPresent() != password.isPresent()) {
      throw values.wrong(PREFIX + "user", "and " + PREFIX + "password must be set together");
    }
    List<InternetAddress> from = addresses(values, PREFIX + "from");
    if (from.size() > 1) {
      throw values.wrong(PREFIX + "from", "must be one address");
    }
    return Optional.of(
        new MailSettings(
            host.get(),
            port,
            chosen.orElse(port == Tls.IMPLICIT.port ? Tls.IMPLICIT : Tls.STARTTLS),
            values.file(PREFIX + "trust"),
            user,
            password,
            from.getFirst(),
            addresses(values, PREFIX + "to")));
  }

  private static List<InternetAddress> addresses(SettingValues values, String key) {
    try {
      List<InternetAddress> addresses = List.of(InternetAddress.parse(values.text(key).orElse("")));
      if (addresses.isEmpty()) {
        throw values.wrong(key, "is needed, since " + PREFIX + "host is set");
      }
      for (InternetAddress address : addresses) {
        address.validate();
        // Setting the name again encodes its accents for a header.
        address.setPersonal(address.getPersonal(), StandardCharsets.UTF_8.name());
      }
      return addresses;
    } catch (AddressException | UnsupportedEncodingException _) {
      throw values.wrong(key, "must hold addresses such as name@example.com, separated by commas");
    }
  }
}
