package dev.etl2hop.talend.read;

import com.google.common.xml.XmlEscapers;
import dev.etl2hop.source.Export;
import dev.etl2hop.source.ExportIndex;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Writes a Talend export file by file, and indexes it. */
record ExportFolder(Path root) {
  static String process(String body) {
    return """
    <talendfile:ProcessType xmlns:talendfile="platform:/resource/org.talend.model/model/TalendFile.xsd"
        xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" defaultContext="Default">%s</talendfile:ProcessType>
    """
        .formatted(body);
  }

  static String node(String name, String body) {
    return "<node componentName='%s' posX='32' posY='64'>%s%s</node>"
        .formatted(name.substring(0, name.lastIndexOf('_')), setting("UNIQUE_NAME", name), body);
  }

  static String setting(String name, String value) {
    return setting("TEXT", name, value);
  }

  static String setting(String field, String name, String value) {
    return "<elementParameter field='%s' name='%s' value='%s'/>"
        .formatted(field, name, escaped(value));
  }

  static String context(String name, String... variables) {
    return "<context name='%s'>%s</context>".formatted(name, String.join("", variables));
  }

  static String variable(String type, String name, String value) {
    return "<contextParameter type='id_%s' name='%s' value='%s'/>"
        .formatted(type, name, escaped(value));
  }

  static String call(String id, String version) {
    return node(
        "tRunJob_1",
        setting("PROCESS:PROCESS_TYPE_VERSION", version)
            + setting("PROCESS:PROCESS_TYPE_PROCESS", id));
  }

  private static String escaped(String text) {
    return XmlEscapers.xmlAttributeEscaper().escape(text);
  }

  Path file(String path, String content) throws IOException {
    Path file = root.resolve(path);
    Files.createDirectories(file.getParent());
    return Files.writeString(file, content);
  }

  /** The path is like process/daily/Load_0.1, and the item's id is an underscore and its name. */
  void job(String path, String body) throws IOException {
    item(path, "ProcessItem", "", process(body));
  }

  void item(String path, String type, String state, String content) throws IOException {
    String name = path.substring(path.lastIndexOf('/') + 1, path.lastIndexOf('_'));
    file(path + ".item", content);
    file(
        path + ".properties",
        """
        <xmi:XMI xmlns:xmi="http://www.omg.org/XMI" xmlns:p="http://www.talend.org/properties">
          <p:Property xmi:id="other" id="_%s" label="%s" version="%s"/><p:ItemState %s/><p:%s/>
        </xmi:XMI>
        """
            .formatted(name, name, path.substring(path.lastIndexOf('_') + 1), state, type));
  }

  Optional<ExportIndex> tryIndex() throws IOException {
    try (Stream<Path> files = Files.walk(root)) {
      return new TalendTool()
          .index(new Export("shop", root, files.filter(Files::isRegularFile).sorted().toList()));
    }
  }

  ExportIndex index() throws IOException {
    return tryIndex().orElseThrow();
  }

  List<String> stems() throws IOException {
    return index().jobs().stream().map(job -> job.name().stem()).toList();
  }

  TalendJob indexed(String baseName) throws IOException {
    return (TalendJob)
        index().jobs().stream()
            .filter(job -> job.name().baseName().equals(baseName))
            .findFirst()
            .orElseThrow();
  }
}
