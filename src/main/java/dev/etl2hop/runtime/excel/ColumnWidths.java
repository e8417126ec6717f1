package dev.etl2hop.runtime.excel;

import dev.etl2hop.runtime.text.ColumnText;
import java.util.HashMap;
import java.util.Map;
import org.apache.poi.ss.usermodel.Sheet;
import org.apache.poi.xssf.streaming.SXSSFSheet;

/** Auto-sizes columns as Talend does: by the font in .xlsx, and by the characters in .xls. */
public final class ColumnWidths {
  private final Sheet sheet;
  private final boolean byFont;
  private final Map<Integer, Integer> widths = new HashMap<Integer, Integer>();

  /** Talend fails on a machine without fonts, where this counts characters in .xlsx too. */
  public ColumnWidths(Sheet sheet, boolean xlsx) {
    this.sheet = sheet;
    byFont = xlsx && hasFonts();
  }

  /** Has to come before the column's first cell. */
  public void track(int column) {
    widths.put(column, (sheet.getColumnWidth(column) + 255) / 256);
    if (byFont && sheet instanceof SXSSFSheet) {
      ((SXSSFSheet) sheet).trackColumnForAutoSizing(column);
    }
  }

  /** A value that fills its column widens it by two more, which a heading does not. */
  public void note(int column, Object shown, boolean heading) {
    Integer width = byFont || shown == null ? null : (Integer) widths.get(column);
    if (width != null) {
      int length =
          shown instanceof Number
              ? Math.min(10, String.valueOf(((Number) shown).doubleValue()).length())
              : ColumnText.ofAny(shown).trim().length();
      if (length >= width.intValue()) {
        widths.put(column, heading ? length : length + 2);
      }
    }
  }

  public void apply() {
    for (Object each : widths.keySet()) {
      int column = ((Integer) each).intValue();
      if (byFont) {
        sheet.autoSizeColumn(column, true);
      } else {
        sheet.setColumnWidth(column, Math.min(((Integer) widths.get(each)).intValue(), 255) * 256);
      }
    }
  }

  private static boolean hasFonts() {
    try {
      java.awt.font.FontRenderContext context =
          new java.awt.font.FontRenderContext(null, true, true);
      return new java.awt.Font("Dialog", 0, 10).getStringBounds("0", context).getWidth() > 0;
    } catch (Throwable noFontSystem) {
      return false;
    }
  }
}
