package dev.etl2hop.powercenter;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Joiner;
import com.google.common.base.Splitter;
import com.google.common.xml.XmlEscapers;
import dev.etl2hop.fixture.Converted;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Writes a mapping as PowerCenter exports it. A port is "name type", then optionally its port type
 * or "key", then optionally " := expression". Settings are "name=value".
 */
final class TestMapping {
  private static final Pattern PORT =
      Pattern.compile("(?s)(\\S+) ([\\w/]+)(?:\\((\\d+)(?:,(\\d+))?\\))? ?([^:]*?)(?: ?:= (.*))?");

  private final String name;
  private final StringBuilder folder = new StringBuilder();
  private final StringBuilder body = new StringBuilder();
  private final StringBuilder session = new StringBuilder();
  private final Map<String, List<String>> portNames = new HashMap<>();

  TestMapping(String name) {
    this.name = name;
  }

  /** An element with attributes given as "name=value". */
  static String element(String tag, String content, String... attributes) {
    StringBuilder xml = new StringBuilder("<" + tag);
    for (String attribute : attributes) {
      List<String> parts = Splitter.on('=').limit(2).splitToList(attribute);
      xml.append(
          " "
              + parts.get(0)
              + "=\""
              + XmlEscapers.xmlAttributeEscaper().escape(parts.get(1))
              + '"');
    }
    return xml + ">" + content + "</" + tag + ">\n";
  }

  static String settings(String tag, String... settings) {
    return Stream.of(settings)
        .map(setting -> Splitter.on('=').limit(2).splitToList(setting))
        .map(parts -> element(tag, "", "NAME=" + parts.get(0), "VALUE=" + parts.get(1)))
        .collect(joining());
  }

  /** Ports are separated by semicolons. Further attributes follow a port's type as A=b. */
  private String ports(String instance, String tag, String ports) {
    StringBuilder xml = new StringBuilder();
    portNames.put(instance, new ArrayList<>());
    for (String port : Splitter.on(';').trimResults().omitEmptyStrings().split(ports)) {
      Matcher match = PORT.matcher(port);
      assertThat(match.matches()).as(port).isTrue();
      Map<String, String> attributes = new LinkedHashMap<>();
      attributes.put("NAME", match.group(1));
      attributes.put("DATATYPE", match.group(2));
      attributes.put("PRECISION", Objects.toString(match.group(3), "10"));
      attributes.put("SCALE", Objects.toString(match.group(4), "0"));
      attributes.put("PORTTYPE", match.group(6) == null ? "INPUT/OUTPUT" : "OUTPUT");
      attributes.put("EXPRESSION", Objects.toString(match.group(6), ""));
      for (String word : Splitter.on(' ').omitEmptyStrings().split(match.group(5))) {
        switch (word) {
          case "key" -> attributes.put("KEYTYPE", "PRIMARY KEY");
          case "variable" -> attributes.put("PORTTYPE", "LOCAL VARIABLE");
          case "GROUPBY", "RANKPORT", "RANKINDEX" -> attributes.put("EXPRESSIONTYPE", word);
          default ->
              attributes.putAll(
                  word.contains("=")
                      ? Splitter.on(' ').withKeyValueSeparator('=').split(word)
                      : Map.of("PORTTYPE", word.replace('_', ' ')));
        }
      }
      portNames.get(instance).add(match.group(1));
      xml.append(
          element(
              tag,
              "",
              attributes.entrySet().stream().map(Object::toString).toArray(String[]::new)));
    }
    return xml.toString();
  }

  private void instance(
      String instance, String kind, String type, String definition, String content) {
    body.append(
        element(
            "INSTANCE",
            content,
            "NAME=" + instance,
            "TYPE=" + kind,
            "TRANSFORMATION_TYPE=" + type,
            "TRANSFORMATION_NAME=" + definition));
  }

  /** A comma-separated file SrcFiles/NAME.csv, read by a qualifier of that name. */
  TestMapping file(String qualifier, String ports) {
    return source(
            qualifier,
            "Flat File",
            element("FLATFILE", "", "DELIMITED=YES", "DELIMITERS=,", "QUOTE_CHARACTER=DOUBLE"),
            ports)
        .transformation("Source Qualifier", qualifier, ports)
        .link(qualifier + "_source", qualifier);
  }

  TestMapping source(String qualifier, String database, String format, String fields) {
    String source = qualifier + "_source";
    folder.append(
        element(
            "SOURCE",
            format + ports(source, "SOURCEFIELD", fields),
            "NAME=" + qualifier,
            "DATABASETYPE=" + database));
    instance(source, "SOURCE", "Source Definition", qualifier, "");
    return inSession(source, "Source Definition", "Source filename=" + qualifier + ".csv");
  }

