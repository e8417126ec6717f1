package dev.etl2hop.runtime.web;

import java.io.File;
import org.apache.hc.client5.http.entity.mime.MultipartEntityBuilder;
import org.apache.hc.core5.http.ContentType;

/** A multipart form, whose files are read as they are sent. */
public final class FormParts {
  private final MultipartEntityBuilder parts = MultipartEntityBuilder.create();

  public void text(String name, String value, String charset) {
    parts.addTextBody(name, value, ContentType.create("text/plain", charset));
  }

  public void file(String name, File file, String type, String charset) {
    ContentType content = ContentType.parse(type.isEmpty() ? "application/octet-stream" : type);
    parts.addBinaryBody(
        name, file, charset.isEmpty() ? content : content.withCharset(charset), file.getName());
  }

  public void putInto(WebCall call) {
    call.body(parts.build());
  }
}
