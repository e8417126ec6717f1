package dev.etl2hop.talend.assemble;

import static dev.etl2hop.hop.model.Tag.tag;

import dev.etl2hop.hop.model.ErrorHandling;
import dev.etl2hop.hop.model.Field;
import dev.etl2hop.hop.model.FieldType;
import dev.etl2hop.hop.model.HopText;
import dev.etl2hop.hop.model.Note;
import dev.etl2hop.hop.model.Pipeline;
import dev.etl2hop.hop.model.Position;
import dev.etl2hop.hop.model.RowHop;
import dev.etl2hop.hop.model.Tag;
import dev.etl2hop.hop.model.Transform;
import dev.etl2hop.talend.component.Call;
import dev.etl2hop.talend.component.Conversion;
import dev.etl2hop.talend.component.Fragment;
import dev.etl2hop.talend.model.Link;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Joins the fragments of a subjob's components into a pipeline. */
final class PipelineAssembly {
  private static final List<Field> CALL = List.of(new Field("file to run", FieldType.STRING));
  private static final List<Field> RESULT =
      List.of(new Field("succeeded", FieldType.BOOLEAN), new Field("errors", FieldType.INTEGER));

  private final List<Transform> transforms = new ArrayList<>();
  private final List<RowHop> hops = new ArrayList<>();
  private final List<ErrorHandling> errorHandling = new ArrayList<>();
  private final Map<String, String> owners = new LinkedHashMap<>();

  /** The component of each transform, by the transform's name. */
  Map<String, String> owners() {
    return owners;
  }

  boolean isEmpty() {
    return transforms.isEmpty();
  }

  void addSettings(Conversion conversion) {
    Fragment fragment = conversion.hop();
    Position position = conversion.node().position().shifted(0, -80);
    fragment
        .settingsClass()
        .map(java -> Transform.of(fragment.nameFor("settings"), position, java))
        .map(settings ->
            settings.describedAs("Evaluates the settings that are Java, into variables."))
        .ifPresent(settings -> add(settings, conversion));
  }

  void addFragment(Conversion conversion, Function<Call.Target, String> fileOf) {
    Fragment fragment = conversion.hop();
    for (Transform transform : fragment.transforms()) {
      boolean main = transform.name().equals(fragment.nameFor(""));
      add(main ? transform.describedAs(conversion.description()) : transform, conversion);
    }
    hops.addAll(fragment.hops());
    errorHandling.addAll(fragment.errorHandling());
    int number = 0;
    for (Call call : fragment.calls()) {
      Position position = conversion.node().position().shifted(96, 96 * ++number);
      addExecutor(call, fileOf.apply(call.target()), position, conversion);
    }
  }

  /**
   * Joins two fragments.
   *
   * @param held whether the rows have to wait in between, so that the target can read its inputs in
   *     any order while their common source goes on
   */
  void addLink(Link link, Conversion source, Conversion target, boolean held) {
    Optional<Fragment.Port> exit = source.hop().exit(link);
    Optional<Fragment.Port> entry = target.hop().entry(link);
    if (exit.isEmpty() || entry.isEmpty()) {
      return;
    }
    List<Field> fields = link.schema().fields();
    String from = exit.get().transform();
    String tag = entry.get().tag();
    boolean rejects = exit.get().kind() == RowHop.Kind.ERROR;
    if (held) {
      String name = target.hop().nameFor(link.name() + " held");
      Position position = target.node().position().shifted(-96, 64 * link.mergeOrder());
      add(Transform.of(name, "BlockingTransform", position, Transform.HOLD_ALL_ROWS), target);
      hops.add(new RowHop(from, name, rejects ? RowHop.Kind.ERROR : RowHop.Kind.MAIN, tag, fields));
      from = name;
    }
    RowHop.Kind kind = rejects && !held ? RowHop.Kind.ERROR : entry.get().kind();
    hops.add(new RowHop(from, entry.get().transform(), kind, tag, fields));
  }

  Pipeline build(String path, String purpose, List<Note> notes) {
    return new Pipeline(path, purpose, List.of(), transforms, hops, errorHandling, notes);
  }

  private void addExecutor(Call call, String file, Position position, Conversion conversion) {
    String name = call.transform() + " " + call.tag();
    String done = name + " done";
    List<Tag> settings = new ArrayList<>();
    if (file.isEmpty()) {
      settings.add(tag("filenameInField", true));
      settings.add(tag("filenameField", CALL.get(0).name()));
    } else {
      settings.add(tag("filename", HopText.projectFile(file)));
    }
    settings.add(tag("execution_result_target_transform", done));
    settings.add(tag("execution_result_field", RESULT.get(0).name()));
    settings.add(tag("execution_errors_field", RESULT.get(1).name()));
    String type = file.endsWith(".hpl") ? "PipelineExecutor" : "WorkflowExecutor";
    add(Transform.of(name, type, position, settings), conversion);
    add(Transform.of(done, "Dummy", position.shifted(160, 0), List.of()), conversion);
    hops.add(new RowHop(call.transform(), name, RowHop.Kind.MAIN, call.tag(), CALL));
    hops.add(new RowHop(name, done, RowHop.Kind.MAIN, "", RESULT));
  }

  private void add(Transform transform, Conversion conversion) {
    transforms.add(transform);
    owners.put(transform.name(), conversion.node().name());
  }
}
