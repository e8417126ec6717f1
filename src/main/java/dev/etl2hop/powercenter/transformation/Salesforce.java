package dev.etl2hop.powercenter.transformation;

import static dev.etl2hop.hop.model.Tag.tag;

import dev.etl2hop.hop.model.HopText;
import dev.etl2hop.hop.model.Tag;
import dev.etl2hop.powercenter.expression.Typed;
import dev.etl2hop.powercenter.expression.ValueType;
import dev.etl2hop.powercenter.job.JobParts;
import dev.etl2hop.powercenter.model.Instance;
import dev.etl2hop.powercenter.model.Port;
import dev.etl2hop.powercenter.model.PortType;
import dev.etl2hop.report.DataAccess;
import dev.etl2hop.report.FindingKind;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Salesforce objects as sources and targets. */
final class Salesforce {
  static final FindingKind UNTESTED =
      FindingKind.partial(
          "salesforce",
          "Hop's Salesforce transforms are set up from the export, and have not been compared with"
              + " Informatica's connector.",
          "Try the job on a sandbox organisation first.");

  private Salesforce() {}

  static boolean holds(Instance instance) {
    return instance.databaseType().toLowerCase(Locale.ROOT).contains("salesforce");
  }

  static Queries.Rows read(Stage stage, List<Instance> sources, List<Port> ports) {
    if (sources.size() > 1) {
      throw JobParts.unsupported("several Salesforce objects in one qualifier");
    }
    List<Tag> fields = new ArrayList<>();
    for (Port port : ports) {
      Port column = SourceQualifier.columnOf(stage, port).field();
      String type = column.attributes().text("NATIVETYPE", column.attributes().text("DATATYPE"));
      String mask = type.equalsIgnoreCase("date") ? "yyyy-MM-dd" : "yyyy-MM-dd'T'HH:mm:ss.SSSX";
      boolean date = column.type().valueType() == ValueType.DATE;
      fields.add(
          tag(
              "field",
              tag("name", port.name()),
              tag("field", column.name()),
              tag("type", date ? "Date" : type.equalsIgnoreCase("boolean") ? "Boolean" : "String"),
              tag("format", date ? mask : "")));
    }
    String filter =
        stage.settings().text("SOQL Filter Condition", stage.settings().text("Source Filter"));
    Step input =
        step(
            stage,
            "SalesforceInput",
            sources.getFirst(),
            DataAccess.Direction.READS,
            List.of(
                tag("condition", stage.session.variables.hopText(filter)),
                tag("limit", 0),
                tag("records_filter", "all"),
                tag("queryAll", stage.settings().isOn("Include deleted")),
                tag("fields", fields)));
    return Queries.byPosition(stage, stage.add(input), ports, ports::indexOf);
  }

  static void write(Stage stage) {
    RowLogic logic = stage.logic("fields");
    List<Value> values = new ArrayList<>();
    List<Tag> fields = new ArrayList<>();
    String id = "";
    for (Port port : stage.connectedInputs()) {
      Value value = logic.input(port);
      if (port.attributes().text("NATIVETYPE").equals("boolean")) {
        String flag = logic.read(value).java();
        value =
            logic.define(
                port.name(),
                PortType.string(5),
                new Typed(
                    "%s == null ? null : String.valueOf(Operators.isTrue(%<s))".formatted(flag),
                    ValueType.STRING));
      }
      values.add(value);
      id = port.name().equalsIgnoreCase("Id") ? value.name() : id;
      fields.add(
          tag(
              "field",
              tag("name", port.name()),
              tag("field", value.name()),
              tag("useExternalId", false)));
    }
    List<Tag> settings = new ArrayList<>(List.of(tag("batchSize", 200)));
    String operation =
        stage.settings().isOn("Update else Insert") ? "Upsert" : stage.session.treatRowsAs();
    if (stage.session.streams.strategyOf(stage.instance, "").isPresent()) {
      throw JobParts.unsupported("a Salesforce target behind an Update Strategy");
    } else if (operation.equals("Upsert")) {
      settings.add(tag("UpsertField", stage.settings().text("Upsert field", "Id")));
    }
    settings.add(operation.equals("Delete") ? tag("DeleteField", id) : tag("fields", fields));
    String type = "Salesforce" + operation.replace("Data driven", "Insert");
    stage.prepare(logic);
    stage.then(
        step(stage, type, stage.instance, DataAccess.Direction.WRITES, settings).using(values));
  }

  private static Step step(
      Stage stage, String type, Instance object, DataAccess.Direction direction, List<Tag> own) {
    String label = Connections.label(stage.session.mapping, stage.instance);
    stage.find(UNTESTED.with());
    stage.session.parts.add(
        new DataAccess(direction, DataAccess.Kind.SERVICE, "Salesforce " + object.definition()));
    Stream<Tag> login =
        Stream.of(
            tag("targetUrl", Connections.variable(stage, label, "URL", "", "The SOAP login URL")),
            tag(
                "username",
                Connections.variable(
                    stage, label, "USER", stage.settings().text("User"), "The user")),
            tag("password", Connections.password(stage, label)),
            tag("timeout", 60_000),
            tag("module", HopText.escape(object.definition())));
    return stage.step("", type, Stream.concat(login, own.stream()).toArray(Tag[]::new));
  }
}
