package dev.etl2hop.talend.read;

import dev.etl2hop.source.Export;
import dev.etl2hop.source.ExportIndex;
import dev.etl2hop.source.SourceTool;
import dev.etl2hop.talend.component.Converters;
import dev.etl2hop.talend.component.Registry;
import java.util.List;
import java.util.Optional;

/** Reads exports of Talend 5 to 8. */
public final class TalendTool implements SourceTool {
  private final Registry registry;

  public TalendTool() {
    this(Converters.builtIn());
  }

  public TalendTool(Registry registry) {
    this.registry = registry;
  }

  @Override
  public String expectation() {
    return "a Talend project or items export, with jobs as .item files";
  }

  @Override
  public Optional<ExportIndex> index(Export export) {
    ItemFinder finder = new ItemFinder(export);
    List<Item> items = finder.items();
    boolean hasWork =
        items.stream()
            .anyMatch(item -> item.kind() == Item.Kind.JOB || item.kind().isUnsupported());
    return hasWork
        ? Optional.of(new Indexer(export, finder, items).index(registry))
        : Optional.empty();
  }
}
