package dev.etl2hop.hop.java;

import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Builds the source of a User Defined Java Class on the runtime's Component. */
public final class ComponentClass {
  private final Map<String, List<String>> rowClasses = new LinkedHashMap<>();
  private final Map<Phase, Code> phases = new EnumMap<>(Phase.class);
  private final Map<Phase, Code> openings = new EnumMap<>(Phase.class);
  private final Code preamble = new Code();
  private final Code fields = new Code();
  private final Code constructor = new Code();
  private final Code members = new Code();
  private String inputType = "null";
  private boolean holdsRows;
  private boolean severalLayouts;

  /** Declares a class for rows; each column is a declaration such as "Integer id". */
  public void rowClass(String name, List<String> columns) {
    rowClasses.putIfAbsent(name, columns);
  }

  /** The row class of the main input, which is what the argument of row can be cast to. */
  public void inputType(String rowClass) {
    inputType = rowClass + ".class";
  }

  public Code fields() {
    return fields;
  }

  /**
   * Runs while Hop prepares the pipeline, before any transform reads its settings. It may throw no
   * checked exception.
   */
  public Code constructor() {
    return constructor;
  }

  /** Further methods and nested classes. */
  public Code members() {
    return members;
  }

  public Code in(Phase phase) {
    return phases.computeIfAbsent(phase, _ -> new Code());
  }

  /** Code that comes before all that {@link #in} gets for the phase. */
  public Code first(Phase phase) {
    return openings.computeIfAbsent(phase, _ -> new Code());
  }

  /** Code that comes before all that {@link #constructor} gets. */
  public Code preamble() {
    return preamble;
  }

  /** Declares that rows go out only at the end. */
  public void holdRows() {
    holdsRows = true;
  }

  /** Must be called when the outputs differ in layout. */
  public void severalLayouts() {
    severalLayouts = true;
  }

  /** The members of the transform's class. */
  public String body() {
    Code code = new Code().open("public static class Logic extends Component").add(fields).blank();
    code.open("Logic(TransformClassBase transform)");
    code.line("super(transform, %s);", inputType).add(preamble).add(constructor).close();
    for (Phase phase : Phase.values()) {
      if (!first(phase).isEmpty() || !in(phase).isEmpty()) {
        code.blank().open("public void %s throws Exception", phase.signature());
        code.add(first(phase)).add(in(phase)).close();
      }
    }
    if (holdsRows) {
      code.blank().open("protected boolean holdsRows()").line("return true;").close();
    }
    if (!members.isEmpty()) {
      code.blank().add(members);
    }
    code.close();
    rowClasses.forEach((name, columns) -> {
      code.blank().open("public static class %s", name);
      columns.forEach(column -> code.line("public %s;", column));
      code.close();
    });
    return code.blank().text(ENTRY).text(severalLayouts ? FIELDS_BY_TARGET : "").toString();
  }

  private static final String ENTRY =
      """
      final Logic logic = new Logic(this);

      public boolean processRow() {
        return logic.run();
      }
      """;

  private static final String FIELDS_BY_TARGET =
      """

      public static void getFields(boolean clear, IRowMeta row, String name, IRowMeta[] info,
          TransformMeta next, IVariables variables, List fields) throws HopTransformException {
        TransformClassBase.getFields(clear, row, name, info, next, variables, fields);
        Outlet.keepFieldsFor(next, name, row);
      }
      """;
}
