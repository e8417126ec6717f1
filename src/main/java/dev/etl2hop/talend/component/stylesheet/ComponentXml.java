package dev.etl2hop.talend.component.stylesheet;

import static net.sf.saxon.sapling.Saplings.doc;
import static net.sf.saxon.sapling.Saplings.elem;

import dev.etl2hop.hop.model.Field;
import dev.etl2hop.talend.component.Conversion;
import dev.etl2hop.talend.model.Column;
import dev.etl2hop.talend.model.Link;
import dev.etl2hop.talend.model.Node;
import dev.etl2hop.talend.model.Schema;
import dev.etl2hop.talend.model.Settings;
import dev.etl2hop.talend.plan.JobPlan;
import java.util.Arrays;
import java.util.List;
import java.util.TreeSet;
import net.sf.saxon.s9api.Processor;
import net.sf.saxon.s9api.SaxonApiException;
import net.sf.saxon.s9api.XdmNode;
import net.sf.saxon.sapling.SaplingElement;

/** A component as a stylesheet sees it; docs/own-components.md describes the form. */
final class ComponentXml {
  private ComponentXml() {}

  static XdmNode of(Processor saxon, Conversion conversion) throws SaxonApiException {
    JobPlan plan = conversion.plan();
    Node node = conversion.node();
    SaplingElement component =
        elem("component")
            .withAttr("name", node.name())
            .withAttr("type", node.type())
            .withAttr("job", plan.name().baseName())
            .withAttr("alone", String.valueOf(conversion.standsAlone()))
            .withAttr(
                "observed", String.valueOf(!conversion.mayBeNative() || plan.observesFailures()));
    component = withColumns(withSettings(component, node.settings()), node.schema());
    for (Link link : conversion.inputs()) {
      component = component.withChild(link("input", link));
    }
    for (Link link : conversion.outputs()) {
      component = component.withChild(link("output", link));
    }
    return doc().withChild(component).toXdmNode(saxon);
  }

  private static SaplingElement withSettings(SaplingElement parent, Settings settings) {
    SaplingElement result = parent;
    for (String name : new TreeSet<>(settings.values().keySet())) {
      SaplingElement setting = elem("setting").withAttr("name", name).withText(settings.text(name));
      result =
          result.withChild(
              settings.isEncrypted(name) ? setting.withAttr("encrypted", "true") : setting);
    }
    for (String name : new TreeSet<>(settings.tables().keySet())) {
      SaplingElement[] rows =
          settings.table(name).stream()
              .map(row -> withSettings(elem("row"), row))
              .toArray(SaplingElement[]::new);
      result = result.withChild(elem("table").withAttr("name", name).withChild(rows));
    }
    return result;
  }

  private static SaplingElement link(String direction, Link link) {
    return withColumns(
        elem(direction).withAttr("name", link.name()).withAttr("connector", link.connector()),
        link.schema());
  }

  private static SaplingElement withColumns(SaplingElement parent, Schema schema) {
    List<Field> fields = schema.fields();
    SaplingElement[] columns = new SaplingElement[fields.size()];
    Arrays.setAll(columns, index -> column(schema.columns().get(index), fields.get(index)));
    return parent.withChild(columns);
  }

  private static SaplingElement column(Column column, Field field) {
    return elem("column")
        .withAttr("name", field.name())
        .withAttr("type", field.type().code())
        .withAttr("java-type", column.javaType())
        .withAttr("key", String.valueOf(column.key()))
        .withAttr("pattern", column.pattern().replaceAll("^\"|\"$", ""))
        .withAttr("database-name", column.databaseName());
  }
}
