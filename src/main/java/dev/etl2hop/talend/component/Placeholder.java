package dev.etl2hop.talend.component;

import dev.etl2hop.hop.model.Field;
import dev.etl2hop.hop.model.RowHop;
import dev.etl2hop.hop.model.Transform;
import dev.etl2hop.talend.model.Link;
import dev.etl2hop.talend.model.Schema;
import dev.etl2hop.talend.plan.JobGraph;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Holds the place of a component that was not converted: its name, its hops and its schemas. */
public final class Placeholder {
  private Placeholder() {}

  public static void add(Conversion conversion) {
    Fragment fragment = conversion.hop();
    JobGraph graph = conversion.plan().graph();
    List<Link> outputs = graph.rowsFrom(conversion.node());
    if (Stream.concat(
            graph.from(conversion.node()).stream(), graph.into(conversion.node()).stream())
        .allMatch(link -> link.kind().startsSubjob())) {
      fragment.action("", "DUMMY");
      return;
    }
    List<Link> inputs = conversion.inputs();
    for (Link input : inputs) {
      String suffix = fragment.transforms().isEmpty() ? "" : input.name();
      Transform dummy = fragment.transform(suffix, "Dummy", List.of());
      fragment.behind(Optional.empty(), dummy, input.schema().fields());
      fragment.receive(input, dummy.name(), RowHop.Kind.MAIN);
    }
    for (Link output : outputs) {
      fragment.emit(
          output,
          inputs.isEmpty()
              ? noRows(fragment, output)
              : through(fragment, inputs.getFirst(), output));
    }
    if (fragment.transforms().isEmpty()) {
      fragment.then("", "Dummy", List.of());
    }
  }

  private static String noRows(Fragment fragment, Link output) {
    List<Field> fields = output.schema().fields();
    String suffix = fragment.transforms().isEmpty() ? "" : output.name();
    Transform grid = fragment.transform(suffix, "DataGrid", List.of(Reshape.declared(fields)));
    return fragment.behind(Optional.empty(), grid, fields);
  }

  private static String through(Fragment fragment, Link input, Link output) {
    Schema from = input.schema();
    Schema to = output.schema();
    return from.fields().equals(to.fields())
        ? fragment.nameFor("")
        : Reshape.add(
            fragment,
            output.name(),
            Optional.of(fragment.nameFor("")),
            from.fields(),
            to.fields(),
            Reshape.byName(from, to));
  }
}
