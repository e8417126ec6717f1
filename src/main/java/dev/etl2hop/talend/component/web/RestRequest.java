package dev.etl2hop.talend.component.web;

import dev.etl2hop.hop.java.Code;
import dev.etl2hop.hop.java.Phase;
import dev.etl2hop.report.FindingKind;
import dev.etl2hop.talend.component.Conversion;
import dev.etl2hop.talend.component.TalendClass;
import dev.etl2hop.talend.component.task.Task;
import dev.etl2hop.talend.java.ColumnJava;
import dev.etl2hop.talend.java.JavaExpression;
import dev.etl2hop.talend.model.Column;
import dev.etl2hop.talend.model.Link;
import dev.etl2hop.talend.model.Settings;
import dev.etl2hop.talend.model.TalendType;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** tRESTRequest, for one request: it sends a row down the flow that the request is for. */
final class RestRequest {
  static final FindingKind ONE_AT_A_TIME =
      FindingKind.partial(
          "rest-service",
          "It serves one request at a time until the job is stopped, with bodies up to 32 MB. Its error texts are not Talend's, and it has no WADL, Swagger, locator or monitoring.",
          "Try it with its real clients and their load.");

  private static final String XML = "application/xml text/xml";
  private static final String JSON = "application/json";

  /** A column's comment says where its value is, and may give the parameter another name. */
  private static final Pattern PLACE =
      Pattern.compile("(?i)(path|query|header|form|matrix|multipart|)(?:\\((.+)\\))?");

  private final Conversion conversion;
  private final TalendClass java;
  private final Code code;

  private RestRequest(Conversion conversion) {
    this.conversion = conversion;
    java = conversion.java();
    code = java.in(Phase.PRODUCE);
  }

  static void convert(Conversion conversion) {
    Task.refuse(conversion.settings().flag("NEED_AUTH"), "authentication");
    Task.refuse(conversion.text().shown("REST_ENDPOINT").startsWith("https"), "an https endpoint");
    conversion.outcome().add(ONE_AT_A_TIME.with());
    new RestRequest(conversion).write();
  }

  private void write() {
    code.line("RestCall restCall = new RestCall(globalMap);");
    code.line("RestRoutes restRoutes = new RestRoutes(restCall);");
    for (String entry : List.of("URI", "URI_BASE", "URI_ABSOLUTE", "URI_REQUEST")) {
      java.put(code, entry, "restCall.text(\"" + entry + "\")");
    }
    java.put(code, "HTTP_METHOD", "restCall.text(\"VERB\")");
    Map<Link, Settings> mappings = new LinkedHashMap<>();
    for (Link link : conversion.outputs()) {
      conversion.settings().table("SCHEMAS").stream()
          .filter(mapping -> mapping.text("SCHEMA").equals(link.name()))
          .forEach(mapping -> mappings.put(link, mapping));
    }
    mappings.forEach(this::offer);
    mappings.forEach(this::deliver);
    for (Link link : conversion.outputs("WRONG_CALLS")) {
      code.open("if (restRoutes.flow.isEmpty())")
          .line("%s.uri = restCall.text(\"URI\");", java.row(link))
          .line("%s.method = restCall.text(\"VERB\");", link.name())
          .line("%s.error = restCall.text(\"ERROR\");", link.name())
          .line("%s.status = (Integer) restCall.request.get(\"STATUS\");", link.name())
          .text(java.send(link))
          .close();
    }
    java.finish();
  }

  private void offer(Link link, Settings mapping) {
    Task.refuse(mapping.flag("STREAMING"), "a streamed answer");
    Task.refuse(mapping.text("PRODUCES").equals("ONEWAY"), "a one-way call");
    Task.refuse(mapping.text("CONSUMES").equals("MULTIPART"), "a multipart request");
    code.line(
        "restRoutes.offer(%s, %s, %s, %s, %s);",
        Code.literal(link.name()),
        Code.literal(mapping.text("HTTP_VERB", "GET")),
        JavaExpression.of(mapping.text("URI_PATTERN", "\"/\"")),
        Code.literal(hasBody(mapping) ? consumed(link, mapping) : ""),
        Code.literal(mediaTypes(mapping.text("PRODUCES")).orElse("")));
  }

  private static boolean hasBody(Settings mapping) {
    return !mapping.text("HTTP_VERB", "GET").matches("GET|DELETE|HEAD|OPTIONS");
  }

