package dev.etl2hop.service.mail;

import dev.etl2hop.service.settings.BadSetting;
import dev.etl2hop.service.settings.MailSettings;
import dev.etl2hop.service.settings.Secret;
import jakarta.mail.Session;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.cert.Certificate;
import java.security.cert.CertificateFactory;
import java.util.List;
import java.util.Properties;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLSocketFactory;
import javax.net.ssl.TrustManagerFactory;
import org.apache.camel.component.mail.DefaultJavaMailSender;
import org.apache.camel.component.mail.JavaMailSender;

/** The connection to the mail server. Its password stays out of every route and URI. */
public final class MailServer {
  private static final String TIMEOUT_MILLISECONDS = "30000";

  private MailServer() {}

  public static JavaMailSender sender(MailSettings settings) {
    Properties properties = new Properties();
    for (String timeout : List.of("connectiontimeout", "timeout", "writetimeout")) {
      properties.put("mail.smtp." + timeout, TIMEOUT_MILLISECONDS);
    }
    String startTls = Boolean.toString(settings.tls() == MailSettings.Tls.STARTTLS);
    properties.put("mail.smtp.starttls.enable", startTls);
    properties.put("mail.smtp.starttls.required", startTls);
    properties.put(
        "mail.smtp.ssl.enable", Boolean.toString(settings.tls() == MailSettings.Tls.IMPLICIT));
    properties.put("mail.smtp.ssl.checkserveridentity", "true");
    // Otherwise a certificate that the trust file refuses gets a second chance with Java's own.
    properties.put("mail.smtp.socketFactory.fallback", "false");
    properties.put("mail.smtp.sendpartial", "true");
    properties.put("mail.smtp.auth", Boolean.toString(settings.user().isPresent()));
    settings
        .trust()
        .ifPresent(file -> properties.put("mail.smtp.ssl.socketFactory", trusting(file)));

    JavaMailSender sender = new DefaultJavaMailSender();
    sender.setSession(Session.getInstance(properties));
    sender.setProtocol("smtp");
    sender.setHost(settings.host());
    sender.setPort(settings.port());
    settings.user().ifPresent(sender::setUsername);
    settings.password().map(Secret::value).ifPresent(sender::setPassword);
    return sender;
  }

  private static SSLSocketFactory trusting(Path file) {
    try (InputStream input = Files.newInputStream(file)) {
      KeyStore store = KeyStore.getInstance(KeyStore.getDefaultType());
      store.load(null, null);
      for (Certificate certificate :
          CertificateFactory.getInstance("X.509").generateCertificates(input)) {
        store.setCertificateEntry("trusted-" + store.size(), certificate);
      }
      if (store.size() == 0) {
        throw new BadSetting("etl2hop.mail.trust holds no certificate.");
      }
      TrustManagerFactory trust =
          TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
      trust.init(store);
      SSLContext context = SSLContext.getInstance("TLS");
      context.init(null, trust.getTrustManagers(), null);
      return context.getSocketFactory();
    } catch (IOException | GeneralSecurityException _) {
      throw new BadSetting("etl2hop.mail.trust must be a file of PEM certificates.");
    }
  }
}
