package io.spindle.sql.file.write;

import io.spindle.storage.commit.Changes;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a catalog adds to a write. Partitions are named by their path below the table, such as
 * day=1/hour=2.
 */
public interface Registration {
  /** For a write to a path that no catalog knows. */
  Registration BY_PATH = (changes, written) -> Placement.USUAL;

  /**
   * @param locations of the partitions that do not lie at their names below the target
   * @param cleared the folders that an overwrite of some partitions empties, even if they get no
   *     rows
   */
  record Placement(Map<String, String> locations, Collection<String> cleared) {
    public static final Placement USUAL = new Placement(Map.of(), List.of());
  }

  /**
   * Makes the catalog's change a part of the commit. It runs while no other writer can commit,
   * perhaps more than once.
   *
   * @return null if nothing is to be written after all
   */
  @Nullable Placement prepare(Changes changes, List<String> written);
}
