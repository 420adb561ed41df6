package io.spindle.bench;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.UUID;

/**
 * Has Spark write each input once, so that no engine reads files that were laid out for Spindle.
 */
final class Inputs {
  private final Path root;
  private final Engine writer;
  private final Placement local;
  private final Path checkout;
  private final Path scratch;

  Inputs(Path root, Engine writer, Placement local, Path checkout, Path scratch) {
    this.root = root;
    this.writer = writer;
    this.local = local;
    this.checkout = checkout;
    this.scratch = scratch;
  }

  /** The directory in which jobs on this placement find the input. */
  String provide(Input input, BigDecimal scale, Placement placement)
      throws IOException, InterruptedException {
    Path directory = root.resolve(input.label() + "-" + scale);
    if (input == Input.NONE) {
      Files.createDirectories(directory);
    } else if (!Files.exists(directory)) {
      Path partial = root.resolve(directory.getFileName() + "-" + UUID.randomUUID());
      Measurement.of(
          writer.submit(input.generator(partial.toString(), scale, checkout), local),
          local,
          scratch);
      Files.move(partial, directory);
    }
    return placement.publish(directory);
  }
}
