package io.spindle.sql.catalog;

import static java.util.Objects.requireNonNullElse;

import io.spindle.error.ErrorCode;
import io.spindle.error.SpindleException;
import io.spindle.sql.support.Lists;
import io.spindle.storage.Entry;
import io.spindle.storage.Locations;
import io.spindle.storage.Storage;
import io.spindle.storage.commit.Claim;
import io.spindle.storage.commit.PreparedCommit.Outcome;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/**
 * The numbered states of a catalog, and the files of their tables. No file is ever changed, and a
 * state appears at once or not at all, so a crash leaves nothing to repair and nobody holds a lock.
 * Thread-safe.
 */
final class VersionLog {
  /** How long a state stays after its successor has come. */
  private static final Duration KEPT = Duration.ofHours(1);

  /** A writer that took longer might take a number that has been used and removed. */
  private static final Duration LONGEST_CHANGE = Duration.ofMinutes(10);

  private static final String CONFIRMATION = ".committed";
  private static final int CACHED_TABLES = 256;

  private final Storage storage;
  private final String versions;
  private final String tables;
  private final CatalogJson json;
  private final CatalogJson.Version initial;
  private final Map<String, CatalogJson.StoredTable> cache = new HashMap<>();
  private @Nullable Entry cachedFile;
  private CatalogJson.Version cached;

  /**
   * The newest state, as it was at one time.
   *
   * @param files of all states
   * @param confirmations the files that show a pending change to have been committed
   */
  record Snapshot(
      CatalogJson.Version version,
      List<Entry> files,
      List<String> confirmations,
      long takenAtNanos) {
    long number() {
      return files.isEmpty()
          ? 0
          : Long.parseLong(files.get(files.size() - 1).name().replace(".json", ""));
    }

    Outcome outcomeOf(PendingChange change, Function<PendingChange, Outcome> ask) {
      // Asking also finishes a drop.
      return change.removed().isEmpty() && confirmations.contains(change.commit().confirmation())
          ? Outcome.COMMITTED
          : ask.apply(change);
    }
  }

  private interface Parser<T> {
    T parse(byte[] bytes) throws IOException;
  }

  VersionLog(Storage storage, String warehouse) {
    this.storage = storage;
    this.versions = Locations.child(warehouse, "_spindle.catalog/versions");
    this.tables = Locations.child(warehouse, "_spindle.catalog/tables");
    this.json = new CatalogJson(warehouse);
    this.initial =
        new CatalogJson.Version(
            Map.of(
                DatabaseInfo.DEFAULT,
                new DatabaseInfo(DatabaseInfo.DEFAULT, "default database", warehouse, Map.of())),
            Map.of(),
            List.of(),
            List.of());
    this.cached = initial;
  }

  Snapshot latest() {
    long now = System.nanoTime();
    List<Entry> all =
        Lists.filter(storage.listIfPresent(versions), file -> !file.name().startsWith("."));
    List<Entry> files = Lists.filter(all, file -> file.name().endsWith(".json"));
    return new Snapshot(
        files.isEmpty() ? initial : versionIn(files.get(files.size() - 1)),
        files,
        Lists.filter(Lists.map(all, Entry::location), file -> file.endsWith(CONFIRMATION)),
        now);
  }

  private synchronized CatalogJson.Version versionIn(Entry file) {
    if (!file.equals(cachedFile)) {
      cached = read(file.location(), json::readVersion);
      cachedFile = file;
    }
    return cached;
  }

  String confirmationOf(Claim claim) {
    return Locations.child(versions, claim.name() + CONFIRMATION);
  }

  /**
   * False if another state has followed {@code base} in the meantime. If it throws, the new state
   * may have been stored.
   */
  boolean append(Snapshot base, CatalogJson.Version next) {
    String file =
        Locations.child(versions, String.format(Locale.ROOT, "%012d.json", base.number() + 1));
    storage.makeFolder(versions);
    if (System.nanoTime() - base.takenAtNanos > LONGEST_CHANGE.toNanos()
        || !storage.publish(file, json.write(next))) {
      return false;
    }
    try {
      removeConfirmations(base, next);
      removeOld(base.files);
    } catch (UncheckedIOException e) {
      LoggerFactory.getLogger(VersionLog.class).debug("Leaving old files to a later change.", e);
    }
    return true;
  }

  private void removeConfirmations(Snapshot base, CatalogJson.Version next) {
    List<String> needed = Lists.map(next.pending(), change -> change.commit().confirmation());
    Lists.filter(base.confirmations, file -> !needed.contains(file)).forEach(storage::delete);
  }

  /** Times are all the file system's, so no machine's clock matters. */
  private void removeOld(List<Entry> files) {
    for (int i = 1;
        i < files.size()
            && files.get(files.size() - 1).modified() - files.get(i).modified() > KEPT.toMillis();
        i++) {
      try {
        read(files.get(i).location(), json::readVersion).obsolete().forEach(this::removeTable);
      } catch (SpindleException damagedOrGone) {
        // That only leaves the files of a few old tables behind.
      }
      storage.delete(files.get(i - 1).location());
    }
  }

  synchronized CatalogJson.StoredTable table(String id) {
    if (cache.size() >= CACHED_TABLES) {
      cache.clear();
    }
    return cache.computeIfAbsent(id, key -> read(fileOf(id), json::readTable));
  }

  /** Gives the new file's id. Nothing refers to it until a state does. */
  String addTable(CatalogJson.StoredTable table) {
    String id = UUID.randomUUID().toString();
    storage.makeFolder(tables);
    storage.publish(fileOf(id), json.write(table));
    return id;
  }

  void removeTable(String id) {
    storage.delete(fileOf(id));
  }

  private String fileOf(String id) {
    return Locations.child(tables, UUID.fromString(id) + ".json");
  }

  private <T> T read(String file, Parser<T> parser) {
    try {
      return parser.parse(requireNonNullElse(storage.readIfPresent(file), new byte[0]));
    } catch (IOException | IllegalArgumentException e) {
      throw new SpindleException(
          ErrorCode.CORRUPT_DATA,
          "The catalog's file %s is damaged or missing. Restore it, or remove the newest file of %s to go back one change."
              .formatted(file, versions),
          e);
    }
  }
}
