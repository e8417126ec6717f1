package dev.etl2hop.talend.component.database;

import com.google.common.base.Strings;
import dev.etl2hop.report.CannotConvert;
import dev.etl2hop.report.FindingKind;
import dev.etl2hop.talend.component.Conversion;
import dev.etl2hop.talend.java.JavaExpression;
import dev.etl2hop.talend.model.Node;
import dev.etl2hop.talend.model.Settings;
import dev.etl2hop.talend.plan.JobPlan;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A database component, with its settings under one set of names for all vendors and versions.
 *
 * @param kind its type without the vendor, such as Input or OutputBulk
 */
record DatabaseNode(Node node, Vendor vendor, String kind, Settings settings) {
  static final FindingKind OPTION_IGNORED =
      FindingKind.partial(
          "database-option-ignored",
          "Its option %s is not carried over.",
          "Check whether the job depends on it, and set it on the Hop connection if it does.");

  private static final Pattern TYPE =
      Pattern.compile(
          "t(ELT|CreateTable|SQLTemplate|WaitForSqlData)?(" + Vendor.anyPrefix() + ")?(\\w*)");

  /** Each component of a job asks about many others. */
  private record Known(Map<Node, Optional<DatabaseNode>> nodes) {}

  static DatabaseNode of(Conversion conversion) {
    return of(conversion.plan(), conversion.node()).orElseThrow();
  }

  static Optional<DatabaseNode> of(JobPlan plan, Node node) {
    return plan.derived(Known.class, _ -> new Known(new IdentityHashMap<>()))
        .nodes()
        .computeIfAbsent(node, DatabaseNode::read);
  }

  private static Optional<DatabaseNode> read(Node node) {
    Matcher type = TYPE.matcher(node.type());
    if (!type.matches() || (type.group(1) == null && type.group(2) == null)) {
      return Optional.empty();
    }
    String kind = Strings.nullToEmpty(type.group(1)) + type.group(3);
    String named = type.group(2) == null ? node.settings().text("DBTYPE", "MYSQL") : type.group(2);
    Vendor vendor = Vendor.named(named).orElse(Vendor.JDBC);
    if (vendor == Vendor.MYSQL && node.settings().text("DB_VERSION").equals("MARIADB")) {
      vendor = Vendor.MARIADB;
    }
    String listed = type.group(2) == null ? named : "";
    return Optional.of(
        new DatabaseNode(node, vendor, kind, SettingNames.unify(node, vendor, listed)));
  }

  static List<DatabaseNode> allIn(JobPlan plan) {
    return plan.graph().nodes().stream().flatMap(node -> of(plan, node).stream()).toList();
  }

  String name() {
    return node.name();
  }

  /** What names the connection component that it uses: a name, or Java that gives one. */
  Optional<String> existingConnection() {
    boolean uses =
        settings.flag(
            "USE_EXISTING_CONNECTION",
            kind.matches("Commit|Rollback|Close|LastInsertId|\\w+List|Wait\\w+|SQLTemplate\\w*"));
    return uses && !kind.equals("Connection")
        ? Optional.of(settings.text("CONNECTION").strip())
        : Optional.empty();
  }

  /** The name under which the component itself keeps its password. */
  String passwordSetting() {
    return settings.text(SettingNames.PASSWORD_SETTING, "PASS");
  }

  /** A setting's Java; the fallback is Java too. */
  JavaExpression expression(String setting, String fallback) {
    try {
      return JavaExpression.of(settings.text(setting, fallback));
    } catch (CannotConvert notJava) {
      throw new CannotConvert(notJava.finding().at(setting));
    }
  }

  JavaExpression expression(String setting) {
    return expression(setting, "\"\"");
  }

  /** Whether a text setting holds anything but an empty string. */
  boolean states(String setting) {
    return !settings.text(setting).strip().matches("|\"\\s*\"|null");
  }

  /** Reports each of these options that is on. */
  void ignores(Conversion conversion, String... options) {
    Stream.of(options)
        .filter(settings::flag)
        .forEach(option -> conversion.outcome().add(OPTION_IGNORED.with(option)));
  }
}
