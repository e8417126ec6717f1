package dev.etl2hop.hop.project;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import tools.jackson.core.JacksonException;
import tools.jackson.core.util.Separators;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.ObjectWriter;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** Records that are kept between runs, as JSON files that state their format's version. */
public final class StoredJson {
  private static final String VERSION_FIELD = "formatVersion";
  private static final int VERSION = 1;
  private static final JsonMapper MAPPER =
      JsonMapper.builder().enable(DeserializationFeature.FAIL_ON_NULL_CREATOR_PROPERTIES).build();

  private StoredJson() {}

  /** The file is there, but this release cannot make sense of it. */
  public static final class Unusable extends IOException {
    private static final long serialVersionUID = 1L;

    Unusable(Path file, String why) {
      super(file + " " + why);
    }
  }

  /** A writer that indents, with the same line ends on every system. */
  public static ObjectWriter writer() {
    return MAPPER.writer().with(Json.indenting(Separators.createDefaultInstance()));
  }

  /** Empty when there is no such file. */
  public static <T extends Record> Optional<T> read(Path file, Class<T> type) throws IOException {
    if (!Files.exists(file)) {
      return Optional.empty();
    }
    try {
      JsonNode tree = MAPPER.readTree(Files.readAllBytes(file));
      int version = tree.path(VERSION_FIELD).asInt(0);
      if (version != VERSION) {
        throw new Unusable(
            file, version > VERSION ? "was written by a later release of etl2hop" : "is damaged");
      }
      return Optional.of(MAPPER.treeToValue(tree, type));
    } catch (JacksonException _) {
      throw new Unusable(file, "is damaged");
    }
  }

  /** Leaves a file alone that holds this already. */
  public static void write(Path file, Record value, ProjectFile.Access access) throws IOException {
    ObjectNode tree = MAPPER.createObjectNode().put(VERSION_FIELD, VERSION);
    tree.setAll(MAPPER.<ObjectNode>valueToTree(value));
    byte[] content = writer().writeValueAsBytes(tree);
    if (!Files.exists(file) || !Arrays.equals(content, Files.readAllBytes(file))) {
      SafeFiles.replace(file, content, access);
    }
  }
}
