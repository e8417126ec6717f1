package dev.etl2hop.runtime.web;

import java.io.IOException;
import org.w3c.dom.Element;

/** The parts of a SOAP answer, as tSOAP's columns have them. */
public final class SoapReply {
  private final Element envelope;
  private final Element[] content;

  /** A fault comes with the status 400 or 500, and is an answer like any other. */
  public SoapReply(WebReply reply) throws Exception {
    if (reply.status != 400 && reply.status != 500) {
      reply.mustSucceed("Bad response: ");
    }
    envelope = XmlBodies.parse(reply.bytes());
    if (XmlBodies.child(envelope, "Body") == null) {
      throw new IOException("The answer is no SOAP envelope");
    }
    content = XmlBodies.children(XmlBodies.child(envelope, "Body"));
  }

  public String document() throws Exception {
    return XmlBodies.document(envelope);
  }

  public String header() throws Exception {
    Element header = XmlBodies.child(envelope, "Header");
    if (header == null) {
      return null;
    }
    Element plain = envelope.getOwnerDocument().createElement("Header");
    for (Element child : XmlBodies.children(header)) {
      plain.appendChild(child.cloneNode(true));
    }
    return XmlBodies.print(plain);
  }

  public String body() throws Exception {
    return content.length == 0 || isFault() ? null : XmlBodies.print(content[0]);
  }

  public String fault() throws Exception {
    return isFault() ? XmlBodies.print(content[0]) : null;
  }

  /** The body's element as a document; null for an empty body. */
  public String payload() throws Exception {
    return content.length == 0 ? null : XmlBodies.document(content[0]);
  }

  public String faultPart(String name) {
    Element part = XmlBodies.child(content[0], name);
    return part == null ? null : part.getTextContent();
  }

  /** The first element of the fault's detail, as a document. */
  public String faultDetail() throws Exception {
    Element detail = XmlBodies.child(content[0], "detail");
    Element[] parts = detail == null ? new Element[0] : XmlBodies.children(detail);
    return parts.length == 0 ? null : XmlBodies.document(parts[0]);
  }

  public boolean isFault() {
    return content.length > 0
        && content[0].getLocalName().equals("Fault")
        && String.valueOf(envelope.getNamespaceURI()).equals(content[0].getNamespaceURI());
  }
}
