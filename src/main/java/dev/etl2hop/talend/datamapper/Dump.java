package dev.etl2hop.talend.datamapper;

import dev.etl2hop.source.SafeXml;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/** One object of a Data Mapper file, which is a dumped graph of objects. */
record Dump(String tag, NavigableMap<String, String> attributes, String text, List<Dump> parts) {
  static Dump read(Path file) throws IOException, XMLStreamException {
    try (InputStream input = Files.newInputStream(file)) {
      XMLStreamReader reader = SafeXml.stream(input);
      while (!reader.isStartElement()) {
        reader.next();
      }
      return read(reader, new HashMap<>());
    }
  }

  /** A reference to an earlier object is that object; one to an enclosing object stays empty. */
  private static Dump read(XMLStreamReader reader, Map<String, Dump> earlier)
      throws XMLStreamException {
    String tag = reader.getLocalName();
    NavigableMap<String, String> attributes = new TreeMap<>();
    for (int index = 0; index < reader.getAttributeCount(); index++) {
      attributes.put(reader.getAttributeLocalName(index), reader.getAttributeValue(index));
    }
    StringBuilder text = new StringBuilder();
    List<Dump> parts = new ArrayList<>();
    while (reader.next() != XMLStreamConstants.END_ELEMENT) {
      if (reader.isStartElement()) {
        parts.add(read(reader, earlier));
      } else if (reader.isCharacters() && parts.isEmpty()) {
        text.append(reader.getText());
      }
    }
    Dump dump = new Dump(tag, attributes, text.toString(), List.copyOf(parts));
    if (attributes.containsKey("id")) {
      earlier.put(dump.attribute("id"), dump);
    }
    Dump shared = earlier.get(dump.attribute("idref"));
    return shared == null || shared.isElement() != tag.equals("rootElem")
        ? dump
        : new Dump(tag, shared.attributes, shared.text, shared.parts);
  }

  /** Whether it is an element of a structure or of a map. */
  boolean isElement() {
    return code().equals("167") || code().equals("200");
  }

  /** The code of its class. */
  String code() {
    return attribute("t");
  }

  /** Empty when absent. */
  String attribute(String name) {
    return attributes.getOrDefault(name, "");
  }

  Optional<Dump> part(String partTag) {
    return parts(partTag).stream().findFirst();
  }

  List<Dump> parts(String partTag) {
    return parts.stream().filter(part -> part.tag.equals(partTag)).toList();
  }
}
