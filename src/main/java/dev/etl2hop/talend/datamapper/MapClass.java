package dev.etl2hop.talend.datamapper;

import dev.etl2hop.hop.java.Code;
import dev.etl2hop.hop.java.Identifiers;
import dev.etl2hop.report.Finding;
import dev.etl2hop.report.FindingKind;
import dev.etl2hop.talend.component.Conversion;
import dev.etl2hop.talend.component.TalendClass;
import dev.etl2hop.talend.datamapper.MapReader.Mapping;
import dev.etl2hop.talend.model.Link;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * The inner class that one map becomes. Its method run reads and fills the component's lists of
 * rows, and reports to the component's status.
 *
 * @param called the Java methods that the map calls
 */
public record MapClass(String name, Code source, List<String> called, List<Finding> findings) {
  /** The component's field that holds the ExecutionStatus. */
  public static final String STATUS = "mapStatus";

  static final FindingKind SETTING_IGNORED =
      FindingKind.partial(
          "hmap-setting",
          "The representation's setting %s has no effect.",
          "Compare the output with Talend's.");

  /** The settings that are heeded, and those that only describe the file or serve the editor. */
  private static final Pattern KNOWN_SETTING =
      Pattern.compile(
          "t|id|idref|V\\d+|name|structName|rowElemPath|import\\w+|defaultHeader|ignoreExcluded|positional"
              + "|fixInvalidCharacters|autoFixNamespaceMismatch|unnamedElemsNamespace|truncatable|quoteMode"
              + "|encoding|delimiter|quoteCharacter|newLine|newLineType|numRowsSkip|trimInput|padOutput"
              + "|ignoreAmbiguousInitTerms");

  /** The component's field that holds the List of a link's rows. */
  public static String rowsOf(Link link) {
    return link.name() + "Rows";
  }

  /** The paths of the maps in the job's own project, such as Maps/Orders/ToXml.xml. */
  public static List<String> pathsIn(Conversion conversion) {
    return new MapFiles(conversion.plan().project().mapperFiles()).ownMaps();
  }

  /**
   * Translates a map for a component's links.
   *
   * @param suffix keeps the class's name apart from those of the component's other maps
   */
  public static MapClass of(String path, String suffix, Conversion conversion, TalendClass java) {
    MapFiles files = new MapFiles(conversion.plan().project().mapperFiles());
    Notes notes = new Notes();
    Mapping mapping = new MapReader(files, notes).read(path);
    Translation translation = new Translation(mapping, notes);
    List<Port> inputs =
        Port.of(conversion.inputs(), mapping.input(), readsColumns(conversion), translation, files);
    List<Port> outputs =
        Port.of(
            conversion.outputs(), mapping.output(), writesColumns(conversion), translation, files);
    if (conversion.settings().flag("MAP_ROW_BY_ROW")) {
      notes.relyOn(Rule.EACH_ROW, "");
    } else if (!readsColumns(conversion)
        && !conversion
            .plan()
            .graph()
            .node(conversion.input().source())
            .type()
            .equals("tFileInputRaw")) {
      notes.relyOn(Rule.LAST_ROW, "");
    }
    JobCalls job = new JobCalls(translation, conversion.plan());
    Code statements = new Elements(translation, new Terms(translation, job)).statements();

    Code run = new Code().open("void run() throws Exception");
    translation.variableFields().forEach(field -> run.line("%s = null;", field));
    run.line("%s = MapNode.document(inputShape, %s);", Elements.INPUT, STATUS);
    inputs.forEach(port ->
        run.add(new Inlets(translation).read(port, rowsOf(port.link()), java.type(port.link()))));
    run.line("MapNode %s = MapNode.document(outputShape, %s);", Elements.OUTPUT, STATUS);
    run.add(statements).line("%s = null;", Elements.INPUT).line("%s.finish();", Elements.OUTPUT);
    Outlets outlets = new Outlets(translation, conversion.settings());
    outputs.forEach(
        port -> run.add(outlets.write(port, rowsOf(port.link()), java.type(port.link()))));
    run.close();

    String stem = path.substring(path.lastIndexOf('/') + 1).replaceFirst("\\.xml$", "");
    String name = "Mapping" + Translation.capitalised(stem) + suffix;
    Code source = new Code().open("class %s", name);
    source.line("final MapShape inputShape = MapShape.of(inputOutline());");
    source.line("final MapShape outputShape = MapShape.of(outputOutline());");
    if (Identifiers.in(run.toString()).unqualified().contains("jsonForm")) {
      source.line("final MapJson jsonForm = new MapJson();");
    }
    source.line("MapNode %s;", Elements.INPUT);
    translation.variableFields().forEach(field -> source.line("Object %s;", field));
    source.blank().add(run);
    translation.methods().forEach(method -> source.blank().add(method));
    outline(source, "input", translation, mapping.input().root(), inputs);
    outline(source, "output", translation, mapping.output().root(), outputs);
    return new MapClass(name, source.close(), job.called(), notes.findings());
  }

  /** Whether the input is rows of columns, and not one column that holds a document. */
  public static boolean readsColumns(Conversion conversion) {
    return conversion.inputs().size() > 1 || !conversion.settings().flag("SOURCE_AS_STRING");
  }

  private static boolean writesColumns(Conversion conversion) {
    return List.of("AS_STRING", "AS_BYTEARRAY", "AS_INPUTSTREAM", "AS_DOCUMENT").stream()
        .noneMatch(conversion.settings()::flag);
  }

  private static void outline(
      Code source, String side, Translation translation, Place root, List<Port> ports) {
    Map<Place, Representation> documents =
        ports.stream().collect(Collectors.toMap(Port::element, Port::representation));
    for (Port port : ports) {
      port.representation().settings().keySet().stream()
          .filter(setting -> !KNOWN_SETTING.matcher(setting).matches())
          .filter(setting -> !(side.equals("input") && setting.startsWith("output")))
          .forEach(setting ->
              translation.notes().add(SETTING_IGNORED.with(setting).at(port.element().path())));
    }
    source.blank().open("String[] %sOutline()", side).line("return new String[] {");
    Outline.of(translation, root, documents, side.equals("input"))
        .forEach(line -> source.line("  %s,", Code.literal(line)));
    source.line("};").close();
  }
}
