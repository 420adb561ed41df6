package io.spindle.storage.commit;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.spindle.error.SpindleException;
import io.spindle.storage.Entry;
import io.spindle.storage.Locations;
import io.spindle.storage.Storage;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.List;

/**
 * The folder in which one write keeps its files until it commits. It lies inside the target, to
 * share its permissions, quota and encryption zone.
 */
record Staging(String target, String writeId) {
  /** Holds the staging folders and claims of a target, and is removed with the last of them. */
  static final String WRITES = "_spindle-writes";

  /** Where Hadoop's committer stages an RDD's files, in a folder named after the write. */
  static final String HADOOP_WRITES = "_temporary";

  private static final String FIRST = "_first";

  static final Duration HEARTBEAT = Duration.ofMinutes(1);

  /** A write that has given no sign of life for this long has lost its driver. */
  private static final Duration ABANDONED = Duration.ofMinutes(30);

  static String allIn(String target) {
    return Locations.child(target, WRITES);
  }

  /** A task that outlives its failed job may make Hadoop's staging folder again. */
  static boolean isAnyIn(String target, Storage storage) {
    return storage.exists(allIn(target))
        || storage.listIfPresent(Locations.child(target, HADOOP_WRITES)).stream()
            .anyMatch(Staging::belongsToWrites);
  }

  /** Whether a running write may need it. Other engines number their attempts from 0. */
  static boolean belongsToWrites(Entry entry) {
    return entry.name().equals(WRITES)
        || (Locations.nameOf(Locations.parentOf(entry.location())).equals(HADOOP_WRITES)
            && entry.name().matches("\\d{7,}"));
  }

  static boolean isStagingArea(Entry entry) {
    return entry.name().equals(WRITES) || entry.name().equals(HADOOP_WRITES);
  }

  String location() {
    return Locations.child(allIn(target), "_" + writeId);
  }

  private String owner() {
    return Locations.child(location(), "_owner");
  }

  /**
   * @param isFirst whether the target is made for this write
   */
  void create(Storage storage, boolean isFirst) {
    // A write that ends removes the shared folder if it is empty, perhaps in the middle of this.
    Retries.run(
        () -> {
          storage.makeFolderLike(allIn(target), target);
          try {
            storage.makeFolderLike(location(), target);
          } catch (UncheckedIOException e) {
            // Another user may have died before opening it to others.
            storage.deleteIfEmpty(allIn(target));
            throw e;
          }
        });
    if (isFirst) {
      storage.mark(Locations.child(location(), FIRST));
    }
    storage.write(owner(), Processes.describeThis().getBytes(UTF_8));
  }

  /** Whether a write that has not ended made this folder. */
  static boolean hasFirstWrite(String target, Storage storage) {
    return storage.listIfPresent(allIn(target)).stream()
        .anyMatch(
            entry -> entry.isFolder() && storage.exists(Locations.child(entry.location(), FIRST)));
  }

  boolean isIntact(Storage storage) {
    return storage.exists(owner());
  }

  void showLife(Storage storage) {
    String heartbeat = Locations.child(location(), "_heartbeat");
    storage.delete(heartbeat);
    storage.mark(heartbeat);
  }

  /** True only if that is certain, which it is for a process of this user on this machine. */
  boolean hasDeadOwner(Storage storage) {
    try {
      byte[] owner = storage.readIfPresent(owner());
      return owner != null && Processes.hasEnded(new String(owner, UTF_8));
    } catch (UncheckedIOException | SpindleException beingWritten) {
      return false;
    }
  }

  /**
   * @param now by the file system's clock, so that no machine's matters
   */
  boolean isAbandoned(Entry folder, long now, Storage storage) {
    List<Entry> signs = storage.listIfPresent(location());
    long last =
        signs.stream()
            .filter(entry -> !entry.isFolder())
            .mapToLong(Entry::modified)
            .max()
            .orElse(folder.modified());
    return now - last > ABANDONED.toMillis() || hasDeadOwner(storage);
  }

  void remove(Storage storage) {
    if (writeId.chars().allMatch(Character::isDigit)) {
      String hadoop = Locations.child(target, HADOOP_WRITES);
      storage.delete(Locations.child(hadoop, writeId));
      storage.deleteIfEmpty(hadoop);
    }
    storage.delete(location());
  }
}
