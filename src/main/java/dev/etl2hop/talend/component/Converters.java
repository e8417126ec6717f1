package dev.etl2hop.talend.component;

import dev.etl2hop.talend.component.code.CodeComponents;
import dev.etl2hop.talend.component.control.ControlComponents;
import dev.etl2hop.talend.component.database.DatabaseComponents;
import dev.etl2hop.talend.component.datamapper.HierarchicalMap;
import dev.etl2hop.talend.component.delimited.DelimitedComponents;
import dev.etl2hop.talend.component.excel.ExcelComponents;
import dev.etl2hop.talend.component.fields.FieldComponents;
import dev.etl2hop.talend.component.flat.FlatFileComponents;
import dev.etl2hop.talend.component.json.JsonComponents;
import dev.etl2hop.talend.component.map.MapConverter;
import dev.etl2hop.talend.component.map.XmlMapConverter;
import dev.etl2hop.talend.component.match.MatchComponents;
import dev.etl2hop.talend.component.regroup.RegroupComponents;
import dev.etl2hop.talend.component.remote.RemoteComponents;
import dev.etl2hop.talend.component.row.RowComponents;
import dev.etl2hop.talend.component.stylesheet.BuiltInStylesheets;
import dev.etl2hop.talend.component.system.SystemComponents;
import dev.etl2hop.talend.component.web.WebComponents;
import dev.etl2hop.talend.component.xml.XmlComponents;

/** Every converter that comes with the product. Each family lists its own. */
public final class Converters {
  private Converters() {}

  public static Registry builtIn() {
    Registry registry = new Registry();
    ControlComponents.register(registry);

    DelimitedComponents.register(registry);

    ExcelComponents.register(registry);
    JsonComponents.register(registry);
    XmlComponents.register(registry);
    RowComponents.register(registry);
    FieldComponents.register(registry);
    RegroupComponents.register(registry);
    FlatFileComponents.register(registry);
    MatchComponents.register(registry);

    CodeComponents.register(registry);

    SystemComponents.register(registry);
    WebComponents.register(registry);
    RemoteComponents.register(registry);
    BuiltInStylesheets.register(registry);
    DatabaseComponents.register(registry);

    registry.add(
        "tMap",
        "Select Values, with Stream Lookup, Filter Rows and Add Constants; one Java class if it computes",
        MapConverter::convert);
    registry.add("tXMLMap", "Java class", XmlMapConverter::convert);
    HierarchicalMap.register(registry);
    return registry;
  }
}
