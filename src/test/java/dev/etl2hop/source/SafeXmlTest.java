package dev.etl2hop.source;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.StringReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;
import org.xml.sax.XMLReader;
import org.xml.sax.helpers.DefaultHandler;

class SafeXmlTest {
  @Test
  void readsControlCharactersOfVersion11() throws Exception {
    String xml = "<?xml version=\"1.1\"?><a>x&#x1;y</a>";
    assertThat(parsed(xml)).isEqualTo("x\u0001y");
    assertThat(streamed(xml)).isEqualTo("x\u0001y");
  }

  @Test
  void passesOverADoctype() throws Exception {
    String xml = "<!DOCTYPE a SYSTEM \"absent.dtd\"><a>x</a>";
    assertThat(parsed(xml)).isEqualTo("x");
    assertThat(streamed(xml)).isEqualTo("x");
  }

  @Test
  void loadsNoExternalEntity(@TempDir Path folder) throws Exception {
    Path file = Files.writeString(folder.resolve("private.txt"), "private");
    String xml = "<!DOCTYPE a [<!ENTITY e SYSTEM \"" + file.toUri() + "\">]><a>&e;</a>";
    assertThat(parsed(xml)).isEmpty();
    assertThatThrownBy(() -> streamed(xml)).isInstanceOf(XMLStreamException.class);
  }

  @Test
  void refusesNestingPastTheLimit() {
    String xml = "<a>".repeat(SafeXml.MAX_DEPTH + 1) + "</a>".repeat(SafeXml.MAX_DEPTH + 1);
    assertThatThrownBy(() -> parsed(xml)).isInstanceOf(SAXException.class);
    assertThatThrownBy(() -> streamed(xml)).isInstanceOf(XMLStreamException.class);
  }

  private static String parsed(String xml) throws IOException, SAXException {
    StringBuilder text = new StringBuilder();
    XMLReader reader = SafeXml.reader();
    reader.setContentHandler(
        new DefaultHandler() {
          @Override
          public void characters(char[] characters, int start, int length) {
            text.append(characters, start, length);
          }
        });
    reader.parse(new InputSource(new StringReader(xml)));
    return text.toString();
  }

  private static String streamed(String xml) throws IOException, XMLStreamException {
    StringBuilder text = new StringBuilder();
    XMLStreamReader reader =
        SafeXml.stream(new ByteArrayInputStream(xml.getBytes(StandardCharsets.UTF_8)));
    while (reader.hasNext()) {
      if (reader.next() == XMLStreamReader.CHARACTERS) {
        text.append(reader.getText());
      }
    }
    return text.toString();
  }
}
