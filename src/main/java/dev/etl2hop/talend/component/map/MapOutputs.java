package dev.etl2hop.talend.component.map;

import dev.etl2hop.hop.java.Code;
import dev.etl2hop.hop.java.Phase;
import dev.etl2hop.talend.component.TalendClass;
import dev.etl2hop.talend.java.ColumnJava;
import dev.etl2hop.talend.java.JavaExpression;
import dev.etl2hop.talend.model.Column;
import dev.etl2hop.talend.model.Link;
import dev.etl2hop.talend.model.Mapper;
import dev.etl2hop.talend.model.TalendType;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Generates a tMap's variables and outputs. All are computed before any is sent. */
final class MapOutputs {
  private final Delivery delivery;
  private final TalendClass java;
  private final MapTables tables;
  private final List<Mapper.Output> outputs;
  private final boolean rejectsPossible;
  private int methods;

  MapOutputs(TalendClass java, MapTables tables, Delivery delivery) {
    this.delivery = delivery;
    this.java = java;
    this.tables = tables;
    outputs = tables.mapper().outputs().stream().filter(table -> !table.errorReject()).toList();
    rejectsPossible = outputs.stream().anyMatch(Mapper.Output::reject) && !tables.leavesNoReject();
  }

  void write(Code code) {
    boolean survives = delivery.survivesErrors();
    for (Link link : tables.outputs()) {
      if (hasJoinTable(link)) {
        java.fields().line("final List %sRows = new ArrayList();", link.name());
      }
    }
    clear(code);
    if (survives) {
      code.open("try");
    }
    variables(code);
    ordinaryOutputs(code);
    outputs.stream()
        .filter(table -> !table.isOrdinary())
        .sorted(
            Comparator.comparing(Mapper.Output::reject)
                .thenComparing(Mapper.Output::innerJoinReject))
        .forEach(table -> rejection(table).ifPresent(test -> output(code, table, List.of(test))));
    if (survives) {
      errorOutput(code.next("catch (Exception rowFault)"));
      code.close();
    }
    for (Link link : tables.outputs()) {
      if (hasJoinTable(link)) {
        code.open("for (Object joinedRow : %sRows)", link.name())
            .text(java.send(link, "joinedRow"))
            .close();
      } else {
        code.line("if (%s != null) %s", link.name(), delivery.send().apply(link));
      }
    }
  }

  private void clear(Code code) {
    for (Link link : tables.outputs()) {
      code.line(hasJoinTable(link) ? "%sRows.clear();" : "%s = null;", java.row(link));
    }
  }

  private void variables(Code code) {
    List<Mapper.Entry> variables = tables.mapper().variables();
    if (variables.isEmpty()) {
      return;
    }
    String type =
        java.type(
            "Var",
            variables.stream().map(v -> Column.of(v.name(), v.type(), v.nullable())).toList());
    java.fields().line("%s Var;", type);
    java.in(Phase.BEGIN).line("Var = new %s();", type);
    for (Mapper.Entry variable : variables) {
      code.line(
          "Var.%s = %s;",
          variable.name(), value(variable, variable.type(), variable.nullable(), "Var"));
    }
  }

  private void ordinaryOutputs(Code code) {
    if (rejectsPossible) {
      code.line(
          "boolean noOutputTookIt = %s;", tables.hasInnerJoin() ? "!innerJoinFailed" : "true");
    }
    List<String> joined = tables.hasInnerJoin() ? List.of("!innerJoinFailed") : List.of();
    outputs.stream()
        .filter(Mapper.Output::isOrdinary)
        .forEach(table -> output(code, table, joined));
  }

  private Optional<String> rejection(Mapper.Output table) {
    boolean filtered = table.reject() && rejectsPossible;
    boolean unjoined = table.innerJoinReject() && tables.hasInnerJoin();
    if (filtered) {
      return Optional.of(unjoined ? "(noOutputTookIt || innerJoinFailed)" : "noOutputTookIt");
    }
    return unjoined ? Optional.of("innerJoinFailed") : Optional.empty();
  }

  private void output(Code code, Mapper.Output table, List<String> preconditions) {
    Optional<Link> link = tables.linkOf(table);
    if (link.isEmpty()) {
      return;
    }
    List<String> tests = new ArrayList<>(preconditions);
    if (!table.filter().isBlank()) {
      JavaExpression filter = MapTables.java(table.filter(), table.name());
      tests.add(tests.isEmpty() ? filter.java() : "(" + filter + ")");
    }
    if (!tests.isEmpty()) {
      code.open("if (%s)", String.join(" && ", tests));
    }
    if (rejectsPossible && table.isOrdinary()) {
      code.line("noOutputTookIt = false;");
    }
    fill(code, table, link.get());
    if (!tests.isEmpty()) {
      code.close();
    }
  }

  private void fill(Code code, Mapper.Output table, Link link) {
    String method =
        "map_" + (table.joinTableOf().isEmpty() ? link.name() : link.name() + ++methods);
    Code body = java.members().blank().open("void %s() throws Exception", method);
    body.line("%s = new %s();", link.name(), java.type(link));
    for (Mapper.Entry entry : table.entries()) {
      link.schema()
          .column(entry.name())
          .ifPresent(column ->
              body.line(
                  "%s.%s = %s;",
                  link.name(),
                  column.name(),
                  value(entry, column.type(), column.nullable(), table.name())));
    }
    if (hasJoinTable(link)) {
      body.line("%sRows.add(%1$s);", link.name());
    }
    body.close();
    code.line("%s%s();", delivery.guard().apply(link), method);
  }

  private void errorOutput(Code code) {
    clear(code);
    java.put(code, "ERROR_MESSAGE", "FaultText.messageOf(rowFault)");
    for (Mapper.Output table : tables.mapper().outputs()) {
      Optional<Link> link = tables.linkOf(table).filter(_ -> table.errorReject());
      if (link.isPresent()) {
        fill(code.open("try"), table, link.get());
        code.line("%s.errorMessage = FaultText.messageOf(rowFault);", link.get().name());
        code.line("%s.errorStackTrace = ColumnText.stackTrace(rowFault);", link.get().name());
        code.next("catch (Exception secondFault)").line("%s = null;", link.get().name());
        code.line("transform.logError(\"A row is dropped\", secondFault);").close();
      }
    }
  }

  private static String value(Mapper.Entry entry, TalendType type, boolean nullable, String table) {
    return entry.expression().isBlank()
        ? ColumnJava.empty(type, nullable)
        : MapTables.java(entry.expression(), table + "." + entry.name()).java();
  }

  private boolean hasJoinTable(Link link) {
    return outputs.stream()
        .anyMatch(table ->
            !table.joinTableOf().isEmpty() && tables.linkOf(table).equals(Optional.of(link)));
  }
}
