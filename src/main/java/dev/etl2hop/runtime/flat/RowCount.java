package dev.etl2hop.runtime.flat;

import java.io.BufferedReader;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.util.Locale;
import org.apache.poi.ss.usermodel.Row;
import org.apache.poi.ss.usermodel.Sheet;
import org.apache.poi.ss.usermodel.Workbook;
import org.apache.poi.ss.usermodel.WorkbookFactory;

/** The counting of tFileRowCount. */
public final class RowCount {
  private RowCount() {}

  public static int of(File file, String encoding, String separator, boolean ignoreEmpty)
      throws IOException {
    String name = file.getName().toLowerCase(Locale.ROOT);
    if (name.endsWith(".xlsx")) {
      throw new RuntimeException("not support excel 2007");
    }
    InputStream bytes = new FileInputStream(file);
    try {
      return name.endsWith(".xls")
          ? sheetRows(WorkbookFactory.create(bytes), ignoreEmpty)
          : lines(
              new BufferedReader(new InputStreamReader(bytes, encoding)), separator, ignoreEmpty);
    } finally {
      bytes.close();
    }
  }

  /** Empty rows at the end never count. A carriage return before "\n" makes a row not empty. */
  private static int lines(Reader text, String separator, boolean ignoreEmpty) throws IOException {
    int filled = 0;
    int lastFilled = 0;
    int row = 1;
    int matched = 0;
    for (int next = text.read(); next >= 0 && !separator.isEmpty(); next = text.read()) {
      if (next != separator.charAt(matched)) {
        filled += lastFilled == row ? 0 : 1;
        lastFilled = row;
        matched = 0;
      } else if (++matched == separator.length()) {
        row++;
        matched = 0;
      }
    }
    return ignoreEmpty ? filled : lastFilled;
  }

  private static int sheetRows(Workbook book, boolean ignoreEmpty) {
    int count = 0;
    for (int index = 0; index < book.getNumberOfSheets(); index++) {
      Sheet sheet = book.getSheetAt(index);
      for (int number = 0; number <= sheet.getLastRowNum(); number++) {
        Row row = sheet.getRow(number);
        count += ignoreEmpty && (row == null || row.getPhysicalNumberOfCells() == 0) ? 0 : 1;
      }
    }
    return count;
  }
}
