package dev.etl2hop.talend.component.row;

import dev.etl2hop.talend.component.Registry;
import dev.etl2hop.talend.plan.Synthetic;

/** The commonest components that make, show, filter, sort, group and route rows. */
public final class RowComponents {
  private RowComponents() {}

  public static void register(Registry registry) {
    registry.add("tFixedFlowInput", "Data Grid, or a Java class", FixedFlowInput::convert);
    registry.add("tLogRow", "Write to Log, or a Java class", LogRow::convert);
    registry.add("tFilterRow", "Filter Rows, or a Java class", FilterRow::convert);
    registry.add("tFilterColumns", "Select Values, or a Java class", CopyRows::byName);
    registry.add("tSortRow", "Sort Rows, or a Java class", SortRow::convert);
    registry.add("tAggregateRow", "Java class", AggregateRow::convert);
    registry.add("tUniqRow", "Unique Rows (HashSet), or a Java class", UniqueRow::convert);
    registry.add("tReplicate", "Dummy that copies its rows, or a Java class", CopyRows::replicate);
    registry.add("tUnite", "Append Streams, or a Java class", CopyRows::unite);
    registry.add(
        "tPartitioner tCollector tDepartitioner tRecollector",
        "Select Values, in a flow with one partition",
        CopyRows::partition);
    registry.add(Synthetic.PASS_THROUGH, "Select Values", CopyRows::passThrough);
  }
}
