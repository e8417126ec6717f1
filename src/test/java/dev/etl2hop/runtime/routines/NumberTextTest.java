package dev.etl2hop.runtime.routines;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.math.BigDecimal;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class NumberTextTest {
  @Test
  void givesTheDigitsOfJava8() {
    assertThat(NumberText.of(Double.valueOf("2e23"))).isEqualTo("1.9999999999999998E23");
    assertThat(NumberText.of(-0x1p-44)).isEqualTo("-5.6843418860808015E-14");
    assertThat(NumberText.of(123456792f)).isEqualTo("1.23456792E8");
    assertThat(new BigDecimal(NumberText.digits(Double.valueOf("2.82879384806159E17")).toString()))
        .isEqualByComparingTo("282879384806159008");
  }

  @Test
  void agreesWithAJavaThatStillHasThoseDigits() {
    assumeTrue(Runtime.version().feature() < 19);
    SplittableRandom random = new SplittableRandom(1);
    for (int power = -1075; power <= 1024; power++) {
      check(Math.scalb(1.0, power));
      check(Double.parseDouble((1 + random.nextInt(999)) + "E" + power / 3));
    }
    for (int i = 0; i < Integer.getInteger("numbers", 20_000); i++) {
      check(Double.longBitsToDouble(random.nextLong()));
      check(Double.longBitsToDouble(random.nextLong() >>> random.nextInt(12, 64)));
      check(Float.intBitsToFloat(random.nextInt()));
      check(Math.scalb((double) (random.nextLong() >> random.nextInt(64)), random.nextInt(40)));
    }
  }

  private static void check(double number) {
    assertThat(NumberText.of(number)).isEqualTo(Double.toString(number));
    assertThat(NumberText.of((float) number)).isEqualTo(Float.toString((float) number));
  }
}
