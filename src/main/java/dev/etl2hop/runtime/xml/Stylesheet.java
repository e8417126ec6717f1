package dev.etl2hop.runtime.xml;

import java.io.File;
import java.nio.file.Files;
import javax.xml.XMLConstants;
import javax.xml.parsers.SAXParserFactory;
import javax.xml.transform.Transformer;
import javax.xml.transform.TransformerFactory;
import javax.xml.transform.sax.SAXSource;
import javax.xml.transform.stream.StreamResult;
import javax.xml.transform.stream.StreamSource;
import org.xml.sax.InputSource;
import org.xml.sax.XMLReader;

/** An XSLT stylesheet, run by the Saxon that Hop has. */
public final class Stylesheet {
  private final Transformer transformer;

  public Stylesheet(File file) throws Exception {
    transformer =
        TransformerFactory.newInstance(
                "net.sf.saxon.TransformerFactoryImpl", getClass().getClassLoader())
            .newTransformer(new StreamSource(file));
  }

  public void set(String parameter, Object value) {
    transformer.setParameter(parameter, value);
  }

  /** The XML's external entities and DTD are not loaded. */
  public void run(File xml, File result) throws Exception {
    SAXParserFactory factory = SAXParserFactory.newDefaultInstance();
    factory.setNamespaceAware(true);
    factory.setFeature("http://apache.org/xml/features/nonvalidating/load-external-dtd", false);
    XMLReader reader = factory.newSAXParser().getXMLReader();
    reader.setProperty(XMLConstants.ACCESS_EXTERNAL_DTD, "");
    Files.createDirectories(result.toPath().getParent());
    transformer.transform(
        new SAXSource(reader, new InputSource(xml.toURI().toString())), new StreamResult(result));
  }
}
