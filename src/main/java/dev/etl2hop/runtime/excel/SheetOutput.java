package dev.etl2hop.runtime.excel;

import dev.etl2hop.runtime.routines.NumberText;
import dev.etl2hop.runtime.text.ColumnText;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.util.Date;
import java.util.HashMap;
import java.util.Map;
import org.apache.poi.hssf.usermodel.HSSFWorkbook;
import org.apache.poi.ss.usermodel.Cell;
import org.apache.poi.ss.usermodel.CellStyle;
import org.apache.poi.ss.usermodel.Font;
import org.apache.poi.ss.usermodel.Row;
import org.apache.poi.ss.usermodel.Sheet;
import org.apache.poi.ss.usermodel.Workbook;
import org.apache.poi.ss.usermodel.WorkbookFactory;
import org.apache.poi.xssf.streaming.SXSSFWorkbook;

/**
 * Writes rows to one sheet. The file is written at the end, and a new .xlsx is not held in memory.
 */
public final class SheetOutput {
  public static final String AUTHOR = "etl2hop";

  private static final int LONGEST_TEXT = 32767;

  public boolean appendToFile;
  public boolean appendToSheet;
  public boolean createFolder;
  public boolean deleteEmpty;
  public boolean keepFormats;
  public boolean recalculate;
  public boolean truncate;
  public String font = "";
  public String password = "";
  public int rows;

  private final boolean xlsx;
  private final String sheetName;
  private final Map<String, CellStyle> styles = new HashMap<String, CellStyle>();
  private ColumnWidths widths;
  private boolean heading;
  private Workbook workbook;
  private Sheet sheet;
  private Sheet earlier;
  private File file;
  private OutputStream stream;
  private boolean appends;
  private boolean placed;
  private int firstColumn;
  private int rowIndex;
  private int column;

  public SheetOutput(boolean xlsx, String sheetName) {
    this.xlsx = xlsx;
    this.sheetName = xlsx ? sheetName : sheetName.replaceAll("[*:?\\\\/\\[\\]]", "@");
  }

  /** Puts the first cell here, and not below what the sheet holds. Both count from 0. */
  public void startAt(int x, int y) {
    placed = true;
    firstColumn = x;
    rowIndex = y;
  }

  public void open(File target) throws IOException {
    file = target;
    appends = appendToFile && file.exists();
    if (appends) {
      workbook = read();
    } else if (xlsx && keepFormats && file.exists()) {
      earlier = read().getSheet(sheetName);
    }
    if (!appends && file.isFile()) {
      Files.delete(file.toPath());
    }
    openSheet();
  }

  public void open(OutputStream target) {
    stream = target;
    openSheet();
  }

  /** A sheet that has rows already gets no header, unless the first cell is placed. */
  public void header(String[] names) {
    if (placed || rowIndex == 0) {
      heading = true;
      for (String name : names) {
        add(name);
      }
      heading = false;
      endRow();
      rows--;
    }
  }

  /** Numbers and booleans keep their type, and all else becomes text. */
  public void add(Object value) {
    Cell cell = nextCell(value, "");
    if (value instanceof Boolean) {
      cell.setCellValue(((Boolean) value).booleanValue());
    } else if (value instanceof Float && xlsx) {
      cell.setCellValue(Double.parseDouble(NumberText.of(value)));
    } else if (value instanceof Number) {
      cell.setCellValue(((Number) value).doubleValue());
    } else if (value != null) {
      String text = ColumnText.ofAny(value);
      boolean cut = truncate && text.length() > LONGEST_TEXT;
      cell.setCellValue(cut ? text.substring(0, LONGEST_TEXT) : text);
    }
  }

  /** Talend gives Excel the Java pattern as it is. */
  public void add(Date value, String pattern) {
    Cell cell = nextCell(value == null ? null : pattern, value == null ? "" : pattern);
    if (value != null) {
      cell.setCellValue(value);
    }
  }

  public void endRow() {
    rowIndex++;
    column = 0;
    rows++;
  }

  /** Has to come before the header and the rows. */
  public void autoSize(int index) {
    widths = widths == null ? new ColumnWidths(sheet, xlsx) : widths;
    widths.track(firstColumn + index);
  }

