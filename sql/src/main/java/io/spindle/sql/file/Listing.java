package io.spindle.sql.file;

import static java.util.Objects.requireNonNull;

import io.spindle.error.ErrorCode;
import io.spindle.error.SpindleException;
import io.spindle.sql.support.Lists;
import io.spindle.sql.type.Semantics;
import io.spindle.sql.type.SqlErrors;
import io.spindle.sql.value.DateTimeText;
import io.spindle.storage.Entry;
import io.spindle.storage.Locations;
import io.spindle.storage.Parallel;
import io.spindle.storage.Storage;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.hadoop.fs.GlobPattern;

/**
 * The data files at and below some paths.
 *
 * @param roots what the paths, or their patterns, name
 * @param files without hidden ones, in the order of the paths and then of their names
 */
public record Listing(List<Entry> roots, List<Entry> files) {
  /** Starts the name of the folder that holds a table's old data while an overwrite commits. */
  public static final String REPLACED = "_spindle-replaced-";

  /**
   * Starts the name of a file that hides the files of an append until it has committed. The write's
   * id follows.
   */
  public static final String APPENDING = "_spindle-appending-";

  /**
   * @param paths qualified, and perhaps patterns
   */
  static Listing of(List<String> paths, FileOptions options, Storage storage) {
    Set<String> unfinished = ConcurrentHashMap.newKeySet();
    List<Entry> roots = new ArrayList<>();
    Parallel.map(paths, path -> resolve(path, storage)).forEach(roots::addAll);
    Map<String, List<Entry>> children = new HashMap<>();
    for (List<Entry> level = roots; !level.isEmpty(); ) {
      List<String> folders =
          level.stream().filter(Entry::isFolder).map(Entry::location).distinct().toList();
      List<List<Entry>> listed =
          Parallel.map(folders, folder -> visibleIn(folder, storage, unfinished));
      level = new ArrayList<>();
      for (int i = 0; i < folders.size(); i++) {
        children.put(folders.get(i), listed.get(i));
        level.addAll(listed.get(i));
      }
    }
    List<Entry> files = new ArrayList<>();
    roots.forEach(root -> collect(root, children, files));
    String filter = options.text("pathGlobFilter");
    if (filter != null) {
      GlobPattern pattern = new GlobPattern(filter);
      files.removeIf(file -> !pattern.matches(file.name()));
    }
    long after = timeOf("modifiedAfter", Long.MIN_VALUE, options);
    long before = timeOf("modifiedBefore", Long.MAX_VALUE, options);
    files.removeIf(file -> file.modified() * 1000 <= after || file.modified() * 1000 >= before);
    return new Listing(roots, files).without(unfinished);
  }

  private static long timeOf(String option, long otherwise, FileOptions options) {
    String text = options.text(option);
    Long micros =
        text == null
            ? Long.valueOf(otherwise)
            : DateTimeText.parseTimestamp(text, options.get("timeZone", Semantics.TIME_ZONE));
    if (micros == null) {
      throw SqlErrors.analysis(
          "INVALID_OPTIONS.TIMESTAMP",
          "The option %s must be a time such as 2024-06-01T13:00:00, not '%s'.",
          option,
          text);
    }
    return micros;
  }

  /** Without the files of some writes, whose ids are part of their names. */
  Listing without(Set<String> writes) {
    return writes.isEmpty()
        ? this
        : new Listing(
            roots, Lists.filter(files, file -> !Lists.any(writes, file.name()::contains)));
  }

  Listing withoutEmptyFiles() {
    return new Listing(roots, Lists.filter(files, file -> file.length() > 0));
  }

  /** The appends to a table's folder that have not committed. Fails during an overwrite. */
  static Set<String> unfinishedIn(String table, Storage storage) {
    Set<String> unfinished = new HashSet<>();
    if (storage.find(table) != null) {
      visibleIn(table, storage, unfinished);
    }
    return unfinished;
  }

  public static boolean isPattern(String path) {
    return path.chars().anyMatch(each -> "{}[]*?\\".indexOf(each) >= 0);
  }

  private static List<Entry> resolve(String path, Storage storage) {
    // A name that exists is taken as it is, so that whatever was written can be read.
    Entry exact = storage.find(path);
    if (exact != null) {
      return List.of(exact);
    }
    List<Entry> found = new ArrayList<>();
    if (isPattern(path)) {
      String fixed = path.split("[{\\[*?\\\\]", 2)[0];
      for (String match : storage.glob(path)) {
        Entry entry = storage.find(match);
        if (entry != null && !passesThroughHidden(entry, fixed.lastIndexOf('/'))) {
          found.add(entry);
        }
      }
    }
    if (found.isEmpty()) {
      throw SqlErrors.analysis("PATH_NOT_FOUND", "Path does not exist: %s.", path);
    }
    return found;
  }

  /** A pattern must not find the files of a write that has not committed. */
  private static boolean passesThroughHidden(Entry entry, int patternStart) {
    for (String at = entry.location();
        at.length() > patternStart + 1;
        at = Locations.parentOf(at)) {
      refuseIfReplacing(at);
      if (isHidden(Locations.nameOf(at))) {
        return true;
      }
    }
    return false;
  }

  private static List<Entry> visibleIn(String folder, Storage storage, Set<String> unfinished) {
    List<Entry> entries = storage.list(folder);
    for (Entry entry : entries) {
      refuseIfReplacing(entry.location());
      if (entry.name().startsWith(APPENDING)) {
        unfinished.add(entry.name().substring(APPENDING.length()));
      }
    }
    return entries.stream().filter(entry -> !isHidden(entry.name())).toList();
  }

  private static void refuseIfReplacing(String location) {
    if (Locations.nameOf(location).startsWith(REPLACED)) {
      throw new SpindleException(
          ErrorCode.CORRUPT_DATA,
          "An overwrite of %s is being committed, or its driver died while committing. In that case run the write again or take the old data back from %s, and then remove that folder if it is still there."
              .formatted(Locations.parentOf(location), location));
    }
  }

  private static boolean isHidden(String name) {
    return name.startsWith(".") || (name.startsWith("_") && !name.contains("="));
  }

  private static void collect(Entry entry, Map<String, List<Entry>> children, List<Entry> files) {
    if (entry.isFolder()) {
      requireNonNull(children.get(entry.location()))
          .forEach(child -> collect(child, children, files));
    } else if (!isHidden(entry.name()) && !entry.name().endsWith("._COPYING_")) {
      files.add(entry);
    }
  }
}
