package dev.etl2hop.runtime.web;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.http.HttpResponse;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What a server answered. Its body can be read once. */
public final class WebReply {
  public final int status;
  public final InputStream body;
  public final URI address;
  private final HttpResponse<InputStream> response;

  public WebReply(HttpResponse<InputStream> response) {
    this.response = response;
    status = response.statusCode();
    body = (InputStream) response.body();
    address = response.uri();
  }

  /** The charset that a content type names, or else UTF-8. */
  public static String charsetOf(String contentType) {
    Matcher named = Pattern.compile("(?i)charset=\"?([\\w.:-]+)").matcher(contentType);
    return named.find() && Charset.isSupported(named.group(1)) ? named.group(1) : "UTF-8";
  }

  /** Empty when absent. */
  public String header(String name) {
    return (String) response.headers().firstValue(name).orElse("");
  }

  public Map<String, List<String>> headers() {
    Map<String, List<String>> headers =
        new TreeMap<String, List<String>>(String.CASE_INSENSITIVE_ORDER);
    for (Object name : response.headers().map().keySet()) {
      headers.put(
          (String) name, new ArrayList<String>(response.headers().allValues((String) name)));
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
    return text.trim().isEmpty() ? "HTTP " + statusLine() : text;
  }

  /** The JDK's client drops the server's own wording, so this has the standard one. */
  public String statusLine() {
    String known =
        "301 Moved Permanently,302 Found,303 See Other,304 Not Modified,307 Temporary Redirect,"
            + "400 Bad Request,401 Unauthorized,402 Payment Required,403 Forbidden,404 Not Found,"
            + "405 Method Not Allowed,406 Not Acceptable,407 Proxy Authentication Required,"
            + "408 Request Timeout,409 Conflict,410 Gone,412 Precondition Failed,"
            + "415 Unsupported Media Type,429 Too Many Requests,500 Internal Server Error,"
            + "501 Not Implemented,502 Bad Gateway,503 Service Unavailable,504 Gateway Timeout";
    for (String line : known.split(",", -1)) {
      if (line.startsWith(status + " ")) {
        return line;
      }
    }
    return String.valueOf(status);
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
