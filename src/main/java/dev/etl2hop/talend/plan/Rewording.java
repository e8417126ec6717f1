package dev.etl2hop.talend.plan;

import dev.etl2hop.talend.model.Mapper;
import dev.etl2hop.talend.model.Settings;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/**
 * Changes all the Java of a component.
 *
 * @param java gives the new text of a setting or an expression
 * @param name gives the new name of a tMap's table
 */
record Rewording(UnaryOperator<String> java, UnaryOperator<String> name) {
  Settings settings(Settings written) {
    Map<String, String> values = new LinkedHashMap<>();
    written.values().forEach((key, value) -> values.put(key, java.apply(value)));
    Map<String, List<Settings>> tables = new LinkedHashMap<>();
    written
        .tables()
        .forEach((key, rows) -> tables.put(key, rows.stream().map(this::settings).toList()));
    return new Settings(values, tables, written.encrypted());
  }

  Mapper mapper(Mapper written) {
    return new Mapper(
        written.inputs().stream()
            .map(in ->
                new Mapper.Input(
                    name.apply(in.name()),
                    entries(in.entries()),
                    java.apply(in.filter()),
                    in.innerJoin(),
                    in.match(),
                    in.load(),
                    entries(in.reloadValues())))
            .toList(),
        entries(written.variables()),
        written.outputs().stream()
            .map(out ->
                new Mapper.Output(
                    name.apply(out.name()),
                    entries(out.entries()),
                    java.apply(out.filter()),
                    out.reject(),
                    out.innerJoinReject(),
                    out.errorReject(),
                    out.joinTableOf().isEmpty() ? "" : name.apply(out.joinTableOf())))
            .toList());
  }

  private List<Mapper.Entry> entries(List<Mapper.Entry> written) {
    return written.stream()
        .map(each ->
            new Mapper.Entry(
                each.name(), java.apply(each.expression()), each.type(), each.nullable()))
        .toList();
  }
}
