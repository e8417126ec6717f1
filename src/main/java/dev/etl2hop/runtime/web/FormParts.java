package dev.etl2hop.runtime.web;

import java.io.File;
import java.io.IOException;
import java.net.http.HttpRequest;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;

/** A multipart form, whose files are read as they are sent. */
public final class FormParts {
  private final String boundary = UUID.randomUUID().toString();
  private final List<HttpRequest.BodyPublisher> pieces = new ArrayList<HttpRequest.BodyPublisher>();

  public void text(String name, String value, String charset) throws IOException {
    part(
        quoted(name),
        "text/plain",
        charset,
        HttpRequest.BodyPublishers.ofByteArray(value.getBytes(charset)));
  }

  public void file(String name, File file, String type, String charset) throws IOException {
    String names = quoted(name) + "; filename=" + quoted(file.getName());
    part(
        names,
        type.isEmpty() ? "application/octet-stream" : type,
        charset,
        HttpRequest.BodyPublishers.ofFile(file.toPath()));
  }

  public void putInto(WebCall call) {
    add("--" + boundary + "--\r\n");
    call.headerUnlessSet("Content-Type", "multipart/form-data; boundary=" + boundary);
    call.body(
        HttpRequest.BodyPublishers.concat(
            (HttpRequest.BodyPublisher[]) pieces.toArray(new HttpRequest.BodyPublisher[0])));
  }

  private void part(String names, String type, String charset, HttpRequest.BodyPublisher content) {
    add("--" + boundary + "\r\nContent-Disposition: form-data; name=" + names + "\r\n");
    add("Content-Type: " + type + (charset.isEmpty() ? "" : "; charset=" + charset) + "\r\n\r\n");
    pieces.add(content);
    add("\r\n");
  }

  private void add(String text) {
    pieces.add(HttpRequest.BodyPublishers.ofString(text));
  }

  private static String quoted(String name) {
    return "\"" + name.replace("\"", "%22").replace("\r", "%0D").replace("\n", "%0A") + "\"";
  }
}
