package dev.etl2hop.talend.component.system;

import dev.etl2hop.hop.java.Code;
import dev.etl2hop.report.DataAccess;
import dev.etl2hop.report.FindingKind;
import dev.etl2hop.talend.component.Conversion;
import dev.etl2hop.talend.component.task.Task;
import dev.etl2hop.talend.model.Settings;
import java.util.List;

/** tSendMail. Hop's Mail action lays out the text itself, and cannot send a message per row. */
final class SendMail {
  static final FindingKind NAME_CHECKED =
      FindingKind.note(
          "mail-server-name",
          "For safety, the server's name has to match its certificate, unless the property mail.smtp.ssl.checkserveridentity is false.");

  private SendMail() {}

  static void convert(Conversion conversion) {
    Task task = new Task(conversion);
    conversion
        .outcome()
        .writes(DataAccess.Kind.SERVICE, "smtp://" + conversion.text().shown("SMTP_HOST"));
    task.code()
        .line(
            "OutgoingMail outgoingMail = new OutgoingMail(%s, %s);",
            task.text("SMTP_HOST"), task.java().text("SMTP_PORT", "25"));
    server(task);
    task.guarded(conversion.settings().flag("DIE_ON_ERROR", true), () -> message(task));
    task.finish();
  }

  private static void server(Task task) {
    Code code = task.code();
    if (task.flag("SSL") || task.flag("STARTTLS")) {
      task.conversion().outcome().add(NAME_CHECKED.with());
    }
    if (task.flag("SSL")) {
      code.line("outgoingMail.set(\"mail.smtp.ssl.enable\", \"true\");");
    }
    if (task.flag("STARTTLS")) {
      code.line("outgoingMail.set(\"mail.smtp.starttls.enable\", \"true\");");
    }
    if (task.flag("SET_LOCALHOST")) {
      code.line("outgoingMail.set(\"mail.smtp.localhost\", %s);", task.text("LOCALHOST"));
    }
    String mode = task.settings().text("AUTH_MODE", task.flag("NEED_AUTH") ? "BASIC" : "NO_AUTH");
    switch (mode) {
      case "NO_AUTH" -> {}
      case "BASIC" ->
          code.line(
              "outgoingMail.logIn(%s, %s);",
              task.text("AUTH_USERNAME"), task.secret("AUTH_PASSWORD"));
      case "OAUTH" -> {
        code.line("outgoingMail.set(\"mail.smtp.auth.mechanisms\", \"XOAUTH2\");");
        code.line(
            "outgoingMail.set(\"mail.smtp.auth.xoauth2.two.line.authentication.format\", \"%s\");",
            task.flag("USE_TWO_LINE_TOKEN"));
        code.line("outgoingMail.logIn(%s, %s);", task.text("AUTH_USERNAME"), task.secret("TOKEN"));
      }
      default -> Task.refuse(true, "a login other than by password or OAuth token");
    }
    task.pairs(
        "CONFIGS",
        "KEY",
        "VALUE",
        (name, value) -> code.line("outgoingMail.set(%s, %s);", name, value));
  }

  private static void message(Task task) {
    Settings settings = task.settings();
    Code code = task.code();
    code.line(
        "outgoingMail.from(%s, %s);",
        task.text("FROM"), task.flag("NEED_PERSONAL_NAME") ? task.text("PERSONAL_NAME") : "null");
    code.line("outgoingMail.to(%s, %s, %s);", task.text("TO"), task.text("CC"), task.text("BCC"));
    task.pairs(
        "HEADERS",
        "KEY",
        "VALUE",
        (name, value) -> code.line("outgoingMail.header(%s, %s);", name, value));
    int priority =
        switch (settings.text("IMPORTANCE", "Normal")) {
          case "Normal" -> 3;
          case "High" -> 1;
          default -> 5;
        };
    code.line("outgoingMail.header(\"X-Priority\", \"%d\");", priority);
    code.line("String mailSubject = %s;", task.text("SUBJECT"));
    code.line("String mailText = %s;", task.text("MESSAGE"));
    code.line(
        "outgoingMail.write(mailSubject, mailText, %s, %s);",
        task.text("ENCODING", "\"ISO-8859-15\""),
        Code.literal(settings.text("TEXT_SUBTYPE", "plain")));
    List<String> files = task.column("ATTACHMENTS", "FILE");
    for (int index = 0; index < files.size(); index++) {
      String encoding = settings.table("ATTACHMENTS").get(index).text("CONTENT_TRANSFER_ENCODING");
      code.line(
          "outgoingMail.attach(transform, %s, %s, %s);",
          files.get(index),
          encoding.equalsIgnoreCase("base64"),
          settings.flag("CHECK_ATTACHMENT", true));
    }
    code.line("outgoingMail.send();");
  }
}
