package dev.etl2hop.runtime.xml;

import java.io.IOException;

/** Stands in for ParserUtils.parseTo_Document. */
public final class ParsedDocument {
  private ParsedDocument() {}

  /** The value of a Document column. */
  public static String parse(String xml) throws IOException {
    return parse(xml, false);
  }

  public static String parse(String xml, boolean ignoreDtd) throws IOException {
    XmlParser parser = new XmlParser();
    parser.ignoreEntities = ignoreDtd;
    return xml == null ? null : XmlWriter.documentText(parser.parse(xml), "UTF-8");
  }
}
