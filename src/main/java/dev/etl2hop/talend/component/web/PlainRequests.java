package dev.etl2hop.talend.component.web;

import static dev.etl2hop.report.DataAccess.Direction.READS;
import static dev.etl2hop.report.DataAccess.Direction.WRITES;

import dev.etl2hop.hop.java.Code;
import dev.etl2hop.report.FindingKind;
import dev.etl2hop.talend.component.Conversion;
import dev.etl2hop.talend.component.task.Task;
import dev.etl2hop.talend.model.Link;
import java.util.Map;
import java.util.Optional;

/** tREST, tHttpRequest and tSOAP. */
final class PlainRequests {
  static final FindingKind XML_LAYOUT =
      FindingKind.partial(
          "soap-xml-layout",
          "Its columns hold the same XML as in Talend, but empty elements and namespaces may be spelled otherwise.",
          "Check what reads them as plain text.");

  private PlainRequests() {}

  static void rest(Conversion conversion) {
    Task task = new Task(conversion);
    String method = conversion.settings().text("METHOD", "GET");
    Code code = WebSettings.start(task, method, task.url("URL", WebSettings.direction(method)));
    WebSettings.followRedirects(task);
    WebSettings.anyHostName(task);
    WebSettings.headers(task, "NAME", "VALUE");
    if (!method.equals("GET") && !method.equals("DELETE")) {
      code.line("webCall.headerUnlessSet(\"Content-Type\", \"text/plain\");");
      code.line("webCall.text(%s);", task.oneLine("BODY"));
    }
    code.line("WebReply webReply = webCall.send();").line("String replyText = webReply.text();");
    // Talend's client takes "no content" for an error too.
    code.open("if (webReply.status >= 300 || webReply.status == 204)");
    task.send(conversion.outputs(), Map.of("ERROR_CODE", "webReply.status"));
    code.next("else");
    task.send(conversion.outputs(), Map.of("Body", "replyText"));
    code.close();
    task.java().finish();
  }

  static void request(Conversion conversion) {
    Task task = new Task(conversion);
    String method = conversion.settings().text("METHOD_CHOSED", "GET");
    Code code = WebSettings.start(task, method, task.url("URI", WebSettings.direction(method)));
    WebSettings.followRedirects(task);
    WebSettings.headers(task, "HEADER_NAME", "HEADER_VALUE");
    if (task.flag("NEED_AUTHENTICATION")) {
      WebSettings.answerChallenge(task, "USR", "PWD", Optional.empty());
    }
    if (task.flag("TIMEOUT_SETTING")) {
      code.line("webCall.connectTimeout = %s * 1000L;", task.number("CONNECT_TIMEOUT", 30));
      code.line("webCall.replyTimeout = %s * 1000L;", task.number("READ_TIMEOUT", 0));
    }
    code.line("String replyText = null;");
    task.put("CONNECTED", "false");
    task.guarded(task.flag("DIE_ON_ERROR"), () -> exchange(task, method));
    task.send(conversion.outputs(), Map.of("ResponseContent", "replyText"));
    task.java().finish();
  }

  private static void exchange(Task task, String method) {
    Code code = task.code();
    if (method.equals("POST")
        && !task.conversion().text().shown("POST_PARAMS_FROM_FILE").isEmpty()) {
      code.line(
          "webCall.headerUnlessSet(\"Content-Type\", \"application/x-www-form-urlencoded\");");
      code.line(
          "webCall.file(BaseFolder.file(transform, %s));",
          task.path("POST_PARAMS_FROM_FILE", READS));
    }
    code.line("WebReply webReply = webCall.send();");
    task.put("CONNECTED", "true");
    task.put("RESPONSE_CODE", "webReply.status");
    code.line("replyText = \"\";").line("webReply.mustBeOk(\"Request failed:\");");
    boolean givesRows = !task.conversion().outputs().isEmpty();
    if (!task.flag("OUT_TO_FILE")) {
      code.line("replyText = webReply.text();");
      return;
    }
    code.line(
        "java.io.File replyFile = BaseFolder.file(transform, %s);",
        task.path("OUT_FILE_NAME", WRITES));
    code.line("webReply.saveAs(replyFile, %s);", task.flag("CREATE_DIRS"));
    if (givesRows) {
      code.line("replyText = webReply.textOf(replyFile);");
    }
  }

  static void soap(Conversion conversion) {
    Task task = new Task(conversion);
    Task.refuse(task.flag("USE_KERBEROS"), "Kerberos");
    if (task.flag("NEED_SSL_TO_TRUSTSERVER")) {
      RunWideSettings.trustStore(task);
    }
    Code code = WebSettings.start(task, "POST", task.url("ENDPOINT", READS));
    boolean second = conversion.settings().text("SOAP_VERSION").equalsIgnoreCase("Soap12");
    code.line(
        "webCall.header(\"Content-Type\", \"%s; charset=utf-8\");",
        second ? "application/soap+xml" : "text/xml");
    code.line("webCall.header(\"SOAPAction\", %s);", task.text("ACTION"));
    if (task.flag("NEED_AUTH")) {
      WebSettings.answerChallenge(
          task,
          "AUTH_USERNAME",
          "AUTH_PASSWORD",
          Optional.of("NTLM_DOMAIN").filter(_ -> task.flag("USE_NTLM")));
    }
    WebSettings.ownProxy(task);
    if (task.flag("USE_MESSAGE_FROM_SCHEMA")) {
      Link input = conversion.input();
      code.line(
          "webCall.text(%s.%s.toString());",
          input.name(),
          input.schema().required(conversion.settings().text("SOAPMESSAGE_FROM_SCHEMA")).name());
    } else {
      code.line("webCall.text(%s);", task.oneLine("SOAPMESSAGE"));
    }
    code.line("SoapReply soapReply = new SoapReply(webCall.send());");
    if (task.flag("OUTPUT_DOCUMENT")) {
      task.send(conversion.outputs(), Map.of("Soap", "soapReply.document()"));
    } else if (!conversion.outputs().isEmpty()) {
      task.send(
          conversion.outputs(),
          Map.of(
              "Header",
              "soapReply.header()",
              "Body",
              "soapReply.body()",
              "Fault",
              "soapReply.fault()"));
      conversion.outcome().add(XML_LAYOUT.with());
    }
    task.java().finish();
  }
}
