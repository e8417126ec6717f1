package dev.etl2hop.powercenter.read;

import com.google.common.io.ByteSource;
import com.google.common.xml.XmlEscapers;
import dev.etl2hop.source.SafeXml;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/** An element of PowerCenter's XML, which keeps everything in attributes. */
record XmlElement(String name, Map<String, String> attributes, List<XmlElement> children) {
  static XmlElement parse(ByteSource xml) {
    try (InputStream input = xml.openBufferedStream()) {
      XMLStreamReader reader = SafeXml.stream(input);
      reader.nextTag();
      return read(reader);
    } catch (IOException | XMLStreamException e) {
      throw new IllegalStateException(e);
    }
  }

  /** Reads from a start tag to its end tag. */
  static XmlElement read(XMLStreamReader reader) throws XMLStreamException {
    XmlElement element = startTag(reader);
    for (int event; (event = reader.next()) != XMLStreamConstants.END_ELEMENT; ) {
      if (event == XMLStreamConstants.START_ELEMENT) {
        element.children.add(read(reader));
      }
    }
    return element;
  }

  static XmlElement startTag(XMLStreamReader reader) {
    Map<String, String> attributes = new LinkedHashMap<>();
    for (int i = 0; i < reader.getAttributeCount(); i++) {
      attributes.put(reader.getAttributeLocalName(i), reader.getAttributeValue(i));
    }
    return new XmlElement(reader.getLocalName(), attributes, new ArrayList<>());
  }

  String get(String attribute) {
    return attributes.getOrDefault(attribute, "");
  }

  List<XmlElement> all(String name) {
    return children.stream().filter(child -> child.name.equals(name)).toList();
  }

  XmlElement holding(List<XmlElement> others) {
    return new XmlElement(name, attributes, others);
  }

  byte[] bytes() {
    StringBuilder xml = new StringBuilder();
    write(xml);
    return xml.toString().getBytes(StandardCharsets.UTF_8);
  }

  private void write(StringBuilder xml) {
    xml.append('<').append(name);
    attributes.forEach((key, value) ->
        xml.append(" " + key + "=\"" + XmlEscapers.xmlAttributeEscaper().escape(value) + '"'));
    xml.append('>');
    children.forEach(child -> child.write(xml));
    xml.append("</").append(name).append('>');
  }
}
