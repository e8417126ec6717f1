package dev.etl2hop.talend.component.datamapper;

import com.google.common.base.Splitter;
import com.google.common.xml.XmlEscapers;
import dev.etl2hop.fixture.TestJob;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * Writes Data Mapper files into a job's project. A tree has a line for each element, indented by
 * one blank a level: its name, then * if it repeats, ! if it is required, and any attributes. Each
 * "tag: text" after a bar is an expression or delimiter. A leaf is a string unless it says
 * otherwise.
 */
record MapperFiles(TestJob job, Path folder) {
  static final String COLUMNS = "t='178'";
  static final String XML = "t='172'";
  static final String JSON = "t='177'";
  static final String CSV = "t='183' delimiter=','";
  static final String FLAT = "t='173' trimInput='true' padOutput='true'";

  /** A map with its two structures. */
  void map(String name, String inputForm, String input, String outputForm, String output) {
    structure("Structures/" + name + "In.xml", inputForm, input);
    structure("Structures/" + name + "Out.xml", outputForm, output);
    mapOnly(
        "Maps/" + name + ".xml",
        "inStruct='Structures/%sIn.xml' outStruct='Structures/%1$sOut.xml'".formatted(name),
        input,
        output);
  }

  void mapOnly(String path, String attributes, String input, String output) {
    mapOnly(path, attributes, input, output, "");
  }

  /** The last argument is markup that follows the two trees. */
  void mapOnly(String path, String attributes, String input, String output, String rest) {
    file(
        path,
        "<root t='190' %s>%s%s%s</root>"
            .formatted(
                attributes,
                tree("inputMapElem", "200", input),
                tree("outputMapElem", "200", output),
                rest));
  }

  static String inherits(String parent) {
    return "<child t='201' name='Inherits From'><child t='202' parentMap='"
        + parent
        + "'/></child>";
  }

  void structure(String path, String form, String outline) {
    String layout = outline.replaceAll(" \\| (value|loop|emit|util|validate|io|null):.*", "");
    file(
        path,
        "<root t='150'>%s<defaultRep %s/></root>".formatted(tree("rootElem", "167", layout), form));
  }

  void file(String path, String content) {
    try {
      job.project()
          .addMapperFile(
              path, Files.writeString(Files.createTempFile(folder, "map", ".xml"), content));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static String text(String value) {
    return "Constant([value=\"" + value + "\",dataType=\"2\"],)";
  }

  static String number(int value) {
    return "Constant([value=\"" + value + "\",dataType=\"12\"],)";
  }

  static String loop(String path) {
    return loop(path, "{Filter}");
  }

  static String loop(String path, String filter) {
    return "SimpleLoop(%s,%s,{Sort Keys},{Contexts})".formatted(path, filter);
  }

  private static String tree(String rootTag, String code, String outline) {
    List<String> lines = outline.lines().toList();
    StringBuilder xml = new StringBuilder();
    for (int index = 0; index < lines.size(); index++) {
      int depth = depth(lines.get(index));
      int next = index + 1 < lines.size() ? depth(lines.get(index + 1)) : 0;
      xml.append(
          start(depth == 0 ? rootTag : "child", code, lines.get(index).strip(), next > depth));
      for (; depth >= next; depth--) {
        xml.append(depth == 0 ? "</" + rootTag + ">" : "</child>");
      }
    }
    return xml.toString();
  }

  private static int depth(String line) {
    return line.length() - line.stripLeading().length();
  }

  private static String start(String tag, String code, String line, boolean group) {
    List<String> parts = Splitter.on(" | ").splitToList(line);
    List<String> words = Splitter.on(' ').splitToList(parts.getFirst());
    StringBuilder xml =
        new StringBuilder("<%s t='%s' name='%s'".formatted(tag, code, words.getFirst()));
    xml.append(words.contains("*") ? " occurMaxTimes='-1'" : " occurMaxTimes='1'");
    xml.append(line.contains("maxSize=") ? "" : " maxSize='-1'");
    xml.append(words.contains("!") ? " occurMinTimes='1'" : "");
    xml.append(words.contains("hidden") ? "" : " visible='true'");
    if (!parts.getFirst().contains("Type=")) {
      xml.append(group || line.contains("inheritsFrom") ? " groupType='1'" : " dataType='2'");
    }
    for (String word : words) {
      xml.append(word.contains("=") ? " " + word.replace("=", "='") + "'" : "");
    }
    xml.append('>');
    for (String part : parts.subList(1, parts.size())) {
      List<String> text = Splitter.on(": ").limit(2).splitToList(part);
      xml.append(
          "<%s>%s</%1$s>"
              .formatted(text.get(0), XmlEscapers.xmlContentEscaper().escape(text.get(1))));
    }
    return xml.toString();
  }
}
