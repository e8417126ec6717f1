package dev.etl2hop.talend.component.map;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Enums;
import com.google.common.base.Splitter;
import dev.etl2hop.hop.java.Code;
import dev.etl2hop.hop.java.Phase;
import dev.etl2hop.report.CannotConvert;
import dev.etl2hop.report.FindingKind;
import dev.etl2hop.talend.component.Conversion;
import dev.etl2hop.talend.component.TalendClass;
import dev.etl2hop.talend.model.Link;
import dev.etl2hop.talend.model.Mapper;
import dev.etl2hop.talend.model.Settings;
import dev.etl2hop.talend.model.TalendType;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * tXMLMap: a tMap whose main row is each loop node of a document, and whose outputs may be trees.
 * Like Talend it holds its rows to the end once it reads a main document or gathers one.
 */
public final class XmlMapConverter {
  static final FindingKind LOOPS_AND_LOOKUPS =
      FindingKind.partial(
          "xml-map-loops-and-lookups",
          "It has several loops and a lookup. Every lookup is joined for every loop, where Talend may leave out those that a loop does not use.",
          "Compare the number of elements in each loop with a result of Talend's.");

  private final Conversion conversion;
  private final TalendClass java;
  private final Settings data;
  private final XmlMapInputs inputs;
  private final Optional<XmlMapInputs.Source> mainDocument;
  private final List<XmlMapOutput> outputs = new ArrayList<>();

  private XmlMapConverter(Conversion conversion, Settings data) {
    this.conversion = conversion;
    this.data = data;
    java = conversion.java();
    inputs = new XmlMapInputs(conversion, java, data.table("inputTrees"));
    mainDocument = inputs.of(conversion.input());
  }

  public static void convert(Conversion conversion) {
    Link main = conversion.input();
    Settings data =
        conversion.settings().table("nodeData").stream()
            .findFirst()
            .orElseThrow(() -> new CannotConvert(MapConverter.NO_TABLES.with()));
    new XmlMapConverter(conversion, data).write(main);
  }

  private void write(Link main) {
    MapTables tables = tables(main);
    boolean severalLoops =
        mainDocument.filter(source -> source.document().loops().size() > 1).isPresent()
            || outputs.stream().anyMatch(output -> output.loops().size() > 1);
    boolean holds =
        severalLoops
            || mainDocument.isPresent()
            || outputs.stream().anyMatch(XmlMapOutput::gathers);
    java.input();
    mainDocument.ifPresent(_ -> java.fields().line("Object mainPlace;"));
    if (severalLoops) {
      passes();
    } else {
      pass(mainDocument.map(source -> source.document().loops()).orElse(List.of()));
    }
    if (tables.lookups().stream()
        .anyMatch(lookup ->
            severalLoops
                || inputs
                    .of(lookup.link())
                    .filter(s -> s.document().loops().size() > 1)
                    .isPresent())) {
      conversion.outcome().add(LOOPS_AND_LOOKUPS.with());
    }
    Code body = new Code();
    MapConverter.mapRow(
        conversion,
        java,
        tables,
        body,
        new Delivery(
            false,
            link ->
                severalLoops
                    ? "if (outputLink.equals(%s)) ".formatted(Code.literal(link.name()))
                    : "",
            link -> "keep_" + link.name() + "();"));
    java.members().blank().open("void mapRow() throws Exception").add(body).close();
    outputs.forEach(output -> output.write(holds, severalLoops));
    if (holds) {
      sendHeldRows();
    }
    java.finish();
  }

  /** With several loops Talend goes through the input once for each loop of each output. */
  private void passes() {
    java.fields().line("String outputLink;").line("int outputLoop;");
    for (XmlMapOutput output : outputs) {
      List<Settings> loopTables = output.table().table("inputLoopNodesTables");
      List<String> chosen = new ArrayList<>();
      for (XmlMapNode loop : output.loops()) {
        String place = loop.settings().text("inputLoopNodesTable");
        chosen.add(
            IntStream.range(0, loopTables.size())
                .filter(index -> place.endsWith("." + index))
                .mapToObj(index -> loopTables.get(index).text("inputloopnodes"))
                .collect(joining()));
      }
      if (chosen.isEmpty()) {
        chosen.add(
            loopTables.stream().map(each -> each.text("inputloopnodes")).collect(joining(" ")));
      }
      for (int index = 0; index < chosen.size(); index++) {
        java.in(Phase.ROW).line("outputLink = %s;", Code.literal(output.link().name()));
        java.in(Phase.ROW).line("outputLoop = %d;", index);
        pass(inputLoops(chosen.get(index)));
      }
    }
  }

