package io.spindle.application;

import io.spindle.conf.Setting;
import io.spindle.conf.Settings;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Where the driver finds the application's files by name. */
final class FilesDirectory implements AutoCloseable {
  static final Setting<java.util.Optional<String>> LOCALIZED =
      Setting.text("spindle.driver.filesDirectory")
          .doc("Set by the launcher in cluster mode: where YARN put the application's files.")
          .optional();

  private static final Logger LOG = LoggerFactory.getLogger(FilesDirectory.class);

  private final Path path;
  private final boolean temporary;

  FilesDirectory(Settings settings) {
    this.temporary = !settings.isSet(LOCALIZED);
    this.path =
        temporary
            ? createTemporary()
            : Path.of(settings.get(LOCALIZED).orElseThrow()).toAbsolutePath();
  }

  private static Path createTemporary() {
    try {
      return Files.createTempDirectory("spindle-files-");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  Path path() {
    return path;
  }

  boolean isTemporary() {
    return temporary;
  }

  @Override
  public void close() {
    if (temporary) {
      try {
        Directories.delete(path);
      } catch (IOException e) {
        LOG.warn("Could not delete {}.", path, e);
      }
    }
  }
}
