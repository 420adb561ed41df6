package io.spindle.client.mini;

import io.spindle.error.ErrorCode;
import io.spindle.error.SpindleException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Finds what {@code bin/spindle} has built. */
public final class Checkout {
  private Checkout() {}

  public static Path examplesJar() {
    return file("src/examples/target/spindle-examples.jar");
  }

  static Path file(String relativePath) {
    Path file =
        Path.of(System.getenv().getOrDefault("SPINDLE_HOME", "."), relativePath).toAbsolutePath();
    if (!Files.exists(file)) {
      throw new SpindleException(
          ErrorCode.UNSUPPORTED,
          file + " is missing. Run this command with bin/spindle in a checkout of Spindle.");
    }
    return file;
  }
}
