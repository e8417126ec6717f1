package dev.etl2hop.runtime.xml;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;

class DocumentTextTest {
  @Property(tries = 300, seed = "1")
  void aDocumentKeepsEveryCharacter(
      @ForAll @Chars({'\r', '\n', '\t', 1, 31, ' ', '&', '#', '1', ';', '=', '"', '<', '>', 'é'})
          String value)
      throws IOException {
    XmlNode root = new XmlNode(XmlNode.DOCUMENT, null).add("root", null);
    root.set("note", value);
    root.add("text", null).add(XmlNode.TEXT, value);
    root.add("data", null).add(XmlNode.CDATA, value);

    XmlNode read = new XmlParser().parseDocument(XmlWriter.documentText(root, "UTF-8")).root();

    assertThat(
            List.of(
                read.attribute("note"), read.child("text").allText(), read.child("data").allText()))
        .containsOnly(value);
  }
}
