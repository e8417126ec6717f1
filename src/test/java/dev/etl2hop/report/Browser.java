package dev.etl2hop.report;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;

/** Headless Chromium, as found on the PATH. */
record Browser(ChromeDriver driver) implements AutoCloseable {
  static boolean isInstalled() {
    return program("chromium").isPresent() && program("chromedriver").isPresent();
  }

  static Browser start() {
    ChromeOptions options =
        new ChromeOptions()
            .setBinary(program("chromium").orElseThrow().toFile())
            .addArguments(
                "--headless",
                "--window-size=1280,900",
                "--disable-gpu",
                "--disable-quic",
                "--disable-dev-shm-usage",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync");
    // Chromium does not start its sandbox as root.
    if (System.getProperty("user.name").equals("root")) {
      options.addArguments("--no-sandbox");
    }
    ChromeDriverService service =
        new ChromeDriverService.Builder()
            .usingDriverExecutable(program("chromedriver").orElseThrow().toFile())
            .build();
    return new Browser(new ChromeDriver(service, options));
  }

  private static Optional<Path> program(String name) {
    return Splitter.on(File.pathSeparatorChar)
        .splitToStream(System.getenv("PATH"))
        .map(folder -> Path.of(folder, name))
        .filter(Files::isExecutable)
        .findFirst();
  }

  void open(Path page, String view) {
    driver.get("about:blank");
    driver.get(page.toUri() + view);
  }

  WebElement find(String selector) {
    return driver.findElement(By.cssSelector(selector));
  }

  void follow(String link) {
    driver.findElement(By.linkText(link)).click();
    settle();
  }

  List<String> texts(String selector) {
    return driver.findElements(By.cssSelector(selector)).stream().map(WebElement::getText).toList();
  }

  void press(CharSequence... keys) {
    new Actions(driver).sendKeys(keys).perform();
    settle();
  }

  /** Presses Tab until the element has the focus. */
  void tabTo(String selector) {
    WebElement wanted = find(selector);
    for (int presses = 0; !driver.switchTo().activeElement().equals(wanted); presses++) {
      assertThat(presses).as("Tab reaches %s", selector).isLessThan(50);
      new Actions(driver).sendKeys(Keys.TAB).perform();
    }
  }

  /** A view is drawn in a task after the one that changes the address. */
  void settle() {
    driver.executeAsyncScript("requestAnimationFrame(() => setTimeout(arguments[0]))");
  }

  @Override
  public void close() {
    driver.quit();
  }
}
