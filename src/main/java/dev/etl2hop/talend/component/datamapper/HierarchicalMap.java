package dev.etl2hop.talend.component.datamapper;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import dev.etl2hop.hop.java.Code;
import dev.etl2hop.hop.java.Phase;
import dev.etl2hop.report.CannotConvert;
import dev.etl2hop.report.FindingKind;
import dev.etl2hop.runtime.datamapper.MapSource;
import dev.etl2hop.talend.component.Conversion;
import dev.etl2hop.talend.component.Registry;
import dev.etl2hop.talend.component.TalendClass;
import dev.etl2hop.talend.datamapper.MapClass;
import dev.etl2hop.talend.model.Link;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** tHMap: one class, which holds the Data Mapper maps that the component may run. */
public final class HierarchicalMap {
  static final FindingKind NO_MAP =
      FindingKind.manual(
          "hmap-unset", "It names no map.", "Choose one in Talend and convert again.");
  static final FindingKind CANDIDATE_LEFT_OUT =
      FindingKind.partial(
          "hmap-candidate",
          "The run stops if the map variable chooses %s. %s",
          "If the job uses that map, give it a component of its own.");
  static final FindingKind TOO_MANY_CANDIDATES =
      FindingKind.manual(
          "hmap-candidates",
          "Its map variable may choose any of %d maps, and one class holds at most %d.",
          "Export the job with only the maps that it uses.");

  private static final int MOST_MAPS = 20;
  private static final String FATAL = "64";
  private static final Pattern ROOTED = Pattern.compile("([^/:]+:|/[^/]+/)?Maps/");
  private static final Pattern VARIABLE = Pattern.compile("\"?\\$\\{(context\\.\\w+)}\"?");

  private final Conversion conversion;
  private final TalendClass java;

  private HierarchicalMap(Conversion conversion) {
    this.conversion = conversion;
    java = conversion.java();
  }

  public static void register(Registry registry) {
    registry.add("tHMap", "Java class", conversion -> new HierarchicalMap(conversion).convert());
  }

  private void convert() {
    Link main = conversion.input();
    String row = java.input();
    boolean eachRow = conversion.settings().flag("MAP_ROW_BY_ROW");
    boolean lastRowOnly = !eachRow && !MapClass.readsColumns(conversion);
    java.fields().line("ExecutionStatus %s;", MapClass.STATUS);
    for (Link input : conversion.inputs()) {
      String rows = MapClass.rowsOf(input);
      if (input.equals(main)) {
        declareList(input);
        java.in(Phase.BEGIN).line("%s.clear();", rows);
        if (lastRowOnly) {
          java.fields().line("long documentCount;");
          java.in(Phase.BEGIN).line("documentCount = 0;");
          java.in(Phase.ROW).line("documentCount++;").line("%s.clear();", rows);
        }
        java.in(Phase.ROW).line("%s.add(%s);", rows, row);
      } else {
        java.fields().line("List<Object> %s;", rows);
        java.in(Phase.LOAD).line("%s = %s;", rows, java.readAll(input));
      }
    }
    conversion.outputs().forEach(this::declareList);

    if (!eachRow) {
      java.holdRows();
    }
    if (lastRowOnly) {
      java.in(Phase.END)
          .open("if (MapSource.hasLast(documentCount, %s))", Code.literal(conversion.node().name()))
          .line("executeMap();")
          .close();
    } else {
      java.in(eachRow ? Phase.ROW : Phase.END).line("executeMap();");
    }
    writeExecution(main, choice());
    java.finish();
  }

  private void declareList(Link link) {
    java.fields()
        .line("final List<Object> %s = new java.util.ArrayList<Object>();", MapClass.rowsOf(link));
  }

