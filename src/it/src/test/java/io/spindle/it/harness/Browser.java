package io.spindle.it.harness;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.openqa.selenium.By;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.StaleElementReferenceException;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;

/** Headless Chromium, found on the PATH with its driver. */
public final class Browser implements AutoCloseable {
  private static final Path SCREENSHOTS = Spindle.CHECKOUT.resolve("src/it/target/screenshots");

  private final ChromeDriver driver;

  public Browser() {
    ChromeOptions options =
        new ChromeOptions()
            .setBinary(onPath("chromium"))
            .addArguments(
                "--headless",
                "--window-size=1280,1000",
                "--disable-gpu",
                "--disable-quic",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync");
    if (System.getProperty("user.name").equals("root")) {
      options.addArguments("--no-sandbox");
    }
    driver =
        new ChromeDriver(
            new ChromeDriverService.Builder().usingDriverExecutable(onPath("chromedriver")).build(),
            options);
  }

  private static File onPath(String program) {
    return Arrays.stream(System.getenv("PATH").split(File.pathSeparator, -1))
        .map(directory -> new File(directory, program))
        .filter(File::canExecute)
        .findFirst()
        .orElseThrow(
            () ->
                new AssertionError(
                    program + " is not on the PATH. Install Chromium and its driver."));
  }

  public Browser open(String url) {
    driver.get(url);
    return this;
  }

  /** Follows the first link whose text has this in it. */
  public Browser follow(String text) throws Exception {
    Await.until(
        "there is a link " + text,
        () -> {
          try {
            return driver.findElements(By.partialLinkText(text)).stream()
                .findFirst()
                .map(
                    link -> {
                      link.click();
                      return true;
                    })
                .orElse(false);
          } catch (StaleElementReferenceException redrawn) {
            return false;
          }
        });
    return this;
  }

  public String text() {
    return String.valueOf(driver.executeScript("return document.body.innerText"));
  }

  /** Waits, without reloading, until the page says all of these. */
  public Browser shows(String... texts) throws Exception {
    try {
      Await.until(
          "the page shows " + List.of(texts),
          () -> Arrays.stream(texts).allMatch(text()::contains));
    } catch (AssertionError e) {
      throw new AssertionError(e.getMessage() + ":\n" + text() + "\n" + scriptErrors(), e);
    }
    assertThat(count("img")).as("elements made from a program's text").isZero();
    assertThat(scriptErrors()).isEmpty();
    return this;
  }

  private List<String> scriptErrors() {
    return driver.manage().logs().get(LogType.BROWSER).getAll().stream()
        .map(LogEntry::getMessage)
        .filter(message -> !message.contains("Failed to load resource"))
        .toList();
  }

  public int count(String selector) {
    return driver.findElements(By.cssSelector(selector)).size();
  }

  public Browser photograph(String name) throws IOException {
    Files.write(
        Files.createDirectories(SCREENSHOTS).resolve(name + ".png"),
        driver.getScreenshotAs(OutputType.BYTES));
    return this;
  }

  @Override
  public void close() {
    driver.quit();
  }
}
