package dev.etl2hop.runtime.routines;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class DateTextTest {
  @Test
  void namesAZoneThatLaterJavasGiveAsAnOffset() {
    assertThat(DateText.zoneName("America/Sao_Paulo", true)).isEqualTo("BRST");
    assertThat(DateText.zoneName("Asia/Singapore", false)).isEqualTo("SGT");
    assertThat(DateText.zoneName("Australia/West", false)).isNull();
  }
}
