package dev.etl2hop.talend.component.row;

import static dev.etl2hop.hop.model.Tag.tag;

import dev.etl2hop.hop.java.Code;
import dev.etl2hop.hop.java.Phase;
import dev.etl2hop.hop.model.Field;
import dev.etl2hop.hop.model.RowHop;
import dev.etl2hop.hop.model.Tag;
import dev.etl2hop.hop.model.Transform;
import dev.etl2hop.report.CannotConvert;
import dev.etl2hop.report.FindingKind;
import dev.etl2hop.talend.component.Conversion;
import dev.etl2hop.talend.component.Fragment;
import dev.etl2hop.talend.component.Reshape;
import dev.etl2hop.talend.component.TalendClass;
import dev.etl2hop.talend.model.Column;
import dev.etl2hop.talend.model.Link;
import dev.etl2hop.talend.model.Node;
import dev.etl2hop.talend.model.Schema;
import dev.etl2hop.talend.plan.JobGraph;
import java.util.List;
import java.util.Optional;

/** The components that only copy columns from their inputs to their outputs. */
final class CopyRows {
  static final FindingKind ONE_PARTITION =
      FindingKind.partial(
          "one-partition",
          "The flow runs as one partition, so %s sees all the rows, where in Talend it saw each partition's.",
          "Check that its result does not depend on how the rows were shared out.");

  static final FindingKind NOT_STARTED =
      FindingKind.manual(
          "collector-without-source",
          "No partitioning component could be found that gives it rows.",
          "Link the two flows in Hop.");

  private CopyRows() {}

  /** The components around a partitioned flow, which planning has linked. */
  static void partition(Conversion conversion) {
    if (conversion.optionalInput().isEmpty()) {
      throw new CannotConvert(NOT_STARTED.with());
    } else if (conversion.node().type().equals("tCollector")) {
      reportGroupers(conversion, conversion.node());
    }
    byName(conversion);
  }

  private static void reportGroupers(Conversion conversion, Node node) {
    JobGraph graph = conversion.plan().graph();
    if (node.type().matches("t(Aggregate|Denormalize|Sort|Uniq|Sample|Memorize|Java).*")) {
      conversion.outcome().add(ONE_PARTITION.with(node.name()));
    } else if (!node.type().equals("tDepartitioner")) {
      graph.rowsFrom(node).forEach(link -> reportGroupers(conversion, graph.node(link.target())));
    }
  }

  /** tFilterColumns. */
  static void byName(Conversion conversion) {
    Schema input = conversion.input().schema();
    List<Link> outputs = conversion.outputs();
    Schema output = outputs.isEmpty() ? conversion.schema() : outputs.getFirst().schema();
    if (conversion.mayBeNative()
        && !output.columns().isEmpty()
        && outputs.stream().allMatch(link -> link.schema().fields().equals(output.fields()))
        && output.columns().stream()
            .allMatch(column -> column.takesAsItIs(input.column(column.name())))) {
      Reshape.add(
          conversion.hop(),
          "",
          Optional.empty(),
          input.fields(),
          output.fields(),
          Reshape.byName(input, output));
      return;
    }
    TalendClass java = conversion.java();
    String row = java.input();
    java.count(java.in(Phase.ROW), "NB_LINE");
    java.forward(java.in(Phase.ROW), row, input, outputs);
    java.finish();
  }

  static void passThrough(Conversion conversion) {
    if (conversion.optionalInput().isPresent()) {
      byName(conversion);
    } else if (!conversion.outputs().isEmpty()) {
      throw new Conversion.NoInput();
    }
  }

  static void replicate(Conversion conversion) {
    if (conversion.mayBeNative() && conversion.keepsLayout()) {
      conversion.hop().then("", "Dummy", conversion.schema().fields());
      return;
    }
    TalendClass java = conversion.java();
    java.input();
    java.count(java.in(Phase.ROW), "NB_LINE");
    sendByPosition(conversion, java, conversion.input());
    java.finish();
  }

  static void unite(Conversion conversion) {
    Link first = conversion.input();
    List<Link> inputs = conversion.inputs();
    if (conversion.mayBeNative() && conversion.keepsLayout()) {
      append(conversion, first, inputs.subList(1, inputs.size()));
      return;
    }
    TalendClass java = conversion.java();
    Code code = java.in(Phase.ROW);
    java.count(code, "NB_LINE");
    for (Link input : inputs) {
      java.in(Phase.PRODUCE).text(java.stream(input));
      code.open("if (incoming instanceof %s)", java.type(input));
      code.line("%s = (%s) incoming;", java.row(input), java.type(input));
      sendByPosition(conversion, java, input);
      code.close();
    }
    java.finish();
  }

  private static void append(Conversion conversion, Link first, List<Link> rest) {
    Fragment fragment = conversion.hop();
    List<Field> fields = conversion.schema().fields();
    if (rest.isEmpty()) {
      fragment.then("", "Dummy", fields);
      return;
    }
    Optional<String> previous = Optional.empty();
    for (Link tail : rest) {
      List<Tag> streams =
          List.of(
              tag("head_name", previous.orElseGet(() -> conversion.sourceOf(first))),
              tag("tail_name", conversion.sourceOf(tail)));
      Transform transform =
          fragment.transform(previous.isEmpty() ? "" : tail.name(), "Append", streams);
      String name = fragment.behind(Optional.empty(), transform, fields);
      previous.ifPresentOrElse(
          head -> fragment.hop(head, name, RowHop.Kind.INFO),
          () -> fragment.receive(first, name, RowHop.Kind.INFO));
      fragment.receive(tail, name, RowHop.Kind.INFO);
      previous = Optional.of(name);
    }
  }

  private static void sendByPosition(Conversion conversion, TalendClass java, Link input) {
    Code code = java.in(Phase.ROW);
    List<Column> from = input.schema().columns();
    for (Link output : conversion.outputs()) {
      if (output.schema().takesRowsOf(input.schema())) {
        code.text(java.send(output, input.name()));
        continue;
      }
      List<Column> to = output.schema().columns();
      code.line("%s = new %s();", java.row(output), java.type(output));
      for (int index = 0; index < Math.min(from.size(), to.size()); index++) {
        code.line(
            "%s.%s = %s.%s;",
            output.name(), to.get(index).name(), input.name(), from.get(index).name());
      }
      code.text(java.send(output));
    }
  }
}
