package dev.etl2hop.runtime.datamapper;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class MapFlatTest {
  private final MapShape shape =
      MapShape.of(
          new String[] {
            "csv",
            " row repeats terminator=\n",
            "  a type=string required terminator=, quote=\"",
            "  b type=string required quote=\""
          });

  @Property(seed = "9", tries = 300)
  void writtenCsvIsReadBack(@ForAll("rows") List<List<String>> rows, @ForAll boolean windows) {
    MapNode written = document().add("csv");
    for (List<String> row : rows) {
      MapNode node = written.add("row");
      node.set("a", row.get(0));
      node.set("b", row.get(1));
    }
    MapNode read = document().add("csv");
    MapFlatReader.read(
        read, MapFlatWriter.write(List.of(written), windows ? "\r\n" : "\n", true), 0, false);
    assertThat(read.all("row").stream().map(row -> List.of(row.get("a"), row.get("b"))))
        .isEqualTo(rows);
    assertThat(read.status.isOK()).isTrue();
  }

  @Provide
  Arbitrary<List<List<String>>> rows() {
    return Arbitraries.strings()
        .withChars("x ,\"\r\né")
        .ofMaxLength(5)
        .list()
        .ofSize(2)
        .list()
        .ofMaxSize(4);
  }

  private MapNode document() {
    return MapNode.document(shape, new ExecutionStatus());
  }
}
