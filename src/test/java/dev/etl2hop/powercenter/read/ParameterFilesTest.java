package dev.etl2hop.powercenter.read;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.etl2hop.fixture.Fuzz;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class ParameterFilesTest {
  @Property(seed = "1", tries = 500)
  void noLinesAroundAParameterAndNoWayOfSavingChangeIt(@ForAll("lines") String noise)
      throws IOException {
    String text = noise + "\n[Sales.WF:daily.ST:load]\n$$City=Zürich\n" + noise;
    List<String> clean = read(text.getBytes(UTF_8));

    assertThat(clean).contains("load.City=Zürich");
    assertThat(read(("\uFEFF" + text.replaceAll("\r?\n", "\r\n")).getBytes(UTF_8)))
        .isEqualTo(clean);
    assertThat(read(text.getBytes(UTF_16))).isEqualTo(clean);
  }

  @Example
  void aValueInAnotherEncodingIsRefusedAndACommentIsNot() throws IOException {
    assertThat(read("# für\n[Global]\n$$N=1".getBytes(ISO_8859_1))).containsOnly("N=1");
    assertThatThrownBy(() -> read("[Global]\n$$City=Zürich".getBytes(ISO_8859_1)))
        .hasMessageStartingWith("line 2 is not UTF-8");
  }

  @Provide
  Arbitrary<String> lines() {
    return Fuzz.texts("[ ] Global . : $ $$ a = # ${ $PMRootDir");
  }

  private static List<String> read(byte[] content) throws IOException {
    ParameterFiles files = new ParameterFiles();
    files.read(Path.of("test.par"), new ByteArrayInputStream(content));
    return files.variables().stream().map(each -> each.name() + "=" + each.value()).toList();
  }
}
