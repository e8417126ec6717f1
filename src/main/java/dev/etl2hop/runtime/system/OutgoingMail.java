package dev.etl2hop.runtime.system;

import dev.etl2hop.runtime.flow.BaseFolder;
import jakarta.mail.Message;
import jakarta.mail.Session;
import jakarta.mail.Transport;
import jakarta.mail.internet.InternetAddress;
import jakarta.mail.internet.MimeBodyPart;
import jakarta.mail.internet.MimeMessage;
import jakarta.mail.internet.MimeMultipart;
import jakarta.mail.internet.MimeUtility;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.util.Arrays;
import java.util.Properties;
import org.apache.hop.pipeline.transforms.userdefinedjavaclass.TransformClassBase;

/** One message of tSendMail. */
public final class OutgoingMail {
  private final Properties properties = new Properties();
  private final MimeMessage message = new MimeMessage(Session.getInstance(properties));
  private final MimeMultipart parts = new MimeMultipart();
  private String user;
  private String password;

  public OutgoingMail(String host, String port) {
    properties.put("mail.smtp.host", host);
    properties.put("mail.smtp.port", port.trim());
  }

  /** Sets one of Jakarta Mail's properties. */
  public void set(String name, Object value) {
    properties.put(name, String.valueOf(value));
  }

  public void logIn(String name, String secret) {
    user = name;
    password = secret;
    set("mail.smtp.auth", "true");
  }

  public void from(String address, String personalName) throws Exception {
    message.setFrom(new InternetAddress(address, personalName, "UTF-8"));
  }

  public void to(String to, String cc, String bcc) throws Exception {
    address(Message.RecipientType.TO, to);
    address(Message.RecipientType.CC, cc);
    address(Message.RecipientType.BCC, bcc);
  }

  private void address(Message.RecipientType type, String list) throws Exception {
    if (list != null) {
      message.setRecipients(type, InternetAddress.parse(list.replace(';', ','), false));
    }
  }

  public void header(String name, String value) throws Exception {
    message.setHeader(name, MimeUtility.fold(name.length() + 2, String.valueOf(value)));
  }

  /** Talend sends two quotes in place of an empty text. */
  public void write(String subject, String text, String encoding, String subtype) throws Exception {
    message.setSubject(subject, "UTF-8");
    MimeBodyPart body = new MimeBodyPart();
    body.setText(text == null || text.isEmpty() ? "\"\"" : text, encoding, subtype);
    parts.addBodyPart(body);
  }

  /** Attaches a file, or each file of a folder. */
  public void attach(File file, boolean base64, boolean mustExist) throws Exception {
    if (file.isDirectory()) {
      File[] children = file.listFiles();
      Arrays.sort(children);
      for (File child : children) {
        if (child.isFile()) {
          attach(child, base64, true);
        }
      }
    } else if (mustExist || file.exists()) {
      new FileInputStream(file).close();
      MimeBodyPart part = new MimeBodyPart();
      part.attachFile(file);
      if (base64) {
        part.setHeader("Content-Transfer-Encoding", "base64");
      }
      parts.addBodyPart(part);
    }
  }

  /** Attaches what a path names; an empty one names nothing, and not the base folder. */
  public void attach(TransformClassBase transform, String path, boolean base64, boolean mustExist)
      throws Exception {
    if (!path.isEmpty()) {
      attach(BaseFolder.file(transform, path), base64, mustExist);
    } else if (mustExist) {
      throw new FileNotFoundException("An attachment has no name");
    }
  }

  public void send() throws Exception {
    message.setContent(parts);
    if (user == null) {
      Transport.send(message);
    } else {
      Transport.send(message, user, password);
    }
  }
}
