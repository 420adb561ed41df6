package io.spindle.task;

import io.spindle.codec.Codecs;
import io.spindle.conf.Settings;
import io.spindle.pipeline.Specializer;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What an executor offers all its tasks. Thread-safe, and valid after a task has ended. */
public interface ExecutorServices {
  String id();

  Settings settings();

  Codecs codecs();

  Specializer specializer();

  /** Where the files that the application added are found by name. */
  Path filesDirectory();

  /** An unused file name on a local disk. The caller deletes the file. */
  Path newScratchFile();

  /**
   * A broadcast value. The first call fetches its bytes and gives them to {@code decoder}; later
   * calls share that result.
   */
  @Nullable Object broadcast(long broadcastId, Function<InputStream, @Nullable Object> decoder);
}
