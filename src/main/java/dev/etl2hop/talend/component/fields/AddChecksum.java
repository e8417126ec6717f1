package dev.etl2hop.talend.component.fields;

import dev.etl2hop.hop.java.Code;
import dev.etl2hop.hop.java.Phase;
import dev.etl2hop.talend.component.Conversion;
import dev.etl2hop.talend.component.TalendClass;
import dev.etl2hop.talend.model.Column;
import dev.etl2hop.talend.model.Link;
import dev.etl2hop.talend.model.Schema;
import dev.etl2hop.talend.model.Settings;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** tAddCRCRow. Hop's Add a Checksum prints nulls, dates and decimals in another way. */
final class AddChecksum {
  private AddChecksum() {}

  static void convert(Conversion conversion) {
    Schema input = conversion.input().schema();
    List<Column> columns = conversion.schema().columns();
    List<Settings> used = conversion.settings().table("IMPLICATION");
    TalendClass java = conversion.java();
    String row = java.input();
    Code code = java.in(Phase.ROW);
    String values =
        IntStream.range(0, Math.min(used.size(), columns.size() - 1))
            .filter(index -> used.get(index).flag("USE_IN_CRC"))
            .mapToObj(index -> row + "." + input.required(columns.get(index).name()).name())
            .collect(Collectors.joining(", "));
    code.line(
        "long rowChecksum = RowChecksum.of(%s, new Object[] {%s});",
        Code.literal(conversion.settings().text("CRC_TYPE", "crc32")), values);
    java.count(code, "NB_LINE");
    for (Link link : conversion.outputs()) {
      java.copy(code, row, input, link);
      code.line("%s.%s = rowChecksum;", link.name(), columns.getLast().name());
      code.text(java.send(link));
    }
    java.finish();
  }
}
