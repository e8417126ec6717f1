package dev.etl2hop.talend.component.database;

import static org.assertj.core.api.Assertions.assertThat;

import dev.etl2hop.fixture.Fuzz;
import dev.etl2hop.report.CannotConvert;
import java.util.List;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class SqlFuzzTest {
  @Property(seed = "1", tries = 1500)
  void theNamesOfAnySelectListAreInIt(@ForAll("lists") String list) {
    assertThat(new SelectList("SELECT " + list + " FROM t").names(1).orElse(List.of()))
        .doesNotHaveDuplicates()
        .allSatisfy(name ->
            assertThat(list.replaceAll("[\"`\\]]", "")).contains(name.replaceAll("[\"`\\]]", "")));
  }

  @Property(seed = "1", tries = 300)
  void anyEltExpressionIsJavaOrAFinding(@ForAll("expressions") String text) {
    Fuzz.assertReadOrRefused(() -> EltSelect.java(text), CannotConvert.class);
  }

  @Provide
  Arbitrary<String> lists() {
    return Fuzz.texts("a b t. , , \" ` [ ] ' ( ) * -- /* */ AS FROM");
  }

  @Provide
  Arbitrary<String> expressions() {
    return Fuzz.texts("a \" \\ \\\" + \"+ +\" context.n context. ( ) '");
  }
}
