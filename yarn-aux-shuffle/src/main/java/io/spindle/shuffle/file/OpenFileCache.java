package io.spindle.shuffle.file;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the most recently used block files open. Applications may share one, which then bounds them
 * together: an entry costs at most two file descriptors, or one and 16 KiB of heap.
 */
public final class OpenFileCache {
  public static final int DEFAULT_CAPACITY = 1024;

  private final int capacity;
  private final Map<Key, OpenBlockFile> files = new LinkedHashMap<>(64, 0.75f, true);

  public OpenFileCache(int capacity) {
    if (capacity < 1) {
      throw new IllegalArgumentException(
          "An open-file cache needs room for a file, not " + capacity);
    }
    this.capacity = capacity;
  }

  /**
   * Closes the files that nobody has asked for since the previous call. A deleted file keeps its
   * disk space while it is open, so a process that is not told of deletions calls this regularly.
   */
  public void closeUnused() {
    removeIf(
        entry -> {
          boolean used = entry.getValue().usedSinceSweep;
          entry.getValue().usedSinceSweep = false;
          return !used;
        });
  }

  public synchronized int size() {
    return files.size();
  }

  /** Returns an open file, which the caller must release. Disk work happens outside the lock. */
  OpenBlockFile acquire(Roots roots, String directory, String name) throws IOException {
    Key key = new Key(roots, directory, name);
    synchronized (this) {
      OpenBlockFile cached = files.get(key);
      if (cached != null) {
        cached.retain();
        cached.usedSinceSweep = true;
        return cached;
      }
    }
    OpenBlockFile opened = OpenBlockFile.open(roots, directory, name);
    opened.retain();
    OpenBlockFile displaced;
    synchronized (this) {
      displaced = files.put(key, opened);
      if (files.size() > capacity) {
        displaced = files.remove(files.keySet().iterator().next());
      }
    }
    if (displaced != null) {
      displaced.release();
    }
    return opened;
  }

  void remove(Roots roots, String directory, String name) {
    OpenBlockFile removed;
    synchronized (this) {
      removed = files.remove(new Key(roots, directory, name));
    }
    if (removed != null) {
      removed.release();
    }
  }

  void removeAll(Roots roots) {
    removeIf(entry -> entry.getKey().roots == roots);
  }

  private void removeIf(Predicate<Map.Entry<Key, OpenBlockFile>> test) {
    List<OpenBlockFile> removed = new ArrayList<>();
    synchronized (this) {
      for (Iterator<Map.Entry<Key, OpenBlockFile>> entries = files.entrySet().iterator();
          entries.hasNext(); ) {
        Map.Entry<Key, OpenBlockFile> entry = entries.next();
        if (test.test(entry)) {
          removed.add(entry.getValue());
          entries.remove();
        }
      }
    }
    removed.forEach(OpenBlockFile::release);
  }

  private static final class Key {
    final Roots roots;
    final String directory;
    final String name;

    Key(Roots roots, String directory, String name) {
      this.roots = roots;
      this.directory = directory;
      this.name = name;
    }

    @Override
    public boolean equals(@Nullable Object other) {
      if (!(other instanceof Key)) {
        return false;
      }
      Key that = (Key) other;
      return roots == that.roots && name.equals(that.name) && directory.equals(that.directory);
    }

    @Override
    public int hashCode() {
      return (roots.hashCode() * 31 + directory.hashCode()) * 1_000_003 + name.hashCode();
    }
  }
}
