package dev.etl2hop.talend.component.stylesheet;

import com.google.common.base.Suppliers;
import com.google.common.io.Resources;
import dev.etl2hop.report.FindingKind;
import dev.etl2hop.talend.component.Conversion;
import dev.etl2hop.talend.component.Registry;
import dev.etl2hop.talend.component.system.FileTasks;
import dev.etl2hop.talend.component.task.Task;
import java.util.function.Supplier;

/** Our converters that only reshape settings, which are in xslt/components. */
public final class BuiltInStylesheets {
  static final FindingKind SALESFORCE =
      FindingKind.partial(
          "salesforce-native",
          "Hop's Salesforce transforms use the SOAP API, send nulls as nulls, and stop at a refused row unless it has a link.",
          "Try it against a sandbox, and compare the result with Talend's.");
  static final FindingKind MONGO_INPUT =
      FindingKind.partial(
          "mongodb-input",
          "Hop converts a value of another type than its column's by its own rules, and fails on a nested document or array.",
          "Compare one run's rows with Talend's.");
  static final FindingKind MONGO_OUTPUT =
      FindingKind.partial(
          "mongodb-output",
          "Hop stores whole numbers in 64 bits, stops at a refused row, keeps a document's other fields in every update, and empties the collection where Talend drops it.",
          "Compare one run's documents with Talend's.");
  static final FindingKind KAFKA =
      FindingKind.partial(
          "kafka-native",
          "Hop's Kafka transforms take text as UTF-8, and its consumer runs until it is stopped or idle, whatever limits Talend's had.",
          "Try it against your broker.");
  static final FindingKind OPENED_BY_USERS =
      FindingKind.note(
          "connection-per-transform",
          "Each transform that uses this connection opens and closes it itself.");

  private static final Supplier<ConverterStylesheet> FILE_DELETE_XSL = compiledLater("file-delete");
  private static final Supplier<ConverterStylesheet> CONNECTION_XSL = compiledLater("connection");
  private static final Supplier<ConverterStylesheet> SALESFORCE_XSL = compiledLater("salesforce");
  private static final Supplier<ConverterStylesheet> MONGO_XSL = compiledLater("mongodb");
  private static final Supplier<ConverterStylesheet> KAFKA_XSL = compiledLater("kafka");

  private BuiltInStylesheets() {}

  public static void register(Registry registry) {
    registry.add(
        "tFileDelete",
        "Delete File, or a Java class",
        conversion -> {
          if (!FILE_DELETE_XSL.get().convert(conversion)) {
            FileTasks.delete(conversion);
          }
        });
    registry.add(
        "tSalesforceConnection tMongoDBConnection tMongoDBClose tKafkaConnection",
        "Dummy action; its settings go to the components that use it",
        conversion -> CONNECTION_XSL.get().convert(conversion, OPENED_BY_USERS));
    registry.add("tSalesforceInput", "Salesforce Input", BuiltInStylesheets::salesforce);
    registry.add(
        "tSalesforceOutput",
        "Salesforce Insert, Update, Upsert or Delete",
        BuiltInStylesheets::salesforce);
    registry.add(
        "tMongoDBInput",
        "MongoDB Input",
        conversion -> MONGO_XSL.get().convert(conversion, MONGO_INPUT, Task.OPTION));
    registry.add(
        "tMongoDBOutput",
        "MongoDB Output",
        conversion -> MONGO_XSL.get().convert(conversion, MONGO_OUTPUT, Task.OPTION));
    registry.add("tKafkaInput", "Kafka Consumer", BuiltInStylesheets::kafka);
    registry.add("tKafkaOutput", "Kafka Producer", BuiltInStylesheets::kafka);
  }

  private static void salesforce(Conversion conversion) {
    SALESFORCE_XSL.get().convert(conversion, SALESFORCE, Task.OPTION);
  }

  private static void kafka(Conversion conversion) {
    KAFKA_XSL.get().convert(conversion, KAFKA, Task.OPTION);
  }

  private static Supplier<ConverterStylesheet> compiledLater(String name) {
    return Suppliers.memoize(() ->
        new ConverterStylesheet(
            Resources.getResource(BuiltInStylesheets.class, "/xslt/components/" + name + ".xsl")
                .toString()));
  }
}
