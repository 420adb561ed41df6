package io.spindle.sql.file.write;

import io.spindle.error.ErrorCode;
import io.spindle.error.SpindleException;
import io.spindle.sql.file.Listing;
import io.spindle.storage.Entry;
import io.spindle.storage.Locations;
import io.spindle.storage.Parallel;
import io.spindle.storage.Storage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The staging folder of one write, and the moves that publish its files or undo that. */
final class Commit {
  private static final Logger LOG = LoggerFactory.getLogger(Commit.class);
  private static final String SUCCESS = "_SUCCESS";

  private final Storage storage;
  private final String target;
  private final boolean targetIsNew;
  private final boolean targetIsFile;
  private final String staging;
  private final String replaced;
  private final String appending;
  private final Deque<Runnable> undo = new ConcurrentLinkedDeque<>();

  /** What a commit takes away. */
  enum Replacing {
    NOTHING,
    EVERYTHING,
    WRITTEN_PARTITIONS
  }

  /**
   * Makes the staging folder. It lies inside the target, to share its permissions, quota and
   * encryption zone.
   *
   * @param existing what is at the target now
   */
  Commit(Storage storage, String target, @Nullable Entry existing, String writeId) {
    this.storage = storage;
    this.target = target;
    this.targetIsNew = existing == null;
    this.targetIsFile = existing != null && !existing.isFolder();
    String home = targetIsFile ? Locations.parentOf(target) : target;
    this.staging = Locations.child(home, "_spindle-staging-" + writeId);
    this.replaced = Locations.child(home, Listing.REPLACED + writeId);
    this.appending = Locations.child(home, Listing.APPENDING + writeId);
    storage.makeFolder(staging);
  }

  String staging() {
    return staging;
  }

  /** If it throws, the target is as it was, or else the failure says where the old data is. */
  void publish(List<Staged> files, Replacing replacing, Registration registration) {
    List<String> folders = files.stream().map(Staged::folder).distinct().toList();
    UnaryOperator<String> locate =
        folder ->
            Objects.requireNonNullElse(registration.locationOf(folder), below(target, folder));
    boolean hidesFiles = replacing == Replacing.NOTHING && files.size() > 1;
    try {
      if (hidesFiles) {
        createMarker(appending);
      } else if (replacing != Replacing.NOTHING) {
        makeFolder(replaced);
        setAside(replacing, registration.replacedBy(folders), locate);
      }
      Set<String> present = new HashSet<>();
      folders.forEach(folder -> makeFolders(locate.apply(folder), present));
      makeFolders(target, present);
      moveAll(
          files.stream()
              .map(
                  file ->
                      new Move(
                          below(staging, file.stagedName()),
                          below(locate.apply(file.folder()), file.finalName())))
              .toList());
      createMarker(below(target, SUCCESS));
      registration.record(folders);
      // One step ends the commit. Until it, readers pass over the new files or refuse the table.
      if (hidesFiles) {
        storage.delete(appending);
      } else if (replacing != Replacing.NOTHING) {
        storage.move(replaced, below(staging, "replaced"));
      }
    } catch (Exception failure) {
      rollBack(failure);
      throw failure;
    }
  }

  private record Move(String from, String to) {}

  private void setAside(
      Replacing replacing, Collection<String> folders, UnaryOperator<String> locate) {
    List<Move> moves = new ArrayList<>();
    if (targetIsFile) {
      moves.add(new Move(target, below(replaced, Locations.nameOf(target))));
    } else if (replacing == Replacing.EVERYTHING) {
      for (Entry old : storage.list(target)) {
        if (!old.location().equals(staging) && !old.location().equals(replaced)) {
          moves.add(new Move(old.location(), below(replaced, old.name())));
        }
      }
    } else {
      Set<String> present = new HashSet<>();
      for (String folder : folders) {
        if (storage.find(locate.apply(folder)) != null) {
          makeFolders(Locations.parentOf(below(replaced, folder)), present);
          moves.add(new Move(locate.apply(folder), below(replaced, folder)));
        }
      }
    }
    moveAll(moves);
  }

  private void moveAll(List<Move> moves) {
    List<Move> unused =
        Parallel.map(
            moves,
            move -> {
              storage.move(move.from, move.to);
              undo.push(() -> storage.move(move.to, move.from));
              return move;
            });
  }

  private void makeFolders(String folder, Set<String> present) {
    if (present.add(folder) && storage.find(folder) == null) {
      makeFolders(Locations.parentOf(folder), present);
      makeFolder(folder);
    }
  }

  private void makeFolder(String folder) {
    storage.makeFolder(folder);
    undo.push(() -> storage.deleteIfEmpty(folder));
  }

  private void createMarker(String marker) {
    if (storage.find(marker) != null) {
      return;
    }
    try {
      storage.create(marker).close();
      undo.push(() -> storage.delete(marker));
    } catch (IOException | UncheckedIOException e) {
      // Another write that appends may have just made it.
      if (storage.find(marker) == null) {
        throw e instanceof IOException checked
            ? new UncheckedIOException(checked)
            : (UncheckedIOException) e;
      }
    }
  }

  private void rollBack(Exception cause) {
    boolean interrupted = Thread.interrupted();
    try {
      undo.forEach(Runnable::run);
    } catch (RuntimeException e) {
      cause.addSuppressed(e);
      throw new SpindleException(
          ErrorCode.CORRUPT_DATA,
          "The commit to %s failed and could not be undone. Any old data that is missing there is in %s. Move it back, or run the write again."
              .formatted(target, replaced),
          cause);
    } finally {
      if (interrupted) {
        Thread.currentThread().interrupt();
      }
    }
  }

  /** Removes the staging folder, and a target that was made for nothing. */
  void cleanUp() {
    try {
      storage.delete(staging);
      if (targetIsNew) {
        storage.deleteIfEmpty(target);
      }
    } catch (UncheckedIOException e) {
      LOG.warn("Could not remove {}, which nothing needs any more.", staging, e);
    }
  }

  private static String below(String folder, String path) {
    return path.isEmpty() ? folder : Locations.child(folder, path);
  }
}
