package dev.etl2hop.talend.component.json;

import dev.etl2hop.talend.component.Registry;

/** JSON in files and in columns. */
public final class JsonComponents {
  private JsonComponents() {}

  public static void register(Registry registry) {
    registry.add("tExtractJSONFields", "Java class", JsonReaders::extract);
    registry.add("tFileInputJSON", "Java class", JsonReaders::file);
    registry.add("tFileOutputJSON", "Java class", JsonWriters::file);
    registry.add("tWriteJSONField", "Java class", JsonWriters::field);
  }
}
