package dev.etl2hop.talend.component.excel;

import dev.etl2hop.talend.component.Registry;

/** Excel workbooks. */
public final class ExcelComponents {
  private ExcelComponents() {}

  public static void register(Registry registry) {
    registry.add("tFileInputExcel", "Java class", ExcelFileInput::convert);
    registry.add("tFileOutputExcel", "Java class", ExcelFileOutput::convert);
  }
}
