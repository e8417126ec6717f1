package dev.etl2hop.service.mail;

import dev.etl2hop.hop.project.FolderLock;
import dev.etl2hop.hop.project.ProjectFile;
import dev.etl2hop.hop.project.SafeFiles;
import dev.etl2hop.service.daemon.DaemonLog;
import dev.etl2hop.service.daemon.DaemonMetrics;
import dev.etl2hop.service.daemon.Retry;
import dev.etl2hop.service.daemon.Stamps;
import dev.etl2hop.service.settings.MailSettings;
import dev.etl2hop.source.Causes;
import jakarta.mail.Address;
import jakarta.mail.MessagingException;
import jakarta.mail.SendFailedException;
import jakarta.mail.Session;
import jakarta.mail.internet.MimeMessage;
import java.io.ByteArrayOutputStream;
import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.Properties;
import org.apache.camel.Body;
import org.apache.camel.Exchange;
import org.apache.camel.ExchangeException;
import org.apache.camel.Header;
import org.apache.camel.component.file.GenericFile;
import org.apache.camel.component.file.GenericFileFilter;

/** The mails that wait on disk for the server, one standard .eml file each. */
public final class MailQueue implements GenericFileFilter<File>, Closeable {
  private static final String FORMAT_HEADER = "X-Etl2hop-Format-Version";
  private static final Duration LONGEST_PAUSE = Duration.ofSeconds(30);

  private final MailSettings settings;
  private final Path folder;
  private final Duration keep;
  private final DaemonMetrics metrics;
  private final Session session = Session.getInstance(new Properties());
  private final Retry retry = new Retry(LONGEST_PAUSE);

  /** Of daemons that share their state, the one that holds this sends for all. */
  private Optional<FolderLock> lock = Optional.empty();

  public MailQueue(MailSettings settings, Path folder, Duration keep, DaemonMetrics metrics) {
    this.settings = settings;
    this.folder = folder;
    this.keep = keep;
    this.metrics = metrics;
  }

  public double waiting() {
    return Stamps.count(folder);
  }

  public boolean isWorking() {
    return !retry.isFailing();
  }

  public void add(@Body MimeMessage mail) throws IOException, MessagingException {
    mail.setHeader(FORMAT_HEADER, "1");
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    mail.writeTo(bytes);
    SafeFiles.replace(
        Files.createDirectories(folder).resolve(Stamps.next() + ".eml"),
        bytes.toByteArray(),
        ProjectFile.Access.OWNER_ONLY);
  }

  /** Whether it is time to send. */
  @Override
  public synchronized boolean accept(GenericFile<File> file) {
    try {
      if (lock.isEmpty()) {
        lock = FolderLock.tryTake(folder);
      }
    } catch (IOException e) {
      report(Causes.of(e));
    }
    return lock.isPresent() && retry.isDue();
  }

  /** Addresses a mail only now, so that correcting the settings also helps those that wait. */
  public MimeMessage load(@Header(Exchange.FILE_NAME) String name)
      throws IOException, MessagingException {
    if (!retry.isDue()) {
      throw new Deferred();
    }
    try (InputStream input = Files.newInputStream(folder.resolve(name))) {
      MimeMessage mail = new MimeMessage(session, input);
      mail.removeHeader(FORMAT_HEADER);
      mail.setFrom(settings.from());
      mail.setRecipients(MimeMessage.RecipientType.TO, settings.to().toArray(Address[]::new));
      return mail;
    }
  }

  public void sent() {
    if (retry.isFailing()) {
      DaemonLog.info("Mail is being sent again.");
    }
    retry.succeeded();
    metrics.mailTried(true);
  }

  /** Throws to keep the mail in the queue. */
  public void failed(@Header(Exchange.FILE_NAME) String name, @ExchangeException Exception failure)
      throws IOException {
    if (failure instanceof Deferred deferred) {
      throw deferred;
    }
    String reason = Causes.of(failure);
    reason = settings.password().isPresent() ? settings.password().get().hideIn(reason) : reason;
    Path mail = folder.resolve(name);
    if (failure instanceof SendFailedException refusal) {
      if (refusal.getValidSentAddresses() != null && refusal.getValidSentAddresses().length > 0) {
        // Another try would give the others the same mail again and again.
        DaemonLog.warn("A mail did not reach every recipient: " + reason);
        sent();
        return;
      }
      // The server may object to this mail alone, so the others go first.
      Files.setLastModifiedTime(mail, FileTime.from(Instant.now()));
    }
    metrics.mailTried(false);
    if (Stamps.isOlder(mail, keep)) {
      DaemonLog.warn("The mail " + name + " is older than etl2hop.keep, and given up: " + reason);
      return;
    }
    report(reason);
    throw new Deferred();
  }

  @Override
  public synchronized void close() throws IOException {
    if (lock.isPresent()) {
      lock.get().close();
    }
  }

  private void report(String reason) {
    if (retry.failed(reason).isNews()) {
      DaemonLog.warn(
          "Mail to %s:%s waits on disk: %s".formatted(settings.host(), settings.port(), reason));
    }
  }

  /** The mail stays for a later try. */
  private static final class Deferred extends IOException {
    private static final long serialVersionUID = 1L;
  }
}
