package dev.etl2hop.talend.component.fields;

import dev.etl2hop.talend.component.Registry;

/** Components that change, check or cut up the values of one row. */
public final class FieldComponents {
  private FieldComponents() {}

  public static void register(Registry registry) {
    registry.add("tReplace", "Replace in String and Null If, or a Java class", Replace::convert);
    registry.add(
        "tConvertType", "Select Values and Null If, or a Java class", ConvertType::convert);
    registry.add("tSchemaComplianceCheck", "Java class", SchemaCheck::convert);
    registry.add("tExtractDelimitedFields", "Java class", ExtractFields::delimited);
    registry.add("tExtractPositionalFields", "Java class", ExtractFields::positional);
    registry.add("tExtractRegexFields", "Java class", ExtractFields::regex);
    registry.add("tAddCRCRow", "Java class", AddChecksum::convert);
  }
}
