package dev.etl2hop.talend.assemble;

import dev.etl2hop.report.CannotConvert;
import dev.etl2hop.report.Finding;
import dev.etl2hop.report.FindingKind;
import dev.etl2hop.talend.component.Conversion;
import dev.etl2hop.talend.component.Placeholder;
import dev.etl2hop.talend.component.Registry;
import dev.etl2hop.talend.model.Node;
import dev.etl2hop.talend.plan.JobPlan;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** Converts each component of a job, and leaves a placeholder where that fails. */
final class Conversions {
  static final FindingKind NO_CONVERTER =
      FindingKind.unsupported(
          "no-converter",
          "There is no converter for %s.",
          "Rebuild it in Hop where its placeholder stands, or add a converter of your own.");
  static final FindingKind CONVERTER_FAILED =
      FindingKind.unsupported(
          "converter-failed",
          "Its converter failed on these settings: %s.",
          "Check the component in Talend, or rebuild it in Hop where its placeholder stands.");
  static final FindingKind NEVER_RUNS =
      FindingKind.note("never-runs", "Nothing sends it rows, so it does not run in Talend either.");
  static final FindingKind DYNAMIC_SCHEMA =
      FindingKind.manual(
          "dynamic-schema",
          "Its schema is dynamic: the columns are known only when it runs.",
          "State the columns in Talend and convert again, or rebuild it with metadata injection.");

  static final FindingKind CONNECTS_EARLY =
      FindingKind.partial(
          "connects-early",
          "If the database cannot be reached or refuses the query, the subjob fails before %s has begun. Talend had by then created or emptied what that writes.",
          "Nothing, unless a later step counts on that after a failed run.");

  private final JobPlan plan;
  private final Registry registry;
  private final Map<String, Finding> refused;
  private final Map<String, Conversion> byNode = new LinkedHashMap<>();

  /**
   * Converts all components.
   *
   * @param refused the components that a checker has found fault with, and why
   */
  Conversions(JobPlan plan, Registry registry, Map<String, Finding> refused) {
    this.plan = plan;
    this.registry = registry;
    this.refused = refused;
    plan.subjobs().forEach(subjob -> subjob.nodes().forEach(this::of));
    all().stream().filter(Conversion::isOpenedAtStart).forEach(this::checkStart);
  }

  private void checkStart(Conversion opened) {
    plan.beginOrder(opened.node())
        .effectsBefore(opened.node())
        .filter(earlier -> !of(earlier).isOpenedAtStart())
        .findFirst()
        .ifPresent(earlier -> opened.outcome().add(CONNECTS_EARLY.with(plan.label(earlier))));
  }

  /** The conversion of a component, which is made when it is first asked for. */
  Conversion of(Node node) {
    if (!byNode.containsKey(node.name())) {
      byNode.put(node.name(), convert(node));
    }
    return Objects.requireNonNull(byNode.get(node.name()));
  }

  List<Conversion> all() {
    return List.copyOf(byNode.values());
  }

  private Conversion convert(Node node) {
    Optional<Registry.Entry> entry = registry.find(node.type());
    Finding fault = refused.get(node.name());
    if (entry.isEmpty() || fault != null) {
      return placeholder(node, fault == null ? NO_CONVERTER.with(node.type()) : fault);
    }
    Conversion conversion = new Conversion(plan, node, byNode);
    try {
      entry.get().converter().convert(conversion);
      if (node.hasDynamicColumn() && !conversion.carriesDynamicColumns()) {
        return placeholder(node, DYNAMIC_SCHEMA.with());
      }
      SettingsClass.check(conversion);
      return conversion;
    } catch (Conversion.NoInput idle) {
      Conversion empty = placeholder(node, NEVER_RUNS.with());
      empty.neverRuns();
      return empty;
    } catch (CannotConvert refusal) {
      return placeholder(node, refusal.finding());
    } catch (RuntimeException failure) {
      return placeholder(node, CONVERTER_FAILED.with(failure));
    }
  }

  private Conversion placeholder(Node node, Finding reason) {
    Conversion conversion = new Conversion(plan, node, byNode);
    conversion.outcome().add(reason);
    Placeholder.add(conversion);
    return conversion;
  }
}
