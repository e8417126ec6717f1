package dev.etl2hop.talend.component.fields;

import dev.etl2hop.hop.java.Code;
import dev.etl2hop.talend.component.TalendClass;
import dev.etl2hop.talend.model.Link;
import dev.etl2hop.talend.model.Schema;

/** Generates the sending of a row down a REJECT link. */
public final class Rejects {
  private Rejects() {}

  /** The code and the message are Java; each is set if the link has its column. */
  public static void send(
      TalendClass java,
      Code code,
      String row,
      Schema schema,
      Link reject,
      String errorCode,
      String message) {
    java.copy(code, row, schema, reject);
    if (reject.schema().column("errorCode").isPresent() && !errorCode.equals("null")) {
      code.line("%s.errorCode = %s;", reject.name(), errorCode);
    }
    if (reject.schema().column("errorMessage").isPresent()) {
      code.line("%s.errorMessage = %s;", reject.name(), message);
    }
    code.text(java.send(reject));
  }
}
