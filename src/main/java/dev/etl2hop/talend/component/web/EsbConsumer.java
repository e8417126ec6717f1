package dev.etl2hop.talend.component.web;

import static dev.etl2hop.report.DataAccess.Direction.READS;

import dev.etl2hop.hop.java.Code;
import dev.etl2hop.report.FindingKind;
import dev.etl2hop.talend.component.Conversion;
import dev.etl2hop.talend.component.task.Task;
import dev.etl2hop.talend.model.Link;
import dev.etl2hop.talend.model.Settings;
import java.util.List;
import java.util.Map;

/** tESBConsumer. */
final class EsbConsumer {
  static final FindingKind WITHOUT_WSDL =
      FindingKind.partial(
          "soap-without-wsdl",
          "It sends SOAP 1.1 without reading the WSDL, so another binding or a policy there is not followed, and nothing goes to Talend's monitoring.",
          "Try one call against the real service.");

  private EsbConsumer() {}

  static void convert(Conversion conversion) {
    Link input = conversion.input();
    Settings settings = conversion.settings();
    Task.refuse(
        settings.flag("USE_SR") || settings.flag("SERVICE_LOCATOR"),
        "a service locator or registry");
    Task.refuse(
        settings.flag("NEED_AUTH") && !settings.text("AUTH_TYPE").equals("BASIC"),
        "WS-Security or SAML authentication");
    conversion.outcome().add(WITHOUT_WSDL.with());
    Task task = new Task(conversion);
    Code code = task.code().line("SoapReply soapReply = null;").line("boolean isAnswered = false;");
    task.guarded(
        settings.flag("DIE_ON_ERROR"),
        () -> {
          request(task, input);
          code.line("WebReply webReply = webCall.send();");
          task.put("HTTP_RESPONSE_CODE", "webReply.status");
          task.put("HTTP_HEADERS", "webReply.headers()");
          if (settings.text("COMMUNICATION_STYLE").equals("one-way")) {
            code.line("webReply.mustSucceed(\"Bad response: \");").line("webReply.bytes();");
          } else {
            code.line("soapReply = new SoapReply(webReply);");
          }
          code.line("isAnswered = true;");
        });
    code.open("if (soapReply != null && soapReply.isFault())");
    fault(task, conversion.outputs("FAULT"));
    code.next("else if (isAnswered)");
    task.send(
        conversion.outputs("RESPONSE"),
        Map.of("payload", "soapReply == null ? null : soapReply.payload()"));
    code.close();
    task.java().finish();
  }

  private static void request(Task task, Link input) {
    if (task.flag("NEED_SSL_TO_TRUSTSERVER")) {
      RunWideSettings.trustStore(task);
    }
    Code code = WebSettings.start(task, "POST", task.url("ESB_ENDPOINT", READS));
    WebSettings.clientOptions(task);
    code.line("webCall.header(\"Content-Type\", \"text/xml; charset=UTF-8\");");
    code.line(
        "webCall.header(\"SOAPAction\", %s);",
        Code.literal('"' + task.settings().text("SOAP_ACTION").strip() + '"'));
    task.pairs(
        "HEADERS",
        "NAME",
        "VALUE",
        (name, value) -> code.line("webCall.header(%s, %s);", name, value));
    if (task.flag("NEED_AUTH")) {
      WebSettings.logIn(task, "AUTH_USERNAME", "AUTH_PASSWORD");
    }
    code.line(
        "webCall.text(SoapEnvelope.around(%s.%s, %s));",
        input.name(),
        input.schema().required("payload").name(),
        input.schema().column("headers").map(_ -> input.name() + ".headers").orElse("null"));
  }

  /** A fault does not end the job, whatever the setting for errors says. */
  private static void fault(Task task, List<Link> links) {
    if (links.isEmpty()) {
      task.code().line("System.err.println(soapReply.fault());");
    }
    task.send(
        links,
        Map.of(
            "faultCode",
            "soapReply.faultPart(\"faultcode\")",
            "faultString",
            "soapReply.faultPart(\"faultstring\")",
            "faultActor",
            "soapReply.faultPart(\"faultactor\")",
            "faultDetail",
            "soapReply.faultDetail()"));
  }
}
