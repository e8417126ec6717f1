package dev.etl2hop.powercenter.transformation;

import static dev.etl2hop.hop.model.Tag.tag;

import dev.etl2hop.hop.model.HopText;
import dev.etl2hop.powercenter.job.JobParts;
import dev.etl2hop.powercenter.model.Instance;
import dev.etl2hop.report.DataAccess;
import dev.etl2hop.report.FindingKind;
import java.util.stream.Stream;

/** Copies a whole table, as an IICS replication task does. The task lists no columns. */
final class Replication {
  static final FindingKind FULL_COPY =
      FindingKind.partial(
          "replication-full-copy",
          "Each run replaces the copy in full, with the column types and formats that Hop chooses.",
          "Compare the copy with the one that IICS made.");

  private Replication() {}

  static void convert(Stage stage) {
    Instance source = stage.session.mapping.instance(stage.instance.sources().getFirst());
    if (stage.settings().isOn("All objects") || stage.settings().isOn("Filtered")) {
      throw JobParts.unsupported("replicating objects that the task does not list, or filters");
    } else if (Salesforce.holds(source) || source.isFile()) {
      throw JobParts.unsupported("replicating from " + source.databaseType());
    } else if (Stream.of(source, stage.instance)
        .anyMatch(end -> end.databaseType().equals("Unknown"))) {
      throw JobParts.missing("the task's connections");
    }
    stage.find(FULL_COPY.with());
    Stage reading = new Stage(stage.session, source);
    String sql = HopText.escape("SELECT * FROM " + Connections.qualifiedName(source));
    Step input = stage.add(Queries.tableInput(reading, "", sql));
    String name = HopText.escape(Connections.tableName(stage.instance));
    stage.endWith(
        stage.add((stage.instance.isFile() ? file(stage, name) : table(stage, name)).fedBy(input)));
  }

  private static Step file(Stage stage, String name) {
    String path =
        FlatFiles.path(stage, stage.settings(), "Output file directory", "") + "/" + name + ".csv";
    stage.session.parts.add(
        new DataAccess(DataAccess.Direction.WRITES, DataAccess.Kind.FILE, path));
    return stage.step(
        "",
        "TextFileOutput",
        tag("separator", ","),
        tag("enclosure", "\""),
        tag("enclosure_forced", true),
        tag("enclosure_fix_disabled", false),
        tag("header", true),
        tag("format", "UNIX"),
        tag("encoding", FlatFiles.encoding(stage, stage.settings())),
        tag("create_parent_folder", true),
        tag("file", tag("name", FlatFiles.rooted(path)), tag("fast_dump", false)));
  }

  private static Step table(Stage stage, String name) {
    stage.session.parts.add(
        new DataAccess(DataAccess.Direction.WRITES, DataAccess.Kind.TABLE, name));
    return stage.step(
        "",
        "TableOutput",
        tag("connection", Connections.of(stage).name()),
        tag("schema", HopText.escape(Connections.ownerOf(stage.instance))),
        tag("table", name),
        tag("commit", 10_000),
        tag("use_batch", true),
        tag("auto_update_table_structure", true),
        tag("always_drop_and_recreate", true));
  }
}
