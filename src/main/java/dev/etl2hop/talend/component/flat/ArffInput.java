package dev.etl2hop.talend.component.flat;

import dev.etl2hop.hop.java.Code;
import dev.etl2hop.hop.java.Phase;
import dev.etl2hop.talend.component.Conversion;
import dev.etl2hop.talend.component.TalendClass;
import dev.etl2hop.talend.java.ColumnJava;
import dev.etl2hop.talend.model.Column;
import java.util.List;

/** tFileInputARFF. Each column takes the attribute in the same place. */
final class ArffInput {
  private ArffInput() {}

  static void convert(Conversion conversion) {
    FlatFile file = FlatFile.reading(conversion, "FILENAME");
    TalendClass java = file.java();
    Code code =
        java.in(Phase.PRODUCE)
            .line("ArffTable arffTable = new ArffTable(%s);", java.file("FILENAME"));
    code.open("for (int rowIndex = 0; rowIndex < arffTable.size(); rowIndex++)");
    java.count(code, "NB_LINE");
    file.newRow(code);
    List<Column> columns = conversion.schema().columns();
    for (int index = 0; index < columns.size(); index++) {
      Column column = columns.get(index);
      String text = "arffTable.text(rowIndex, " + index + ")";
      code.line(
          "parsedRow.%s = %s;",
          column.name(),
          switch (column.type()) {
            case STRING -> text;
            case DATE ->
                "new java.text.SimpleDateFormat(%s).parse(%s)"
                    .formatted(ColumnJava.pattern(column), text);
            default ->
                "(%s) arffTable.number(rowIndex, %d)"
                    .formatted(column.type().javaType(false), index);
          });
    }
    file.sendRow(code);
    code.close();
    java.finish();
  }
}