  private static String consumed(Link link, Settings mapping) {
    return mediaTypes(mapping.text("CONSUMES"))
        .or(() -> link.schema().column("body").map(RestRequest::typesOfBody))
        .orElse("");
  }

  private static String typesOfBody(Column body) {
    return switch (body.type()) {
      case DOCUMENT -> XML + " " + JSON;
      case STRING -> "text/plain " + XML + " " + JSON;
      case BYTES -> "application/octet-stream";
      default -> "";
    };
  }

  private static Optional<String> mediaTypes(String choice) {
    return switch (choice) {
      case "XML" -> Optional.of(XML);
      case "JSON" -> Optional.of(JSON);
      case "XML-JSON" -> Optional.of(XML + " " + JSON);
      case "FORM" -> Optional.of("application/x-www-form-urlencoded");
      case "HTML" -> Optional.of("text/html");
      case "ANY" -> Optional.of("");
      default -> Optional.empty();
    };
  }

  private void deliver(Link link, Settings mapping) {
    String matches = "if (restRoutes.flow.equals(%s))".formatted(Code.literal(link.name()));
    List<String> assignments =
        link.schema().columns().stream()
            .flatMap(column ->
                value(link, column, mapping).stream()
                    .map(value -> "%s.%s = %s;".formatted(link.name(), column.name(), value)))
            .toList();
    if (!assignments.isEmpty()) {
      code.open("%s", matches).open("try");
      assignments.forEach(code::text);
      code.next("catch (Exception badValue)").line("restRoutes.refuse(badValue);").close().close();
    }
    code.open("%s", matches).text(java.send(link)).close();
  }

  /** Empty for a column that Talend leaves as it is. */
  private Optional<String> value(Link link, Column column, Settings mapping) {
    Matcher stated = PLACE.matcher(conversion.node().commentOf(link.schema(), column).strip());
    if (!stated.matches()) {
      return Optional.empty();
    }
    String place = stated.group(1).toUpperCase(Locale.ROOT);
    String name = stated.group(2) == null ? column.name() : stated.group(2);
    Task.refuse(place.matches("MATRIX|MULTIPART"), "a matrix or multipart parameter");
    if (place.isEmpty() && name.equals("body")) {
      return body(column).filter(_ -> hasBody(mapping) && !mapping.text("CONSUMES").equals("FORM"));
    }
    boolean inPath =
        Pattern.compile("\\{\\s*" + Pattern.quote(name) + "\\s*[:}]")
            .matcher(mapping.text("URI_PATTERN"))
            .find();
    return parameter(column, place.isEmpty() ? "PATH" : place, name)
        .filter(_ -> inPath || !place.matches("|PATH"));
  }

  private Optional<String> body(Column column) {
    return switch (column.type()) {
      case STRING -> Optional.of("restRoutes.bodyText()");
      case BYTES -> Optional.of("restRoutes.bodyBytes()");
      case DOCUMENT -> {
        conversion.outcome().add(RestClient.JSON_AS_XML.with());
        yield Optional.of(
            "restRoutes.bodyDocument(%s)"
                .formatted(conversion.settings().flag("WRAP_JSON_REQUEST")));
      }
      default -> Optional.empty();
    };
  }

  private static Optional<String> parameter(Column column, String place, String name) {
    String where = Code.literal(place) + ", " + Code.literal(name);
    String fallback =
        column.defaultValue().isBlank()
            ? "null"
            : column.type() == TalendType.STRING || column.type() == TalendType.DATE
                ? ColumnJava.fallback(column)
                : Code.literal(column.defaultValue());
    String text = "restRoutes.first(%s, %s)".formatted(where, fallback);
    return switch (column.type()) {
      case STRING -> Optional.of(text);
      case LIST -> Optional.of("restRoutes.all(" + where + ")");
      case DATE ->
          Optional.of(
              "RestValues.date(%s, %s, %s)"
                  .formatted(text, ColumnJava.pattern(column), column.nullable()));
      case BOOLEAN, BYTE, SHORT, INTEGER, LONG, FLOAT, DOUBLE, BIG_DECIMAL ->
          Optional.of(
              "ParserUtils.parseTo_%s(RestValues.orNull(%s))"
                  .formatted(column.type().javaType(true), text));
      case CHARACTER, BYTES, OBJECT, DOCUMENT, DYNAMIC -> Optional.empty();
    };
  }
}
