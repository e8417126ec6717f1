package dev.etl2hop.runtime.web;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import java.io.IOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;

/** A request to a job's REST service and its answer, kept in globalMap under Talend's names. */
public final class RestCall {
  private static final String ANSWER = "restResponse";

  public final Map<String, Object> request;

  private final Map<String, Object> globalMap;
  private final Headers answerHeaders = new Headers();

  @SuppressWarnings("unchecked")
  public RestCall(Map<String, Object> globalMap) {
    this.globalMap = globalMap;
    request = (Map<String, Object>) globalMap.get("restRequest");
    if (request == null) {
      throw new IllegalStateException("Not received rest request yet.");
    }
  }

  /** URI is the path below the endpoint's, or null for a request outside it. */
  public static Map<String, Object> describe(URI endpoint, HttpExchange exchange, byte[] body) {
    URI asked = exchange.getRequestURI();
    String host = exchange.getRequestHeaders().getFirst("Host");
    String origin = "http://" + (host == null ? endpoint.getAuthority() : host);
    String base = endpoint.getRawPath().replaceFirst("/$", "");
    String path = String.valueOf(asked.getRawPath());
    String query = asked.getRawQuery();
    Map<String, Object> request = new HashMap<String, Object>();
    request.put("VERB", exchange.getRequestMethod());
    request.put("URI", (path + "/").startsWith(base + "/") ? path.substring(base.length()) : null);
    request.put("URI_BASE", origin + endpoint.getRawPath());
    request.put("URI_ABSOLUTE", origin + path);
    request.put("URI_REQUEST", origin + path + (query == null ? "" : "?" + query));
    request.put("ALL_HEADER_PARAMS", exchange.getRequestHeaders());
    request.put("ALL_QUERY_PARAMS", RestValues.pairs(query == null ? "" : query));
    request.put("BYTES", body);
    return request;
  }

  public String text(String entry) {
    return (String) request.get(entry);
  }

  /** Cookies add up, and any other header replaces its namesake. */
  public void header(String name, String value) {
    if (value != null && name.equalsIgnoreCase("Set-Cookie")) {
      answerHeaders.add(name, value);
    } else if (value != null) {
      answerHeaders.set(name, value);
    }
  }

  public boolean wantsJson() {
    return String.valueOf(text("PRODUCES")).endsWith("json");
  }

  public void answerWithXml(int status, Object document) {
    request.putIfAbsent("PRODUCES", "application/xml");
    String declaration = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>";
    answer(
        status,
        document == null ? null : document.toString().replaceFirst("^<\\?xml .*?>", declaration));
  }

  /** The body is bytes, anything with a text, or null. */
  public void answer(int status, Object body) {
    if (globalMap.containsKey(ANSWER)) {
      throw new IllegalStateException("Rest response already sent.");
    }
    if (body != null && !answerHeaders.containsKey("Content-Type")) {
      answerHeaders.set("Content-Type", (String) request.getOrDefault("PRODUCES", "text/plain"));
    }
    byte[] bytes =
        body instanceof byte[]
            ? (byte[]) body
            : (body == null ? "" : body.toString()).getBytes(StandardCharsets.UTF_8);
    globalMap.put(ANSWER, new Object[] {Integer.valueOf(status), answerHeaders, bytes});
  }

  /** Without a tRESTResponse the status is that of a wrong call, or else 404. */
  public void writeTo(HttpExchange exchange) throws IOException {
    if (!globalMap.containsKey(ANSWER)) {
      answer(((Integer) request.getOrDefault("STATUS", Integer.valueOf(404))).intValue(), null);
    }
    Object[] answer = (Object[]) globalMap.get(ANSWER);
    int status = ((Integer) answer[0]).intValue();
    byte[] bytes = (byte[]) answer[2];
    boolean empty =
        bytes.length == 0 || status == 204 || status == 304 || text("VERB").equals("HEAD");
    exchange.getResponseHeaders().putAll((Headers) answer[1]);
    exchange.sendResponseHeaders(status, empty ? -1L : (long) bytes.length);
    if (!empty) {
      exchange.getResponseBody().write(bytes);
    }
  }
}
