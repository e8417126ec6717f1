package dev.etl2hop.talend.component.web;

import dev.etl2hop.hop.java.Code;
import dev.etl2hop.hop.java.Phase;
import dev.etl2hop.report.DataAccess;
import dev.etl2hop.report.FindingKind;
import dev.etl2hop.talend.component.Conversion;
import dev.etl2hop.talend.component.TalendClass;
import dev.etl2hop.talend.component.task.Task;
import dev.etl2hop.talend.model.Column;
import dev.etl2hop.talend.model.Link;
import dev.etl2hop.talend.model.Node;
import dev.etl2hop.talend.model.Settings;
import dev.etl2hop.talend.model.TalendType;
import java.util.Optional;

/** The server that planning puts before a tRESTRequest, and tRESTResponse. */
final class RestService {
  static final FindingKind JSON_ANSWER =
      FindingKind.partial(
          "rest-json-answer",
          "For a client that asks for JSON it makes that from the document, and may differ from Talend on attributes and on which values are numbers.",
          "Compare one real answer with Talend's.");

  private RestService() {}

  static void serve(Conversion conversion) {
    TalendClass java = conversion.java();
    conversion
        .outcome()
        .reads(DataAccess.Kind.SERVICE, "Requests to " + conversion.text().shown("REST_ENDPOINT"));
    java.fields().line("RestServer restServer;");
    Code code = java.in(Phase.PRODUCE);
    code.line("restServer = new RestServer(%s, globalMap);", java.text("REST_ENDPOINT", "\"\""));
    code.open("while (restServer != null)").line("restServer.receive(this);").open("try");
    java.iterate(code);
    code.line("restServer.answer(true);");
    code.next("catch (RuntimeException requestFailure)")
        .line("restServer.answer(false);")
        .line("jobRun.state(\"failure\").clear();");
    code.close().close();
    java.in(Phase.CLOSE).open("if (restServer != null)").line("restServer.close();").close();
    java.finish();
  }

  static void answer(Conversion conversion) {
    Link input = conversion.input();
    Task task = new Task(conversion);
    Code code = task.code().line("RestCall restCall = new RestCall(globalMap);");
    task.pairs(
        "RESPONSE_HEADERS",
        "NAME",
        "VALUE",
        (name, value) -> code.line("restCall.header(%s, %s);", name, value));
    String status =
        task.settings().text("STATUS_CODE").equals("CUSTOM")
            ? task.java().expression("CUSTOM_STATUS_CODE", "200")
            : task.java().expression("STATUS_CODE", "200");
    Optional<Column> body = input.schema().column("body").or(() -> input.schema().column("string"));
    String value = body.map(column -> input.name() + "." + column.name()).orElse("null");
    if (body.filter(column -> column.type() == TalendType.DOCUMENT).isPresent()) {
      Settings request =
          conversion.plan().graph().ofType("tRESTRequest").stream()
              .findFirst()
              .map(Node::settings)
              .orElse(Settings.NONE);
      conversion.outcome().add(JSON_ANSWER.with());
      code.open("if (restCall.wantsJson() && %s != null)", value);
      code.line(
          "restCall.answer(%s, JsonBodies.fromDocument(%s, %s, %s, %s));",
          status,
          value,
          task.flag("UNWRAP_JSON_RESPONSE"),
          request.flag("CONVERT_JSON_VALUES_TO_STRING"),
          task.text("JSON_ARRAY_KEYS"));
      code.next("else").line("restCall.answerWithXml(%s, %s);", status, value).close();
    } else {
      code.line("restCall.answer(%s, %s);", status, value);
    }
    task.finish();
  }
}