  /** No row goes out of an execution that throws, but its status is in globalMap by then. */
  private void writeExecution(Link main, Code choice) {
    Code code = java.members().blank().open("void executeMap() throws Exception");
    code.line("%s = new ExecutionStatus();", MapClass.STATUS);
    conversion.outputs().forEach(link -> code.line("%s.clear();", MapClass.rowsOf(link)));
    code.open("try").add(choice).next("catch (Exception mapFault)");
    code.line("%s.abort(mapFault);", MapClass.STATUS).close();
    code.line("%s.clear();", MapClass.rowsOf(main));
    java.put(code, "EXECUTION_STATUS", MapClass.STATUS + ".toString()");
    java.put(code, "EXECUTION_SEVERITY", MapClass.STATUS + ".getOverallSeverity()");
    java.put(
        code, "ERROR_MESSAGE", "%s.isOK() ? null : %1$s.toString()".formatted(MapClass.STATUS));
    String threshold = conversion.settings().text("EXCEPTION");
    code.line(
        "%s.enforce(%s);", MapClass.STATUS, threshold.matches("[1-9]\\d?") ? threshold : FATAL);
    for (Link link : conversion.outputs()) {
      code.open("for (Object mappedRow : %s)", MapClass.rowsOf(link));
      code.line("%s = (%s) mappedRow;", java.row(link), java.type(link))
          .text(java.send(link))
          .close();
    }
    code.close();
  }

  /** Statements that run the component's map, or the one that its map variable names. */
  private Code choice() {
    Optional<String> fixed =
        Optional.of(unquoted(conversion.settings().text("HMAP_PATH")))
            .filter(path -> !path.isEmpty())
            .map(HierarchicalMap::file);
    String variable = conversion.settings().text("HMAP_VAR_PATH").strip();
    if (unquoted(variable).isEmpty()) {
      String path = fixed.orElseThrow(() -> new CannotConvert(NO_MAP.with()));
      return new Code().text(add(MapClass.of(path, "", conversion, java)));
    }
    Matcher braced = VARIABLE.matcher(variable);
    Code code = new Code();
    code.line(
        "String chosenMap = MapSource.mapName(%s);",
        braced.matches() ? braced.group(1) : java.expression("HMAP_VAR_PATH", "\"\""));
    code.open("switch (chosenMap)");
    candidates(fixed)
        .forEach((path, map) -> {
          if (fixed.equals(Optional.of(path))) {
            code.line("case \"\":");
          }
          code.line("case %s:", Code.literal(MapSource.mapName(path)));
          code.line("  %s", add(map)).line("  break;");
        });
    code.line("default:")
        .line("  throw new IllegalArgumentException(\"This class has no map \" + chosenMap);");
    return code.close();
  }

  /** The maps that the component lists, or else all of the project's. */
  private Map<String, MapClass> candidates(Optional<String> fixed) {
    List<String> listed =
        Splitter.on(CharMatcher.anyOf(",;"))
            .trimResults(CharMatcher.anyOf("\" "))
            .omitEmptyStrings()
            .splitToStream(conversion.settings().text("HMAP_VAR_USED_MAPS"))
            .map(HierarchicalMap::file)
            .toList();
    Map<String, MapClass> maps = new LinkedHashMap<>();
    fixed.ifPresent(path -> maps.put(path, MapClass.of(path, "", conversion, java)));
    for (String path : listed.isEmpty() ? MapClass.pathsIn(conversion) : listed) {
      try {
        maps.computeIfAbsent(
            path, _ -> MapClass.of(path, "_" + (maps.size() + 1), conversion, java));
      } catch (CannotConvert refusal) {
        conversion.outcome().add(CANDIDATE_LEFT_OUT.with(path, refusal.finding().message()));
      }
    }
    if (maps.isEmpty() || maps.size() > MOST_MAPS) {
      throw new CannotConvert(
          maps.isEmpty() ? NO_MAP.with() : TOO_MANY_CANDIDATES.with(maps.size(), MOST_MAPS));
    }
    return maps;
  }

  /** Adds a map to the class, and gives the statement that runs it. */
  private String add(MapClass map) {
    String field = "m" + map.name().substring(1);
    java.fields().line("final %s %s = new %1$s();", map.name(), field);
    java.members().blank().add(map.source());
    map.called().forEach(java::addCall);
    map.findings().forEach(conversion.outcome()::add);
    return field + ".run();";
  }

  private static String unquoted(String setting) {
    return CharMatcher.anyOf("\" ").trimFrom(setting);
  }

  private static String file(String path) {
    return (ROOTED.matcher(path).lookingAt() ? "" : "Maps/")
        + path
        + (path.endsWith(".xml") ? "" : ".xml");
  }
}
