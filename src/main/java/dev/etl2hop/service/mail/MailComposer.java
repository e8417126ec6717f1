package dev.etl2hop.service.mail;

import dev.etl2hop.service.PlainText;
import dev.etl2hop.service.convert.ExportOutcome;
import dev.etl2hop.service.daemon.Work;
import dev.etl2hop.service.settings.MailSettings;
import dev.etl2hop.source.Limits;
import jakarta.activation.DataHandler;
import jakarta.mail.MessagingException;
import jakarta.mail.Part;
import jakarta.mail.Session;
import jakarta.mail.internet.MimeBodyPart;
import jakarta.mail.internet.MimeMessage;
import jakarta.mail.internet.MimeMultipart;
import jakarta.mail.util.ByteArrayDataSource;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.util.Date;
import java.util.Properties;
import java.util.UUID;
import org.apache.camel.Body;
import org.apache.camel.Exchange;
import org.apache.camel.ExchangeProperty;
import org.apache.camel.Header;
import org.apache.camel.Message;

/** The steps of the route "announce", which writes the mail about an outcome. */
public final class MailComposer {
  private static final String UTF_8 = StandardCharsets.UTF_8.name();
  private static final String REPORT = "report.html";
  private static final long LARGEST_UNZIPPED = 2 * Limits.MEGABYTE;

  /** As Base64 it stays below 10 MB, which is where many servers draw the line. */
  private static final long LARGEST_ATTACHED = 7 * Limits.MEGABYTE;

  private final MailSettings settings;
  private final Session session = Session.getInstance(new Properties());

  public MailComposer(MailSettings settings) {
    this.settings = settings;
  }

  /** The report to attach; nothing when there is none. */
  public byte[] report(@ExchangeProperty("outcome") ExportOutcome outcome, Message message)
      throws IOException {
    message.setHeader(Exchange.FILE_NAME, REPORT);
    return outcome instanceof ExportOutcome.Converted converted
        ? converted.page().read()
        : new byte[0];
  }

  public boolean isLarge(@Body byte[] report) {
    return report.length > LARGEST_UNZIPPED;
  }

  public MimeMessage compose(
      @Body byte[] attachment,
      @Header(Exchange.FILE_NAME) String attachmentName,
      @ExchangeProperty("work") Work work,
      @ExchangeProperty("outcome") ExportOutcome outcome)
      throws MessagingException {
    MimeMessage mail = new MimeMessage(session);
    boolean attached = attachment.length > 0 && attachment.length <= LARGEST_ATTACHED;
    MailText text = MailText.of(work, outcome, attached);
    mail.setSubject(PlainText.line(text.subject()), UTF_8);
    MimeBodyPart summary = new MimeBodyPart();
    summary.setContent(
        new MimeMultipart("alternative", part(text.plain(), "plain"), part(text.html(), "html")));
    MimeMultipart parts = new MimeMultipart(summary);
    if (attached) {
      parts.addBodyPart(attachment(attachment, attachmentName));
    }
    mail.setContent(parts);
    mail.setFrom(settings.from());
    mail.setSentDate(Date.from(Instant.now()));
    mail.setHeader("Auto-Submitted", "auto-generated");
    mail.saveChanges();
    // The same on every try and after a kill, so that a mail that is sent twice is shown once.
    UUID id =
        UUID.nameUUIDFromBytes(
            (work.identity() + outcome.summary()).getBytes(StandardCharsets.UTF_8));
    String address = settings.from().getAddress();
    mail.setHeader("Message-ID", "<" + id + address.substring(address.lastIndexOf('@')) + ">");
    return mail;
  }

  private static MimeBodyPart part(String text, String subtype) throws MessagingException {
    MimeBodyPart part = new MimeBodyPart();
    part.setText(text, UTF_8, subtype);
    return part;
  }

  private static MimeBodyPart attachment(byte[] content, String name) throws MessagingException {
    String type = name.equals(REPORT) ? "text/html; charset=UTF-8" : "application/zip";
    MimeBodyPart part = new MimeBodyPart();
    part.setDataHandler(new DataHandler(new ByteArrayDataSource(content, type)));
    part.setHeader("Content-Transfer-Encoding", "base64");
    part.setDisposition(Part.ATTACHMENT);
    part.setFileName(name);
    return part;
  }
}
