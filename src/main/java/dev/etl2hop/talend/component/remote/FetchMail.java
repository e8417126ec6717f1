package dev.etl2hop.talend.component.remote;

import dev.etl2hop.hop.java.Code;
import dev.etl2hop.report.DataAccess;
import dev.etl2hop.report.FindingKind;
import dev.etl2hop.talend.component.Conversion;
import dev.etl2hop.talend.component.task.Task;
import dev.etl2hop.talend.java.JavaExpression;
import dev.etl2hop.talend.model.Settings;
import java.util.List;

/** tPOP. */
final class FetchMail {
  static final FindingKind STRICTER =
      FindingKind.note(
          "mailbox-limits",
          "For safety, a mail's file has to stay in the folder, and over SSL the server's name has to match its certificate.");

  private FetchMail() {}

  static void convert(Conversion conversion) {
    Task task = new Task(conversion);
    Code code = task.code();
    boolean imap = task.settings().text("PROTOCOL").equals("imap");
    boolean all = task.settings().flag("ALL_EMAILS", true);
    conversion.outcome().add(STRICTER.with());
    task.note(
        DataAccess.Direction.READS,
        DataAccess.Kind.SERVICE,
        "Mailbox on " + conversion.text().shown("HOST"));
    code.line(
        "Mailbox mailFolder = new Mailbox(\"%s\", %s);",
        imap ? "imap" : "pop3", task.flag("USE_SSL"));
    code.open("try");
    code.line(
        "mailFolder.open(%s, %s, %s, %s, %s);",
        task.text("HOST"),
        // Without SSL, Talend does not hand the port to its IMAP client.
        imap && !task.flag("USE_SSL") ? "143" : task.number("PORT", 110),
        task.text("USERNAME"),
        task.secret("PASSWORD"),
        imap && task.flag("SPECIFY_MAIL_FOLDER") ? task.text("MAIL_FOLDER") : "\"INBOX\"");
    if (all) {
      code.open("while (mailFolder.next())");
    } else {
      code.line("int mostMails = %s;", task.number("MAX_EMAILS", 10));
      if (task.flag("NEWER_EMAILS")) {
        code.line("mailFolder.keepNewest(mostMails);");
      }
      code.open("while (mailFolder.saved < mostMails && mailFolder.next())");
    }
    filter(task);
    save(task);
    code.close().line("mailFolder.finish(%s);", task.flag("DELETE_FROM_SERVER"));
    code.next("finally").line("mailFolder.close();").close();
    task.put("NB_EMAIL", "mailFolder.saved");
    task.java().finish();
  }

  private static void filter(Task task) {
    Settings settings = task.settings();
    List<String> tests =
        settings.table("ADVANCED_FILTER").stream()
            .map(row ->
                "mailFolder.matches(%s, %s)"
                    .formatted(
                        // Talend spells the column so.
                        Code.literal(row.text("FILTER_TIEM")),
                        JavaExpression.of(row.text("PATTERN", "\"\""))))
            .toList();
    if (!tests.isEmpty()) {
      String relation = settings.text("FILTER_RELATION", "&&").equals("&&") ? " && " : " || ";
      task.code().open("if (!(%s))", String.join(relation, tests)).line("continue;").close();
    }
  }

  private static void save(Task task) {
    // Talend's own default for the name uses a variable of its generated code.
    String name =
        task.settings()
            .text("FILENAME_PATTERN", "\"\"")
            .replaceAll("\\bcounter_tPOP_\\d+", "mailFolder.index")
            .replaceAll("\\bnb_email_tPOP_\\d+", "mailFolder.saved")
            .replaceAll("\\bmessage_tPOP_\\d+", "mailFolder.message");
    task.code()
        .line("String mailName = %s;", task.cell("FILENAME_PATTERN", name, false))
        .line(
            "java.io.File mailFile = mailFolder.save(BaseFolder.file(transform, %s), mailName, %s);",
            task.path("OUTPUT_DIRECTORY", DataAccess.Direction.WRITES),
            task.flag("DELETE_FROM_SERVER"));
    task.put("CURRENT_FILE", "mailName");
    task.put("CURRENT_FILEPATH", "mailFile.getAbsolutePath()");
    task.java().iterate(task.code());
  }
}
