package dev.etl2hop.talend.read;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNoException;

import dev.etl2hop.fixture.Fuzz;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class SettingFuzzTest {
  @Property(seed = "1", tries = 1500)
  void escapesNeverLengthenAContextValue(@ForAll("values") String typed) {
    assertThat(ContextValue.atRunTime(typed).length()).isLessThanOrEqualTo(typed.length());
  }

  @Property(seed = "1", tries = 1500)
  void anyPasswordIsCipherTextOrNot(@ForAll("passwords") String value) {
    assertThatNoException().isThrownBy(() -> CipherText.is(value, true));
  }

  @Provide
  Arbitrary<String> values() {
    return Fuzz.texts("\" ' \\ \\u 00e9 d83d n $1").map(text -> '"' + text + '"');
  }

  @Provide
  Arbitrary<String> passwords() {
    return Fuzz.texts("A AB ABCD / + = ==");
  }
}
