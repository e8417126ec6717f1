package dev.etl2hop.runtime.xml;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Carries a Document column's characters through a parser. Talend hands the tree itself on, while
 * parsing its text turns a carriage return into a line feed and an attribute's line break into a
 * blank, and refuses control characters. So each travels as one of Unicode's 32 noncharacters.
 */
public final class DocumentText {
  private static final int STAND_INS = 0xFDD0;
  private static final Pattern PLACES =
      Pattern.compile("(?s)<!\\[CDATA\\[.*?]]>|<!--.*?-->|=\"[^\"<>]*\"|&#\\d\\d?;|\r");
  private static final Pattern REFERENCE = Pattern.compile("&#([12]?\\d|3[01]);");

  private DocumentText() {}

  /** The same object when there is nothing to hide. */
  public static String hide(String text) {
    int start = text.indexOf('<', text.startsWith("<?") ? 1 : 0);
    int end = text.lastIndexOf('>');
    if (start < 0 || end < start || !mayNeedHiding(text, start, end)) {
      return text;
    }
    StringBuilder hidden = new StringBuilder();
    int copied = 0;
    for (Matcher place = PLACES.matcher(text).region(start, end + 1); place.find(); ) {
      String piece = place.group();
      hidden.append(text, copied, place.start());
      for (char each : (piece.startsWith("<") ? piece : dereferenced(piece)).toCharArray()) {
        hidden.append(each < ' ' ? (char) (STAND_INS + each) : each);
      }
      copied = place.end();
    }
    return hidden.append(text, copied, text.length()).toString();
  }

  public static void reveal(XmlNode node) {
    if (node.value != null) {
      char[] characters = node.value.toCharArray();
      for (int index = 0; index < characters.length; index++) {
        if (characters[index] >= STAND_INS && characters[index] < STAND_INS + ' ') {
          characters[index] = (char) (characters[index] - STAND_INS);
        }
      }
      node.value = new String(characters);
    }
    for (XmlNode attribute : node.attributes) {
      reveal(attribute);
    }
    for (XmlNode child : node.children) {
      reveal(child);
    }
  }

  private static boolean mayNeedHiding(String text, int start, int end) {
    for (int index = start; index < end; index++) {
      if (text.charAt(index) < ' ') {
        return true;
      }
    }
    return text.contains("&#");
  }

  private static String dereferenced(String piece) {
    StringBuilder plain = new StringBuilder();
    Matcher reference = REFERENCE.matcher(piece);
    while (reference.find()) {
      reference.appendReplacement(plain, "");
      plain.append((char) Integer.parseInt(reference.group(1)));
    }
    return reference.appendTail(plain).toString();
  }
}
