package dev.etl2hop.hop.render;

import dev.etl2hop.hop.model.Tag;
import org.xml.sax.Attributes;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.AttributesImpl;
import org.xml.sax.helpers.XMLFilterImpl;

/** Gives a stylesheet a tree of tags as a parser would, without the detour through text. */
final class TagReader extends XMLFilterImpl {
  private static final Attributes NONE = new AttributesImpl();

  private final Tag root;

  TagReader(Tag root) {
    this.root = root;
  }

  @Override
  public void parse(InputSource unused) throws SAXException {
    startDocument();
    send(root);
    endDocument();
  }

  @Override
  public void setFeature(String name, boolean value) {
    // There is no parser to set up.
  }

  @Override
  public void setProperty(String name, Object value) {
    // Nor are there comments or a DTD to tell a handler of.
  }

  private void send(Tag tag) throws SAXException {
    startElement("", tag.name(), tag.name(), NONE);
    char[] text = tag.text().toCharArray();
    for (int index = 0; index < text.length; index++) {
      char each = text[index];
      if (each < ' ' ? each != '\t' && each != '\n' && each != '\r' : each >= 0xFFFE) {
        text[index] = '\uFFFD'; // XML cannot hold it.
      }
    }
    characters(text, 0, text.length);
    for (Tag child : tag.children()) {
      send(child);
    }
    endElement("", tag.name(), tag.name());
  }
}
