package dev.etl2hop.runtime.routines;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.util.Random;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;

class NumberTextTest {
  @Test
  void givesTheDigitsOfJava8() {
    assertThat(NumberText.of(Double.valueOf("2e23"))).isEqualTo("1.9999999999999998E23");
    assertThat(NumberText.of(-0x1p-44)).isEqualTo("-5.6843418860808015E-14");
    assertThat(NumberText.of(Float.valueOf("123456792"))).isEqualTo("1.23456792E8");
    assertThat(new BigDecimal(NumberText.digits(Double.valueOf("2.82879384806159E17")).toString()))
        .isEqualByComparingTo("282879384806159008");
  }

  /** The digests are those of Double.toString and Float.toString on OpenJDK 17. */
  @Test
  void agreesWithJava17() {
    assertThat(Digest.of(numbers().mapToObj(number -> NumberText.of(number))))
        .isEqualTo("91aa4bac0517d807");
    assertThat(Digest.of(numbers().mapToObj(number -> NumberText.of((float) number))))
        .isEqualTo("0206569473aa0b2a");
  }

  private static DoubleStream numbers() {
    Random random = new Random(1);
    DoubleStream.Builder numbers = DoubleStream.builder();
    for (int power = -1075; power <= 1024; power++) {
      numbers.add(Math.scalb(1.0, power));
      numbers.add(Double.parseDouble((1 + random.nextInt(999)) + "E" + power / 3));
    }
    for (int i = 0; i < 20_000; i++) {
      numbers.add(Double.longBitsToDouble(random.nextLong()));
      numbers.add(Double.longBitsToDouble(random.nextLong() >>> (12 + random.nextInt(52))));
      numbers.add(Float.intBitsToFloat(random.nextInt()));
      numbers.add(
          Math.scalb((double) (random.nextLong() >> random.nextInt(64)), random.nextInt(40)));
    }
    return numbers.build();
  }
}
