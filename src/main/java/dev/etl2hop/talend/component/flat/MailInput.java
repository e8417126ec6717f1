package dev.etl2hop.talend.component.flat;

import dev.etl2hop.hop.java.Code;
import dev.etl2hop.hop.java.Phase;
import dev.etl2hop.report.CannotConvert;
import dev.etl2hop.report.DataAccess;
import dev.etl2hop.report.FindingKind;
import dev.etl2hop.talend.component.Conversion;
import dev.etl2hop.talend.component.TalendClass;
import dev.etl2hop.talend.java.ColumnJava;
import dev.etl2hop.talend.java.JavaExpression;
import dev.etl2hop.talend.model.Column;
import dev.etl2hop.talend.model.Settings;
import java.util.List;

/** tFileInputMail. */
final class MailInput {
  static final FindingKind OUTLOOK_FILE =
      FindingKind.manual(
          "outlook-message",
          "It reads Outlook .msg files, which is not converted.",
          "Save the mails as .eml files, choose MIME in Talend and convert again.");

  static final FindingKind BARE_NAMES =
      FindingKind.note(
          "attachment-names",
          "For safety, an attachment is saved under its bare name, without folders that the sender put into it.");

  private MailInput() {}

  static void convert(Conversion conversion) {
    if (conversion.settings().text("MAIL_TYPE").equals("MSG")) {
      throw new CannotConvert(OUTLOOK_FILE.with());
    }
    FlatFile file = FlatFile.reading(conversion, "FILENAME");
    conversion.outcome().writes(DataAccess.Kind.FILE, conversion.text().shown("ATTACHMENT_PATH"));
    conversion.outcome().add(BARE_NAMES.with());
    TalendClass java = file.java();
    Code code = java.in(Phase.PRODUCE).line("boolean hasRow = false;");
    file.newRow(code);
    Code read = new Code().line("MailFile mailFile = new MailFile(%s);", java.file("FILENAME"));
    for (Settings part : file.settings().table("MAIL_PARTS")) {
      read.line(
          "mailFile.read(%s, %b, %s);",
          JavaExpression.of(part.text("MAIL_PART")),
          part.flag("MULTI_VALUE"),
          JavaExpression.of(part.text("PART_SEPARATOR", "\"\"")));
    }
    read.line("mailFile.saveAttachments(%s);", java.file("ATTACHMENT_PATH"));
    List<Column> columns = conversion.schema().columns();
    for (int index = 0; index < columns.size(); index++) {
      String text = "mailFile.get(" + index + ")";
      read.line(
          "if (%s != null) parsedRow.%s = %s;",
          text, columns.get(index).name(), ColumnJava.parse(columns.get(index), text));
      if (index == 0) {
        // Talend sends the row even when a later column does not parse.
        read.line("hasRow = true;");
      }
    }
    file.attempt(code, read);
    code.open("if (hasRow)");
    file.sendRow(code);
    code.close();
    java.finish();
  }
}
