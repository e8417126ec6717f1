package dev.etl2hop.talend;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import dev.etl2hop.fixture.TestComponent;
import dev.etl2hop.fixture.TestJob;
import dev.etl2hop.hop.check.Checkers;
import dev.etl2hop.report.JobName;
import dev.etl2hop.source.ConvertedJob;
import dev.etl2hop.talend.component.Converters;
import dev.etl2hop.talend.component.Registry;
import dev.etl2hop.talend.model.Link;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Jobs that Studio would never save: components with no settings, linked at random. */
class DamagedJobsTest {
  private static final Registry REGISTRY = Converters.builtIn();
  private static final List<String> TYPES =
      REGISTRY.entries().stream()
          .flatMap(entry -> Splitter.on(' ').splitToStream(entry.types()))
          .filter(type -> type.matches("t\\w+"))
          .toList();
  private static final List<Link.Kind> TRIGGERS =
      List.of(
          Link.Kind.ITERATE,
          Link.Kind.SUBJOB_OK,
          Link.Kind.SUBJOB_ERROR,
          Link.Kind.COMPONENT_OK,
          Link.Kind.PARALLELIZE);

  @Property(seed = "1", tries = 150)
  void whatCannotRunHasAFindingThatSaysWhy(@ForAll long seed) {
    Random random = new Random(seed);
    TestJob job = new TestJob();
    List<TestComponent> components = new ArrayList<>();
    for (int count = 1 + random.nextInt(5); count > 0; count--) {
      TestComponent component = job.add(pick(TYPES, random));
      components.add(random.nextBoolean() ? component.columns("int id, String name") : component);
    }
    for (int count = random.nextInt(6); count > 0; count--) {
      TestComponent source = pick(components, random);
      switch (random.nextInt(4)) {
        case 0 -> source.on(pick(TRIGGERS, random), pick(components, random));
        case 1 -> source.lookupOf(pick(components, random));
        default -> source.to(pick(components, random));
      }
    }
    JobName name = new JobName("Job", "0.1", "", "jobs/Job_0_1");

    ConvertedJob converted = TalendJobConverter.convert(name, job.model(), job.project(), REGISTRY);

    assertThat(converted.report().components()).hasSameSizeAs(components);
    converted.documents().forEach(document -> assertThat(Checkers.faultsIn(document)).isEmpty());
    assertThat(converted.report().components())
        .filteredOn(component -> !component.status().runs())
        .allSatisfy(component -> assertThat(component.findings()).isNotEmpty());
  }

  private static <T> T pick(List<T> choices, Random random) {
    return choices.get(random.nextInt(choices.size()));
  }
}
