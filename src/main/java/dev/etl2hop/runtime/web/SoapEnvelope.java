package dev.etl2hop.runtime.web;

import org.w3c.dom.Element;

/** The SOAP 1.1 message of a tESBConsumer. */
public final class SoapEnvelope {
  private SoapEnvelope() {}

  /** Both are documents. The children of the second, which may be null, become the headers. */
  public static String around(Object payload, Object headers) throws Exception {
    StringBuilder message =
        new StringBuilder(
            "<soap:Envelope xmlns:soap=\"http://schemas.xmlsoap.org/soap/envelope/\">");
    if (headers != null) {
      message.append("<soap:Header>");
      for (Element header : XmlBodies.children(XmlBodies.parse(headers.toString()))) {
        message.append(XmlBodies.print(header));
      }
      message.append("</soap:Header>");
    }
    String body = XmlBodies.print(XmlBodies.parse(payload.toString()));
    return message + "<soap:Body>" + body + "</soap:Body></soap:Envelope>";
  }
}
