package dev.etl2hop.runtime.web;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.hc.core5.http.ClassicHttpResponse;
import org.apache.hc.core5.http.Header;
import org.apache.hc.core5.http.impl.EnglishReasonPhraseCatalog;

/** What a server answered. Its body can be read once. */
public final class WebReply {
  public final int status;
  public final InputStream body;
  public final URI address;
  private final ClassicHttpResponse response;

  public WebReply(URI address, ClassicHttpResponse response) throws IOException {
    this.address = address;
    this.response = response;
    status = response.getCode();
    body =
        response.getEntity() == null
            ? InputStream.nullInputStream()
            : response.getEntity().getContent();
  }

  /** The charset that a content type names, or else UTF-8. */
  public static String charsetOf(String contentType) {
    Matcher named = Pattern.compile("(?i)charset=\"?([\\w.:-]+)").matcher(contentType);
    return named.find() && Charset.isSupported(named.group(1)) ? named.group(1) : "UTF-8";
  }

  /** Empty when absent. */
  public String header(String name) {
    return response.containsHeader(name) ? response.getFirstHeader(name).getValue() : "";
  }

  public Map<String, List<String>> headers() {
    Map<String, List<String>> headers =
        new TreeMap<String, List<String>>(String.CASE_INSENSITIVE_ORDER);
    for (Header header : response.getHeaders()) {
      headers.putIfAbsent(header.getName(), new ArrayList<String>());
      ((List<String>) headers.get(header.getName())).add(header.getValue());
    }
    return headers;
  }

  public byte[] bytes() throws IOException {
    try {
      return body.readAllBytes();
    } finally {
      body.close();
    }
  }

  public String text() throws IOException {
    return new String(bytes(), charsetOf(header("Content-Type")));
  }

  public void saveAs(File file, boolean makeFolder) throws IOException {
    FetchedFile.write(body, file, makeFolder);
  }

  /** The text of the body, once it is saved. */
  public String textOf(File file) throws IOException {
    return new String(Files.readAllBytes(file.toPath()), charsetOf(header("Content-Type")));
  }

  /** The body of a refusal, or its status in words when it has none. */
  public String fault() throws IOException {
    String text = text();
    String standard =
        status > 599 ? null : EnglishReasonPhraseCatalog.INSTANCE.getReason(status, null);
    return text.trim().isEmpty()
        ? "HTTP " + status + (standard == null ? "" : " " + standard)
        : text;
  }

  /** In the server's own words. */
  public String statusLine() {
    return (status + " " + Objects.toString(response.getReasonPhrase(), "")).trim();
  }

  /** To tHttpRequest any status but 200 is a failure. */
  public void mustBeOk(String wording) throws IOException {
    if (status != 200) {
      throw new IOException(wording + statusLine() + ("\n" + text()).stripTrailing());
    }
  }

  public void mustSucceed(String wording) throws IOException {
    if (status >= 300) {
      body.close();
      throw new IOException(wording + statusLine());
    }
  }
}
