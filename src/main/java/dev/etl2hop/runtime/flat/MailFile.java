package dev.etl2hop.runtime.flat;

import jakarta.mail.MessagingException;
import jakarta.mail.Multipart;
import jakarta.mail.Part;
import jakarta.mail.Session;
import jakarta.mail.internet.ContentType;
import jakarta.mail.internet.MimeMessage;
import jakarta.mail.internet.MimeUtility;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.UnsupportedEncodingException;
import java.nio.charset.Charset;
import java.nio.file.CopyOption;
import java.nio.file.Files;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Properties;
import org.apache.commons.io.FilenameUtils;

/** A MIME mail as tFileInputMail reads it. */
public final class MailFile {
  private final List<String> texts = new ArrayList<String>();
  private final MimeMessage message;

  public MailFile(File file) throws IOException, MessagingException {
    message =
        new MimeMessage(
            Session.getInstance(new Properties()),
            new ByteArrayInputStream(Files.readAllBytes(file.toPath())));
  }

  /**
   * Reads "body", "header" or one header. Each text of a body takes a place of its own, and so
   * shifts the parts after it, as in Talend.
   */
  public void read(String part, boolean several, String separator)
      throws IOException, MessagingException {
    if (part.equalsIgnoreCase("body")) {
      readBody();
    } else if (part.equalsIgnoreCase("header")) {
      texts.add(
          decoded(
              String.join(separator, Collections.list(message.getAllHeaderLines())) + separator));
    } else if (several) {
      texts.add(decoded(String.join(separator, message.getHeader(part)) + separator));
    } else {
      texts.add(decoded(message.getHeader(part, null)));
    }
  }

  /** Null past the last. */
  public String get(int index) {
    return index < texts.size() ? (String) texts.get(index) : null;
  }

  /** A sender's folders are dropped from the names, so that nothing is written elsewhere. */
  public void saveAttachments(File folder) throws IOException, MessagingException {
    save(message, folder);
  }

  private static void save(Part whole, File folder) throws IOException, MessagingException {
    for (Part part : partsOf(whole)) {
      if (part.getFileName() != null
          && (part.getDisposition() == null
              || part.getDisposition().matches("attachment|inline"))) {
        File target =
            new File(folder, FilenameUtils.getName(MimeUtility.decodeText(part.getFileName())));
        if (target.isDirectory()) {
          throw new IOException("An attachment has the name of the folder " + target);
        }
        Files.copy(
            part.getInputStream(),
            target.toPath(),
            new CopyOption[] {StandardCopyOption.REPLACE_EXISTING});
      }
      save(part, folder);
    }
  }

  private void readBody() throws IOException, MessagingException {
    if (!message.isMimeType("multipart/*")) {
      String charset = new ContentType(message.getContentType()).getParameter("charset");
      byte[] bytes = message.getInputStream().readAllBytes();
      texts.add(
          new String(
              bytes,
              charset == null || charset.isEmpty() ? Charset.defaultCharset().name() : charset));
    }
    for (Part part : partsOf(message)) {
      try {
        if (!Part.ATTACHMENT.equals(part.getDisposition())) {
          readTexts(part, 0);
        }
      } catch (UnsupportedEncodingException unknown) {
        ByteArrayOutputStream raw = new ByteArrayOutputStream();
        part.writeTo(raw);
        texts.add(raw.toString(Charset.defaultCharset()));
      }
    }
  }

  private void readTexts(Part part, int depth) throws IOException, MessagingException {
    if (part.isMimeType("multipart/*") && depth < 2) {
      for (Part inner : partsOf(part)) {
        readTexts(inner, depth + 1);
      }
    } else if (depth == 0 || part.isMimeType("text/*")) {
      texts.add(part.getContent().toString());
    }
  }

  private static Part[] partsOf(Part whole) throws IOException, MessagingException {
    if (!whole.isMimeType("multipart/*")) {
      return new Part[0];
    }
    Multipart content = (Multipart) whole.getContent();
    Part[] parts = new Part[content.getCount()];
    for (int index = 0; index < parts.length; index++) {
      parts[index] = content.getBodyPart(index);
    }
    return parts;
  }

  /**
   * Talend decodes word by word, keeps the blanks between words, and stops at one that it cannot.
   */
  private static String decoded(String header) {
    String text = header;
    String before = null;
    while (text != null && !text.equals(before) && text.contains("=?") && text.contains("?=")) {
      before = text;
      int start = text.indexOf("=?");
      int end = text.indexOf("?=") + 2;
      try {
        text =
            text.substring(0, start)
                + MimeUtility.decodeWord(text.substring(start, end))
                + text.substring(end);
      } catch (Exception broken) {
        break;
      }
    }
    return text;
  }
}
