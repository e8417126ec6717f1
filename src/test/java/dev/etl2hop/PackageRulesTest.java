package dev.etl2hop;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.junit.jupiter.api.Test;

/** The rules of docs/architecture.md. */
class PackageRulesTest {
  private static final String ROOT = "dev.etl2hop.";
  private static final JavaClasses PRODUCT =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("dev.etl2hop");

  @Test
  void onlyTheCommandLineAndTheServiceKnowCamel() {
    noClasses()
        .that()
        .resideOutsideOfPackages(ROOT + "cli..", ROOT + "service..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("org.apache.camel..", ROOT + "cli..", ROOT + "service..")
        .check(PRODUCT);
  }

  @Test
  void whatTheSourcesShareKnowsNeitherOfThem() {
    for (String shared : new String[] {"hop..", "report..", "source.."}) {
      forbid(shared, "talend..", "powercenter..");
    }
  }

  @Test
  void theSourcesDoNotKnowEachOther() {
    forbid("talend..", "powercenter..");
    forbid("powercenter..", "talend..");
  }

  @Test
  void theRuntimeNeedsNothingOfTheConverter() {
    forbid("runtime..", "hop..", "report..", "source..", "talend..", "powercenter..");
  }

  private static void forbid(String from, String... targets) {
    for (String target : targets) {
      noClasses()
          .that()
          .resideInAPackage(ROOT + from)
          .should()
          .dependOnClassesThat()
          .resideInAPackage(ROOT + target)
          .check(PRODUCT);
    }
  }
}
