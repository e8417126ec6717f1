package dev.etl2hop.report;

import static dev.etl2hop.report.Reports.job;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

@EnabledIf("dev.etl2hop.report.Browser#isInstalled")
class ReportPageTest {
  private static final String JOB_NAMES = "tbody td:first-child a";
  private static final String MARKED = "#hop [aria-pressed=true] .label";
  private static Browser browser;

  @TempDir Path folder;

  @BeforeAll
  static void startBrowser() {
    browser = Browser.start();
  }

  @AfterAll
  static void stopBrowser() {
    browser.close();
  }

  @AfterEach
  void theConsoleHasNoErrors() {
    assertThat(browser.driver().manage().logs().get("browser").getAll()).isEmpty();
  }

  @Test
  void aFixLeadsToTheJobsThatItHoldsBack() throws IOException {
    open(Reports.shop(), "");
    assertThat(browser.texts("h1")).containsExactly("1 of 4 jobs ready");
    browser.follow("3 jobs");
    assertThat(browser.texts(JOB_NAMES)).containsExactly("Billing", "Nightly", "Stock");
  }

  @Test
  void searchesFiltersAndSortsByKeyboard() throws IOException {
    open(Reports.shop(), "");
    browser.tabTo("header a[href='#jobs']");
    browser.press(Keys.ENTER);
    browser.tabTo("[name=search]");
    browser.press("SAPinput");
    assertThat(browser.texts(JOB_NAMES)).containsExactly("Billing", "Stock");
    browser.tabTo("th:first-child button");
    browser.press(Keys.ENTER, Keys.ENTER);
    assertThat(browser.texts(JOB_NAMES)).containsExactly("Stock", "Billing");
    browser.tabTo("[name=status]");
    browser.press(Keys.ARROW_DOWN);
    assertThat(browser.texts("[role=status]")).containsExactly("0 of 4 jobs");
  }

  @Test
  void backReturnsToTheFilter() throws IOException {
    open(Reports.shop(), "#jobs");
    browser.find("option[value=waiting]").click();
    assertThat(browser.texts("tbody a")).containsExactly("Nightly", "Stock");
    browser.follow("Stock");
    browser.driver().navigate().back();
    browser.settle();
    assertThat(browser.texts(JOB_NAMES)).containsExactly("Nightly");
  }

  @Test
  void choosingAComponentMarksWhatItBecame() throws IOException {
    open(Reports.shop(), "#jobs");
    browser.follow("Orders");
    browser.tabTo("#source [data-name=tMap_2]");
    browser.press(Keys.ENTER);
    assertThat(browser.texts(MARKED)).containsExactly("tMap_2", "tMap_2_out");
    assertThat(browser.find("#chosen").getText())
        .contains("Became tMap_2, tMap_2_out in Orders_0_1.hpl");
    browser.find("#hop [data-name=tInput_1]").click();
    assertThat(browser.texts("[aria-pressed=true] .label")).containsExactly("tInput_1", "tInput_1");
  }

  @Test
  void namesAndCodeStayText() throws IOException {
    String name = "<img src=x> & #?";
    open(Reports.of(job(name, List.of("tJava"))), "#jobs");
    browser.follow(name);
    assertThat(browser.find("main").getText())
        .contains(name, "open(\"</script><img src=x>ftp://me:***@files\");", "Rewrite the code.");
    assertThat(browser.texts("img")).isEmpty();
  }

  @Test
  void listsTheSetUpAndTheEstate() throws IOException {
    open(Reports.shop(), "#set-up");
    assertThat(browser.texts("td code"))
        .containsExactly("dw_Password", "./run.sh Billing", "./run.sh Nightly");
    browser.follow("Estate");
    assertThat(browser.texts("td:nth-child(2)")).containsExactly("Orders", "Stock", "Nightly");
    browser.follow("Tables and files");
    browser.find("input").sendKeys("dw.st");
    assertThat(browser.texts("td code")).containsExactly("dw.Stock");
    browser.follow("Skipped");
    assertThat(browser.texts("td")).contains("Bus", "route");
  }

  @Test
  void aLongTableShowsItsRestOnRequest() throws IOException {
    open(Reports.large(201), "#jobs");
    browser.find("table + p button").click();
    assertThat(browser.texts("tbody tr:nth-child(201)")).hasSize(1);
  }

  @Test
  void showsAJobThatCouldNotBeRead() throws IOException {
    open(
        Reports.of(JobReport.failed(new JobNames().claim("Cut", "0.1", ""), "it ends early")),
        "#jobs");
    browser.follow("Cut");
    assertThat(browser.find("main").getText()).contains("FAILED", "it ends early");
  }

  private void open(ProjectReport report, String view) throws IOException {
    browser.open(
        Files.writeString(folder.resolve("report.html"), Reports.file(report, "report.html")),
        view);
  }
}
