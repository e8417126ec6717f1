package dev.etl2hop.runtime.web;

import dev.etl2hop.runtime.job.JobRun;
import dev.etl2hop.runtime.system.LocalFiles;
import java.io.File;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.ProxySelector;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/**
 * One HTTP request. Talend keeps key stores and proxies in system properties; here they belong to
 * the run, so that they do not reach other runs on the same Hop.
 */
public final class WebCall {
  public final TlsSettings tls = new TlsSettings();
  public boolean followsRedirects;
  public boolean staysOnHost;

  /** In milliseconds; zero for no limit. */
  public long connectTimeout;

  public long replyTimeout;

  private final Map<String, Object> shared;
  private final Map<String, List<String>> headers =
      new TreeMap<String, List<String>>(String.CASE_INSENSITIVE_ORDER);
  private final StringBuilder form = new StringBuilder();
  private String method;
  private String url;
  private String[] proxy;
  private HttpRequest.BodyPublisher body = HttpRequest.BodyPublishers.noBody();

  public WebCall(JobRun jobRun, String method, String url) {
    this.method = method;
    this.url = url;
    shared = jobRun.family("web");
    tls.trustStore = (String[]) shared.get("trustStore");
    tls.keyStore = (String[]) shared.get("keyStore");
    tls.checksHostName = !shared.containsKey("anyHostName");
  }

  /** Gives later calls a trustStore or a keyStore. */
  public static void shareStore(
      JobRun jobRun, String role, File file, String type, String password) {
    jobRun.family("web").put(role, new String[] {file.getPath(), type, password});
  }

  /** Starts the later calls' key stores afresh. */
  public static void shareNameCheck(JobRun jobRun, boolean checksHostName) {
    jobRun.family("web").remove("keyStore");
    if (!checksHostName) {
      jobRun.family("web").put("anyHostName", true);
    }
  }

  /** Gives later calls with this scheme a proxy. The exceptions are masks with bars between. */
  public static void shareProxy(
      JobRun jobRun,
      String scheme,
      String host,
      String port,
      String user,
      String password,
      String exceptions) {
    jobRun.family("web").put(scheme, new String[] {host, port, user, password, exceptions});
  }

  public void proxy(String host, String port, String user, String password) {
    proxy = new String[] {host, port, user, password, ""};
  }

  public void header(String name, Object value) {
    // The client sets these itself, as Talend's does.
    if (value != null && !name.matches("(?i)host|connection|content-length|expect|upgrade")) {
      headers.putIfAbsent(name, new ArrayList<String>());
      ((List<String>) headers.get(name)).add(value.toString());
    }
  }

  public void headerUnlessSet(String name, String value) {
    if (!headers.containsKey(name)) {
      header(name, value);
    }
  }

  public void logIn(String user, String password) {
    headerUnlessSet("Authorization", basic(user, password));
  }

  private static String basic(String user, String password) {
    return "Basic "
        + Base64.getEncoder()
            .encodeToString((user + ":" + password).getBytes(StandardCharsets.UTF_8));
  }

  public void query(String name, Object value) {
    url += (url.contains("?") ? "&" : "?") + WebAddress.pair(name, value);
  }

  public void formField(String name, Object value) throws IOException {
    text(
        form.append(form.length() == 0 ? "" : "&").append(WebAddress.pair(name, value)).toString());
  }

  /** Sets the body, in the charset of the content type that is set. */
  public void text(String text) throws IOException {
    if (text != null) {
      String charset = WebReply.charsetOf(String.valueOf(headers.get("Content-Type")));
      body = HttpRequest.BodyPublishers.ofByteArray(text.getBytes(charset));
    }
  }

  public void file(File file) throws IOException {
    body = HttpRequest.BodyPublishers.ofFile(file.toPath());
  }

  public void body(HttpRequest.BodyPublisher publisher) {
    body = publisher;
  }

  public WebReply send() throws Exception {
    headerUnlessSet("Accept", "*/*");
    URI address = WebAddress.parse(url);
    for (int hops = 0; hops < 20; hops++) {
      WebReply reply = exchange(address);
      String location = reply.header("Location");
      if (!followsRedirects
          || location.isEmpty()
          || !String.valueOf(reply.status).matches("30[12378]")) {
        return reply;
      }
      URI next = address.resolve(location.replace(" ", "%20"));
      boolean sameHost = address.getHost().equalsIgnoreCase(next.getHost());
      boolean weaker =
          address.getScheme().equalsIgnoreCase("https")
              && !next.getScheme().equalsIgnoreCase("https");
      if (weaker || (staysOnHost && !sameHost)) {
        return reply;
      }
      reply.body.close();
      if (!sameHost || next.getPort() != address.getPort()) {
        headers.remove("Authorization");
        headers.remove("Cookie");
      }
      if (reply.status == 303 || (reply.status < 303 && method.equals("POST"))) {
        method = "GET";
        body = HttpRequest.BodyPublishers.noBody();
        headers.remove("Content-Type");
      }
      address = next;
    }
    throw new IOException("Too many redirects from " + address.getHost());
  }

  private WebReply exchange(URI address) throws Exception {
    HttpRequest.Builder request = HttpRequest.newBuilder(address).method(method, body);
    for (Object name : headers.keySet()) {
      for (Object value : (List<String>) headers.get(name)) {
        if (((String) value).matches("(?s).*[^\\t\\x20-\\x7E\\x80-\\xFF].*")) {
          throw new IOException(
              "The header " + name + " holds a character that HTTP does not allow");
        }
        request.header((String) name, (String) value);
      }
    }
    if (replyTimeout > 0) {
      request.timeout(Duration.ofMillis(replyTimeout));
    }
    String[] via = proxyFor(address);
    if (via != null && !via[2].isEmpty()) {
      request.header("Proxy-Authorization", basic(via[2], via[3]));
    }
    try {
      return new WebReply(
          client(via).send(request.build(), HttpResponse.BodyHandlers.ofInputStream()));
    } catch (IOException failure) {
      throw new IOException("No answer from " + address.getHost() + ": " + failure, failure);
    }
  }

  private String[] proxyFor(URI address) {
    String[] via =
        proxy != null ? proxy : (String[]) shared.get(address.getScheme().toLowerCase(Locale.ROOT));
    return via == null || address.getHost().matches("(?i)" + LocalFiles.pattern(via[4]))
        ? null
        : via;
  }

  /** A client keeps its connections open, so calls with the same settings share one. */
  private HttpClient client(String[] via) throws Exception {
    String identity =
        "client " + tls.identity() + connectTimeout + (via == null ? "" : via[0] + ":" + via[1]);
    if (!shared.containsKey(identity)) {
      HttpClient.Builder builder =
          HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).sslContext(tls.context());
      if (connectTimeout > 0) {
        builder.connectTimeout(Duration.ofMillis(connectTimeout));
      }
      if (via != null) {
        builder.proxy(
            ProxySelector.of(new InetSocketAddress(via[0], Integer.parseInt(via[1].trim()))));
      }
      shared.put(identity, builder.build());
    }
    return (HttpClient) shared.get(identity);
  }
}
