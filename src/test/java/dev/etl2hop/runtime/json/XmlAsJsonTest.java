package dev.etl2hop.runtime.json;

import static org.assertj.core.api.Assertions.assertThat;

import dev.etl2hop.runtime.xml.XmlParser;
import java.io.IOException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The expected texts are what json-lib 2.4, which Talend uses, gives. */
class XmlAsJsonTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          <r><a>1</a></r> | {"r":{"a":"1"}}
          <r><a>1</a><a>2</a></r> | {"r":["1","2"]}
          <r k='v'><a k='1'>t</a><b k='1'/></r> | {"r":{"@k":"v","a":{"@k":"1","#text":"t"},"b":{"@k":"1"}}}
          <r><a>null</a><b>[1,2]</b><f>a/b&lt;/x</f><g>[abc]</g></r> | {"r":{"a":null,"b":[1,2],"f":"a/b<\\/x","g":"[abc]"}}
          """)
  void theTreeDecidesWhatIsAnArrayAndWhatAnObject(String xml, String json) throws IOException {
    assertThat(new XmlAsJson().text(new XmlParser().parse(xml))).isEqualTo(json);
  }
}
