package dev.etl2hop.service.daemon;

import java.nio.charset.StandardCharsets;
import org.apache.camel.Exchange;
import org.apache.camel.Message;

/** The answer to a request. */
public record HttpReply(int code, String type, String body) {
  public static HttpReply text(int code, String sentence) {
    return new HttpReply(code, "text/plain", sentence + "\n");
  }

  public void putInto(Message message) {
    // Camel would send the request's headers back, secrets among them.
    message.removeHeaders("*");
    message.setHeader(Exchange.HTTP_RESPONSE_CODE, code);
    message.setHeader(Exchange.CONTENT_TYPE, type + "; charset=utf-8");
    message.setBody(body.getBytes(StandardCharsets.UTF_8));
  }
}