  private List<XmlMapNode> inputLoops(String references) {
    List<XmlMapNode> all = mainDocument.map(source -> source.document().loops()).orElse(List.of());
    return all.size() == 1
        ? all
        : Splitter.on(' ')
            .splitToStream(references)
            .flatMap(reference -> all.stream().filter(loop -> reference.endsWith(loop.place())))
            .toList();
  }

  private void pass(List<XmlMapNode> loops) {
    Code code = java.in(Phase.ROW);
    if (mainDocument.isEmpty()) {
      code.line("mapRow();");
      return;
    }
    code.open(
        "for (Object eachPlace : %s)",
        XmlMapInputs.places(mainDocument.get(), conversion.input().name(), loops));
    code.line("mainPlace = eachPlace;").line("mapRow();").close();
  }

  private void sendHeldRows() {
    java.holdRows();
    java.fields().line("final List heldRows = new ArrayList();");
    java.in(Phase.BEGIN).line("heldRows.clear();");
    Code code = java.in(Phase.END).open("for (Object heldRow : heldRows)");
    for (XmlMapOutput output : outputs) {
      Link link = output.link();
      code.open("if (heldRow instanceof %s)", java.type(link));
      code.line("%s = (%s) heldRow;", java.row(link), java.type(link));
      code.line("send_%s();", link.name()).close();
    }
    code.close();
  }

  private MapTables tables(Link main) {
    List<Settings> trees = data.table("outputTrees");
    Mapper mapper =
        new Mapper(
            data.table("inputTrees").stream().map(this::input).toList(),
            data.table("varTables").stream().flatMap(table -> entries(table).stream()).toList(),
            trees.stream().map(this::output).toList());
    MapTables plain = MapTables.of(mapper, main, conversion.inputs(), conversion.outputs());
    for (int index = 0; index < trees.size(); index++) {
      Settings tree = trees.get(index);
      plain
          .linkOf(mapper.outputs().get(index))
          .ifPresent(link -> outputs.add(new XmlMapOutput(java, inputs, tree, link)));
    }
    return new MapTables(
        mapper,
        main,
        plain.mainFilter(),
        plain.lookups().stream()
            .map(each ->
                new MapTables.Lookup(
                    each.table(), each.link(), inputs.of(each.link()).map(inputs::lookup)))
            .toList(),
        outputs.stream().map(XmlMapOutput::link).toList());
  }

  private Mapper.Input input(Settings table) {
    return new Mapper.Input(
        table.text("name"),
        entries(table),
        filter(table),
        table.flag("innerJoin"),
        Enums.getIfPresent(Mapper.Match.class, table.text("matchingMode"))
            .or(Mapper.Match.ALL_ROWS),
        Enums.getIfPresent(Mapper.Load.class, table.text("lookupMode")).or(Mapper.Load.LOAD_ONCE),
        table.table("globalMapKeysValues").stream()
            .map(each ->
                new Mapper.Entry(
                    each.text("name"),
                    inputs.translate(each.text("expression")),
                    TalendType.OBJECT,
                    true))
            .toList());
  }

  private Mapper.Output output(Settings table) {
    return new Mapper.Output(
        table.text("name"),
        entries(table),
        filter(table),
        table.flag("reject"),
        table.flag("rejectInnerJoin"),
        table.flag("errorReject"),
        "");
  }

  private List<Mapper.Entry> entries(Settings table) {
    return XmlMapNode.columnsOf(table, "").stream()
        .map(node ->
            new Mapper.Entry(
                node.name(),
                node.children().isEmpty() ? inputs.translate(node.expression()) : "",
                node.column().type(),
                node.column().nullable()))
        .toList();
  }

  private String filter(Settings table) {
    return table.flag("activateExpressionFilter")
        ? inputs.translate(table.text("expressionFilter"))
        : "";
  }
}
