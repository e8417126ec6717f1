package dev.etl2hop.talend.component.database;

import dev.etl2hop.talend.component.ComponentConverter;
import dev.etl2hop.talend.component.Registry;

/** The components of all database vendors. */
public final class DatabaseComponents {
  private DatabaseComponents() {}

  public static void register(Registry registry) {
    add(
        registry,
        "Connection",
        "Check DB Connections, or a Java class that holds the connection",
        Connections::open);
    add(registry, "(Commit|Rollback|Close)", "Java class, or nothing", Connections::end);
    add(registry, "Input", "Table Input and Select Values, or a Java class", QueryInput::convert);
    add(registry, "Output", "Table Output, or a Java class", TableOutput::convert);
    add(registry, "(SQL)?Row", "SQL action, or a Java class", SqlRow::convert);
    registry.addFamily(
        "tCreateTable\\w*", "SQL actions, or a Java class", TableActions::createTable);
  }

  private static void add(
      Registry registry, String kind, String becomes, ComponentConverter converter) {
    registry.addFamily("t(" + Vendor.anyPrefix() + ")" + kind, becomes, converter);
  }
}