  public void save() throws Exception {
    if (widths != null) {
      widths.apply();
    }
    if (recalculate && appendToFile && appendToSheet) {
      workbook.getCreationHelper().createFormulaEvaluator().evaluateAll();
    }
    if (stream != null) {
      write(stream);
      stream.flush();
    } else if (!deleteEmpty || rows > 0 || appends) {
      if (createFolder) {
        Files.createDirectories(file.toPath().getParent());
      }
      OutputStream target = new BufferedOutputStream(new FileOutputStream(file));
      try {
        write(target);
      } finally {
        target.close();
      }
    }
  }

  public void close() throws IOException {
    if (workbook != null) {
      workbook.close();
    }
  }

  private void write(OutputStream target) throws Exception {
    if (password.isEmpty()) {
      workbook.write(target);
      return;
    }
    org.apache.poi.poifs.filesystem.POIFSFileSystem locked =
        new org.apache.poi.poifs.filesystem.POIFSFileSystem();
    org.apache.poi.poifs.crypt.Encryptor encryptor =
        new org.apache.poi.poifs.crypt.EncryptionInfo(
                org.apache.poi.poifs.crypt.EncryptionMode.agile)
            .getEncryptor();
    encryptor.confirmPassword(password);
    OutputStream content = encryptor.getDataStream(locked);
    workbook.write(content);
    content.close();
    locked.writeFilesystem(target);
    locked.close();
  }

  private Workbook read() throws IOException {
    InputStream bytes = new BufferedInputStream(new FileInputStream(file));
    try {
      return WorkbookFactory.create(bytes, password.isEmpty() ? null : password);
    } finally {
      bytes.close();
    }
  }

  private void openSheet() {
    if (workbook == null) {
      workbook = xlsx ? (Workbook) new SXSSFWorkbook() : (Workbook) new HSSFWorkbook();
    }
    if (workbook instanceof HSSFWorkbook) {
      ((HSSFWorkbook) workbook).getInternalWorkbook().getWriteAccess().setUsername(AUTHOR);
    }
    sheet = workbook.getSheet(sheetName);
    if (sheet != null && keepFormats && (xlsx || appendToSheet)) {
      earlier = sheet;
    }
    if (sheet != null && !appendToSheet) {
      workbook.removeSheetAt(workbook.getSheetIndex(sheet));
      sheet = null;
    }
    if (sheet == null) {
      sheet = workbook.createSheet(sheetName);
    } else if (!placed && sheet.getPhysicalNumberOfRows() > 0) {
      rowIndex = sheet.getLastRowNum() + 1;
    }
  }

  /** A null blanks its cell in .xlsx, and leaves it alone in .xls. */
  private Cell nextCell(Object shown, String pattern) {

    int index = firstColumn + column++;
    if (shown == null && !xlsx) {
      return null;
    }
    if (widths != null) {
      widths.note(index, shown, heading);
    }
    CellStyle style = style(index, pattern);
    Row row = sheet.getRow(rowIndex);
    Cell cell = (row == null ? sheet.createRow(rowIndex) : row).createCell(index);
    cell.setCellStyle(style);
    return cell;
  }

  private CellStyle style(int index, String pattern) {
    CellStyle kept = null;
    if (earlier != null) {
      Row row = earlier.getRow(rowIndex);
      Cell cell = row == null ? null : row.getCell(index);
      kept = cell == null ? earlier.getColumnStyle(index) : cell.getCellStyle();
    }
    String key = kept == null ? pattern : "#" + kept.getIndex();
    CellStyle style = (CellStyle) styles.get(key);
    if (style == null) {
      style = workbook.createCellStyle();
      styles.put(key, style);
      if (kept != null) {
        style.cloneStyleFrom(kept);
        return style;
      }
      if (!pattern.isEmpty()) {
        style.setDataFormat(workbook.createDataFormat().getFormat(pattern));
      }
      if (!font.isEmpty()) {
        Font face = workbook.createFont();
        face.setFontName(font);
        style.setFont(face);
      }
    }
    return style;
  }
}
