package io.spindle.sql.file.write;

import java.util.Collection;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * What a catalog adds to a write. Partitions are named by their path below the table, such as
 * day=1/hour=2.
 */
public interface Registration {
  /** For a write to a path that no catalog knows. */
  Registration BY_PATH = new Registration() {};

  /** Only records the written partitions. */
  static Registration of(Consumer<List<String>> recorder) {
    return new Registration() {
      @Override
      public void record(List<String> written) {
        recorder.accept(written);
      }
    };
  }

  /** Null if the partition lies at its name below the target. */
  default @Nullable String locationOf(String partition) {
    return null;
  }

  /** The partitions that an overwrite of some partitions takes away. */
  default Collection<String> replacedBy(List<String> written) {
    return written;
  }

  /**
   * Is called with the files in place, before the commit ends. If it throws, the commit is undone.
   */
  default void record(List<String> written) {}
}
