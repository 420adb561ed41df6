package io.spindle.client.mini;

import io.spindle.error.ErrorCode;
import io.spindle.error.SpindleException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Finds the parts of Spindle that are not on the class path. */
public final class Checkout {
  private Checkout() {}

  public static Path examplesJar() {
    Path installed = home().resolve("examples/spindle-examples.jar");
    return Files.exists(installed) ? installed : file("src/examples/target/spindle-examples.jar");
  }

  private static Path home() {
    return Path.of(System.getenv().getOrDefault("SPINDLE_HOME", ".")).toAbsolutePath();
  }

  static Path file(String relativePath) {
    Path file = home().resolve(relativePath);
    if (!Files.exists(file)) {
      throw new SpindleException(
          ErrorCode.UNSUPPORTED,
          file + " is missing. Run this command with bin/spindle in a checkout of Spindle.");
    }
    return file;
  }
}
