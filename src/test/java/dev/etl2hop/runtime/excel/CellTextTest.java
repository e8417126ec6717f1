package dev.etl2hop.runtime.excel;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.util.Locale;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.LongRange;
import org.apache.poi.ss.usermodel.DataFormatter;

class CellTextTest {
  @Property(tries = 2000, seed = "1")
  void theShortWayShowsANumberAsPoiDoes(
      @ForAll @LongRange(min = -99_999_999_999L, max = 99_999_999_999L) long digits,
      @ForAll @IntRange(max = 12) int scale) {
    double value = BigDecimal.valueOf(digits, scale).doubleValue();
    assertThat(CellText.general(value))
        .isIn(null, new DataFormatter(Locale.US).formatRawCellContents(value, 0, "General"));
  }
}
