package dev.etl2hop.talend.component.regroup;

import dev.etl2hop.talend.component.Registry;

/** Components that make several rows of one, one of several, or pick among them. */
public final class RegroupComponents {
  private RegroupComponents() {}

  public static void register(Registry registry) {
    registry.add("tNormalize", "Java class", SplitRows::normalize);
    registry.add("tSplitRow", "Java class", SplitRows::byMapping);
    registry.add("tUnpivotRow", "Java class", SplitRows::unpivot);
    registry.add("tDenormalize", "Java class", Denormalize::hashed);
    registry.add("tDenormalizeSortedRow", "Java class", Denormalize::sorted);
    registry.add("tAggregateSortedRow", "Java class", AggregateSorted::convert);
    registry.add("tPivotToColumnsDelimited", "Java class", PivotToFile::convert);
    registry.add("tSampleRow", "Sample Rows, or a Java class", SampleRow::convert);
    registry.add("tMemorizeRows", "Java class", MemorizeRows::convert);
    registry.add("tExternalSortRow", "Java class that runs GNU sort", ExternalSort::convert);
  }
}
