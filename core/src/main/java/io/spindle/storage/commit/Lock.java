package io.spindle.storage.commit;

import io.spindle.storage.Locations;
import io.spindle.storage.Storage;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Lets one writer at a time commit to a folder. Each creates a file of its own and then looks for
 * others', so this needs no atomic step of the file system, and no name is ever used twice.
 */
final class Lock {
  private final Storage storage;
  private final Claim own;
  private final Map<Claim, Long> firstSeenNanos = new HashMap<>();

  Lock(Storage storage, Claim own) {
    this.storage = storage;
    this.own = own;
  }

  /** A folder, and those above it for as long as it is one of their partitions. */
  static List<String> withTable(String folder) {
    List<String> folders = new ArrayList<>(List.of(folder));
    for (String at = folder; Locations.nameOf(at).indexOf('=') > 0; ) {
      at = Locations.parentOf(at);
      folders.add(at);
    }
    return folders;
  }

  /** Returns with the lock taken, and every earlier commit carried out. */
  void acquire() {
    long start = System.nanoTime();
    boolean isClaimed = false;
    List<Claim.Seen> others = List.of();
    while (true) {
      boolean yields = others.stream().anyMatch(this::goesFirst);
      if (yields && isClaimed) {
        storage.delete(own.lock());
      } else if (!yields && !isClaimed) {
        storage.write(own.lock(), new byte[0]);
      }
      isClaimed = !yields;
      others = others();
      if (isClaimed && others.isEmpty()) {
        // One listing can miss a lock that is being renamed.
        others = others();
        if (others.isEmpty()) {
          return;
        }
      }
      others.forEach(this::outlast);
      Retries.pause(start);
    }
  }

  private List<Claim.Seen> others() {
    return withTable(own.folder()).stream()
        .flatMap(folder -> Claim.allIn(folder, storage).stream())
        .filter(seen -> !seen.claim().equals(own))
        .toList();
  }

  /** A write to a whole table goes before one to a partition's folder. */
  private boolean goesFirst(Claim.Seen other) {
    return other.isCommitted()
        || !other.claim().folder().equals(own.folder())
        || other.claim().writeId().compareTo(own.writeId()) < 0;
  }

  private void outlast(Claim.Seen other) {
    Claim claim = other.claim();
    long now = System.nanoTime();
    if (other.isCommitted()) {
      new Recovery(storage).await(claim);
    } else if (now - firstSeenNanos.computeIfAbsent(claim, first -> now)
            > claim.patience().toNanos()
        || claim.staging().hasDeadOwner(storage)) {
      // If its writer is only slow, its rename fails, and it starts again.
      storage.delete(claim.lock());
      firstSeenNanos.remove(claim);
    }
  }

  /** Ends what others are committing to another folder that the holder is about to change. */
  void clear(String folder) {
    for (int listings = 0; listings < 2; listings++) {
      Claim.allIn(folder, storage).stream()
          .filter(seen -> !seen.claim().equals(own))
          .forEach(seen -> storage.delete(seen.claim().lock()));
      new Recovery(storage).settle(folder);
    }
  }
}
