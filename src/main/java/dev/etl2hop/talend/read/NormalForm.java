package dev.etl2hop.talend.read;

import com.fasterxml.jackson.annotation.JsonFormat;
import dev.etl2hop.hop.model.Note;
import dev.etl2hop.hop.model.Position;
import dev.etl2hop.talend.model.Column;
import dev.etl2hop.talend.model.ContextVariable;
import dev.etl2hop.talend.model.Job;
import dev.etl2hop.talend.model.Link;
import dev.etl2hop.talend.model.Mapper;
import dev.etl2hop.talend.model.Node;
import dev.etl2hop.talend.model.Schema;
import dev.etl2hop.talend.model.Settings;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.ObjectReader;
import tools.jackson.databind.json.JsonMapper;

/** What normalise.xsl writes, and the job that it stands for. */
record NormalForm(
    List<RawSetting> settings,
    List<RawNode> nodes,
    List<RawLink> links,
    List<String> looseLinks,
    List<Note> notes) {
  private static final ObjectReader READER = reader();

  record RawNode(
      String name,
      String type,
      Position position,
      List<RawSetting> settings,
      List<Schema> schemas,
      @Nullable Mapper mapper) {
    Node bind() {
      Settings bound = RawSetting.bind(settings);
      return new Node(
          name,
          type,
          Labels.of(name, bound),
          position,
          bound.flag("ACTIVATE", true),
          bound,
          schemas,
          Optional.ofNullable(mapper));
    }
  }

  /** The schema is an index into those of the source, or -1. */
  record RawLink(
      String name,
      Link.Kind kind,
      String connector,
      String source,
      String target,
      int schema,
      int outputOrder,
      int mergeOrder,
      List<RawSetting> settings) {
    Link bind(List<Schema> sourceSchemas) {
      Settings bound = RawSetting.bind(settings);
      boolean hasColumns = schema >= 0 && (kind.carriesRows() || kind == Link.Kind.TABLE);
      return new Link(
          name,
          kind,
          connector,
          source,
          target,
          hasColumns ? sourceSchemas.get(schema) : new Schema(name, connector, List.of()),
          outputOrder,
          mergeOrder,
          bound.flag("ACTIVATE", true),
          bound);
    }
  }

  static NormalForm parse(byte[] normalised) {
    return READER.readValue(normalised);
  }

  Job toJob(String defaultContext, List<ContextVariable> context) {
    Map<String, List<Schema>> schemas =
        nodes.stream().collect(Collectors.toMap(RawNode::name, RawNode::schemas));
    return new Job(
        RawSetting.bind(settings),
        defaultContext,
        context,
        nodes.stream().map(RawNode::bind).toList(),
        links.stream()
            .map(link -> link.bind(schemas.getOrDefault(link.source(), List.of())))
            .toList(),
        notes);
  }

  /** The most numerous records come as arrays, which Saxon builds much faster than maps. */
  private static ObjectReader reader() {
    JsonMapper.Builder mapper =
        JsonMapper.builder().enable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES);
    for (Class<?> type : List.of(Column.class, Mapper.Entry.class)) {
      mapper.withConfigOverride(
          type, config -> config.setFormat(JsonFormat.Value.forShape(JsonFormat.Shape.ARRAY)));
    }
    return mapper.build().readerFor(NormalForm.class);
  }
}
