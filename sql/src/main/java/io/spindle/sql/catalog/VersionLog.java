package io.spindle.sql.catalog;

import static java.util.Objects.requireNonNull;

import io.spindle.error.ErrorCode;
import io.spindle.error.SpindleException;
import io.spindle.sql.support.Lists;
import io.spindle.storage.Entry;
import io.spindle.storage.FileInput;
import io.spindle.storage.Locations;
import io.spindle.storage.Storage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/**
 * The numbered states of a catalog, and the files of their tables. No file is ever changed, and a
 * state appears at once or not at all, so a crash leaves nothing to repair and nobody holds a lock.
 * Not thread-safe.
 */
final class VersionLog {
  /** How long a state stays after its successor has come. */
  private static final Duration KEPT = Duration.ofHours(1);

  /** A writer that took longer might take a number that has been used and removed. */
  private static final Duration LONGEST_CHANGE = Duration.ofMinutes(10);

  private static final int CACHED_TABLES = 256;

  private final Storage storage;
  private final String versions;
  private final String tables;
  private final CatalogJson json;
  private final CatalogJson.Version initial;
  private final Map<String, CatalogJson.StoredTable> cache = new HashMap<>();
  private @Nullable Entry cachedFile;
  private CatalogJson.Version cached;

  /** The newest state, with the files of all states, as they were at one time. */
  record Snapshot(CatalogJson.Version version, List<Entry> files, long takenAtNanos) {}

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
            List.of());
    this.cached = initial;
  }

  Snapshot latest() {
    long now = System.nanoTime();
    List<Entry> files =
        storage.find(versions) == null
            ? List.of()
            : Lists.filter(
                storage.list(versions),
                file -> !file.name().startsWith(".") && file.name().endsWith(".json"));
    if (files.isEmpty()) {
      return new Snapshot(initial, files, now);
    }
    Entry newest = files.get(files.size() - 1);
    if (!newest.equals(cachedFile)) {
      cached = read(newest.location(), json::readVersion);
      cachedFile = newest;
    }
    return new Snapshot(cached, files, now);
  }

  /** False if another state has followed {@code base} in the meantime. */
  boolean append(Snapshot base, CatalogJson.Version next) {
    long number =
        base.files.isEmpty()
            ? 1
            : Long.parseLong(base.files.get(base.files.size() - 1).name().replace(".json", "")) + 1;
    String file = Locations.child(versions, String.format(Locale.ROOT, "%012d.json", number));
    storage.makeFolder(versions);
    if (System.nanoTime() - base.takenAtNanos > LONGEST_CHANGE.toNanos()
        || !storage.publish(file, json.write(next))) {
      return false;
    }
    removeOld(base.files);
    return true;
  }

  /** Times are all the file system's, so no machine's clock matters. */
  private void removeOld(List<Entry> files) {
    try {
      for (int i = 1;
          i < files.size()
              && files.get(files.size() - 1).modified() - files.get(i).modified() > KEPT.toMillis();
          i++) {
        read(files.get(i).location(), json::readVersion).obsolete().forEach(this::removeTable);
        storage.delete(files.get(i - 1).location());
      }
    } catch (UncheckedIOException e) {
      LoggerFactory.getLogger(VersionLog.class)
          .debug("Leaving old versions to whoever is removing them too.", e);
    }
  }

  CatalogJson.StoredTable table(String id) {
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
    try (FileInput input = storage.open(file)) {
      return parser.parse(
          input.read(0, Math.toIntExact(requireNonNull(storage.find(file)).length())));
    } catch (IOException | IllegalArgumentException e) {
      throw new SpindleException(
          ErrorCode.CORRUPT_DATA,
          "The catalog's file %s is damaged. Restore it, or remove the newest file of %s to go back one change."
              .formatted(file, versions),
          e);
    }
  }
}