  /** A table of the connection db, read by a qualifier of that name. */
  TestMapping table(String qualifier, String ports, String... settings) {
    source(qualifier, "ODBC", "", ports);
    body.append(
        element(
            "TRANSFORMATION",
            ports(qualifier, "TRANSFORMFIELD", ports) + settings("TABLEATTRIBUTE", settings),
            "NAME=" + qualifier));
    instance(
        qualifier,
        "TRANSFORMATION",
        "Source Qualifier",
        qualifier,
        element("ASSOCIATED_SOURCE_INSTANCE", "", "NAME=" + qualifier + "_source"));
    return link(qualifier + "_source", qualifier)
        .inSession(qualifier, "", "Connection Information=db");
  }

  /** A comma-separated file TgtFiles/NAME.csv. */
  TestMapping toFile(String target, String columns) {
    return target(
            target,
            target,
            "Flat File",
            element("FLATFILE", "", "DELIMITED=YES", "DELIMITERS=,"),
            columns)
        .inSession(target, "", "Output filename=" + target + ".csv");
  }

  TestMapping toTable(String target, String table, String columns, String... settings) {
    return target(target, table, "ODBC", "", columns)
        .inSession(target, "", "Connection Information=db")
        .inSession(target, "", settings);
  }

  /** Targets are loaded in the order in which they are added. */
  TestMapping target(
      String target, String definition, String database, String format, String columns) {
    folder.append(
        element(
            "TARGET",
            format + ports(target, "TARGETFIELD", columns),
            "NAME=" + definition,
            "DATABASETYPE=" + database));
    instance(target, "TARGET", "Target Definition", definition, "");
    body.append(
        element("TARGETLOADORDER", "", "TARGETINSTANCE=" + target, "ORDER=" + portNames.size()));
    return this;
  }

  /** A setting that starts with a bracket is a child element as it stands. */
  TestMapping transformation(String type, String instance, String ports, String... settings) {
    String content =
        Stream.of(settings)
            .map(each -> each.startsWith("<") ? each : settings("TABLEATTRIBUTE", each))
            .collect(joining());
    body.append(
        element(
            "TRANSFORMATION",
            ports(instance, "TRANSFORMFIELD", ports) + content,
            "NAME=" + instance,
            "TYPE=" + type));
    instance(instance, "TRANSFORMATION", type, instance, "");
    return this;
  }

  /** An instance of a mapplet, whose ports lead to its transformations "in" and "out". */
  TestMapping mapplet(String instance, TestMapping mapplet) {
    String face =
        Stream.of("in", "out")
            .flatMap(group ->
                mapplet.portNames.get(group).stream()
                    .map(port ->
                        element(
                            "TRANSFORMFIELD",
                            "",
                            "NAME=" + port,
                            "MAPPLETGROUP=" + group,
                            "REF_FIELD=" + port)))
            .collect(joining());
    folder.append(
        element(
            "MAPPLET",
            mapplet.body + element("TRANSFORMATION", face, "NAME=" + mapplet.name, "TYPE=Mapplet"),
            "NAME=" + mapplet.name));
    instance(instance, "MAPPLET", "Mapplet", mapplet.name, "");
    return this;
  }

  TestMapping variable(String... attributes) {
    body.append(element("MAPPINGVARIABLE", "", attributes));
    return this;
  }

  /** Connects these ports, each "name" or "from>to"; or else those that have one name. */
  TestMapping link(String from, String to, String... ports) {
    List<String> pairs =
        ports.length > 0
            ? List.of(ports)
            : portNames.get(from).stream().filter(portNames.get(to)::contains).toList();
    for (String pair : pairs) {
      List<String> ends = Splitter.on('>').splitToList(pair);
      body.append(
          element(
              "CONNECTOR",
              "",
              "FROMINSTANCE=" + from,
              "FROMFIELD=" + ends.getFirst(),
              "TOINSTANCE=" + to,
              "TOFIELD=" + ends.getLast()));
    }
    return this;
  }

  TestMapping chain(String... instances) {
    for (int i = 1; i < instances.length; i++) {
      link(instances[i - 1], instances[i]);
    }
    return this;
  }

  TestMapping inSession(String instance, String type, String... settings) {
    session.append(
        element(
            "SESSIONEXTENSION",
            settings("ATTRIBUTE", settings),
            "SINSTANCENAME=" + instance,
            "TRANSFORMATIONTYPE=" + type));
    return this;
  }

  /** Adds to the session, which is named s_NAME. */
  TestMapping session(String... content) {
    session.append(Joiner.on("").join(content));
    return this;
  }

  String xml() {
    return folder
        + element("MAPPING", body.toString(), "NAME=" + name)
        + element(
            "SESSION", session.toString(), "NAME=s_" + name, "MAPPINGNAME=" + name, "REUSABLE=YES");
  }

  Converted convert() {
    return new TestExport().objects("export.xml", xml()).convert(name);
  }
}
