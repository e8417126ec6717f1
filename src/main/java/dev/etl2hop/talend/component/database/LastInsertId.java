package dev.etl2hop.talend.component.database;

import dev.etl2hop.hop.java.Code;
import dev.etl2hop.hop.java.Phase;
import dev.etl2hop.talend.component.Conversion;
import dev.etl2hop.talend.component.TalendClass;
import dev.etl2hop.talend.model.Link;

/** The LastInsertId components. */
final class LastInsertId {
  private LastInsertId() {}

  static void convert(Conversion conversion) {
    DatabaseNode database = DatabaseNode.of(conversion);
    Link input = conversion.input();
    TalendClass java = conversion.java();
    new ConnectionUse(conversion, database).open(java);
    String query =
        switch (database.vendor()) {
          case SQL_SERVER, SYBASE -> "SELECT @@IDENTITY";
          case AS400, DB2 -> "VALUES IDENTITY_VAL_LOCAL()";
          default -> "SELECT LAST_INSERT_ID()";
        };
    String row = java.input();
    Code code =
        java.in(Phase.ROW)
            .line("long insertedId = databaseSession.number(%s);", Code.literal(query));
    java.count(code, "NB_LINE");
    for (Link link : conversion.outputs()) {
      java.copy(code, row, input.schema(), link);
      link.schema()
          .column("last_insert_id")
          .ifPresent(column ->
              code.line(
                  "%s.last_insert_id = (%s) insertedId;",
                  link.name(), column.type().javaType(false)));
      code.text(java.send(link));
    }
    java.finish();
  }
}
