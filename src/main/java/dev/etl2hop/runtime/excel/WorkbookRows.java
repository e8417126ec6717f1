package dev.etl2hop.runtime.excel;

import dev.etl2hop.runtime.routines.ParserUtils;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Date;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.apache.poi.hssf.record.SSTRecord;
import org.apache.poi.hssf.usermodel.HSSFWorkbook;
import org.apache.poi.ss.usermodel.Cell;
import org.apache.poi.ss.usermodel.CellType;
import org.apache.poi.ss.usermodel.DateUtil;
import org.apache.poi.ss.usermodel.Row;
import org.apache.poi.ss.usermodel.Sheet;
import org.apache.poi.ss.usermodel.Workbook;
import org.apache.poi.ss.usermodel.WorkbookFactory;

/**
 * Reads a workbook that is held in memory. As in Talend the chosen sheets count as one long sheet,
 * of which the header is the start and the footer the end, and a row that is missing is empty.
 */
public final class WorkbookRows {
  public final SheetChoice sheets = new SheetChoice();
  public int header;
  public int footer;
  public boolean headerOnEachSheet;
  public int firstColumn = 1;
  public Integer lastColumn;
  public boolean realValues;
  public String password;
  public String encoding = "ISO-8859-1";

  private final boolean xlsx;
  private final CellText cells = new CellText();
  private final List<Sheet> chosen = new ArrayList<Sheet>();
  private final Set<String> narrowTexts = new HashSet<String>();
  private Workbook workbook;
  private int columns = Integer.MAX_VALUE;
  private int end;
  private int position = -1;
  private int sheetIndex;
  private int rowIndex = -1;
  private Row row;

  public WorkbookRows(boolean xlsx) {
    this.xlsx = xlsx;
  }

  public void open(InputStream bytes) throws IOException {
    try {
      workbook =
          xlsx
              ? WorkbookFactory.create(
                  new BufferedInputStream(bytes), "".equals(password) ? null : password)
              : (Workbook) new HSSFWorkbook(bytes);
    } finally {
      bytes.close();
    }
    if (xlsx && workbook instanceof HSSFWorkbook) {
      throw new IOException("The file is an .xls workbook, and the component is set to .xlsx");
    } else if (!xlsx) {
      findNarrowTexts((HSSFWorkbook) workbook);
    }
    List<String> names = new ArrayList<String>();
    for (int index = 0; index < workbook.getNumberOfSheets(); index++) {
      names.add(workbook.getSheetName(index));
    }
    List<Integer> positions = sheets.among(names, xlsx);
    if (positions.isEmpty()) {
      throw new IllegalArgumentException("Special sheets not exist! The workbook has " + names);
    }
    for (Object each : positions) {
      Sheet sheet = workbook.getSheetAt(((Integer) each).intValue());
      if (height(sheet) > 0) {
        chosen.add(sheet);
        end += height(sheet);
      }
    }
    if (lastColumn != null) {
      columns = lastColumn.intValue();
    } else if (!xlsx && !chosen.isEmpty()) {
      columns = 0;
      for (Object each : (Sheet) chosen.get(0)) {
        columns = Math.max(columns, (int) ((Row) each).getLastCellNum());
      }
    }
  }

  public boolean next() {
    while (++position < end - Math.max(footer, 0)) {
      if (++rowIndex == height(sheet())) {
        sheetIndex++;
        rowIndex = 0;
      }
      if (headerOnEachSheet
          ? rowIndex >= header && rowIndex < height(sheet()) - footer
          : position >= header) {
        row = sheet().getRow(rowIndex);
        return true;
      }
    }
    return false;
  }

  public String sheetName() {
    return sheet().getSheetName();
  }

  /** The pattern is for a date that is to become text; it may be null. */
  public String text(int column, String datePattern) {
    if (xlsx) {
      return cells.ofXlsx(cell(column), datePattern);
    }
    String text = cells.ofXls(cell(column), realValues);
    return narrowTexts.contains(text)
        ? new String(text.getBytes(StandardCharsets.ISO_8859_1), Charset.forName(encoding))
        : text;
  }

  /**
   * An .xls file keeps a text of Latin letters in one byte each, and Talend decodes those bytes
   * with the component's encoding. Talend's own files have two bytes throughout, so ours count as
   * such.
   */
  private void findNarrowTexts(HSSFWorkbook book) {
    if (book.getInternalWorkbook().getWriteAccess().getUsername().equals(SheetOutput.AUTHOR)) {
      return;
    }
    SSTRecord texts = (SSTRecord) book.getInternalWorkbook().findFirstRecordBySid(SSTRecord.sid);
    for (int index = 0; texts != null && index < texts.getNumUniqueStrings(); index++) {
      String text = texts.getString(index).getString();
      if ((texts.getString(index).getOptionFlags() & 1) == 0 && !text.matches("\\p{ASCII}*")) {
        narrowTexts.add(text);
      }
    }
  }

  /** Null when the cell holds no date. Only in .xlsx may a text stand for one. */
  public Date date(int column, String text, String pattern) {
    Cell cell = cell(column);
    if (!xlsx) {
      return cells.xlsDate(cell);
    } else if (cell.getCellType() == CellType.NUMERIC && DateUtil.isCellDateFormatted(cell)) {
      return cell.getDateCellValue();
    }
    Date date = ParserUtils.parseTo_Date(text, pattern);
    int year = date.toInstant().atZone(java.time.ZoneId.systemDefault()).getYear();
    return year < 1900 || year > 9999 ? null : date;
  }

  public void close() throws IOException {
    if (workbook != null) {
      workbook.close();
    }
  }

  private Cell cell(int column) {
    int index = column + firstColumn - 1;
    return row == null || index >= columns ? null : row.getCell(index);
  }

  private Sheet sheet() {
    return (Sheet) chosen.get(sheetIndex);
  }

  private static int height(Sheet sheet) {
    return sheet.getPhysicalNumberOfRows() == 0 ? 0 : sheet.getLastRowNum() + 1;
  }
}
