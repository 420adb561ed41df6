package io.spindle.sql.file;

import static java.util.Objects.requireNonNull;

import io.spindle.error.ErrorCode;
import io.spindle.error.SpindleException;
import io.spindle.sql.file.storage.Entry;
import io.spindle.sql.file.storage.Locations;
import io.spindle.sql.file.storage.Storage;
import io.spindle.sql.type.SqlErrors;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.fs.GlobPattern;

/**
 * The data files at and below some paths.
 *
 * @param roots what the paths, or their patterns, name
 * @param files without empty and hidden ones, in the order of the paths and then of their names
 */
public record Listing(List<Entry> roots, List<Entry> files) {
  /** Starts the name of the folder that holds a table's old data while an overwrite commits. */
  public static final String REPLACED = "_spindle-replaced-";

  /**
   * @param paths qualified, and perhaps patterns
   */
  static Listing of(List<String> paths, FileOptions options, Storage storage) {
    for (String option : List.of("modifiedBefore", "modifiedAfter")) {
      if (options.text(option) != null) {
        throw new SpindleException(
            ErrorCode.UNSUPPORTED, "The option " + option + " is not supported yet.");
      }
    }
    List<Entry> roots = new ArrayList<>();
    Parallel.map(paths, path -> resolve(path, storage)).forEach(roots::addAll);
    Map<String, List<Entry>> children = new HashMap<>();
    for (List<Entry> level = roots; !level.isEmpty(); ) {
      List<String> folders =
          level.stream().filter(Entry::isFolder).map(Entry::location).distinct().toList();
      List<List<Entry>> listed = Parallel.map(folders, folder -> visibleIn(folder, storage));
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
    return new Listing(roots, files);
  }

  private static List<Entry> resolve(String path, Storage storage) {
    // A name that exists is taken as it is, so that whatever was written can be read.
    Entry exact = storage.find(path);
    if (exact != null) {
      return List.of(exact);
    }
    List<Entry> found = new ArrayList<>();
    if (path.chars().anyMatch(each -> "{}[]*?\\".indexOf(each) >= 0)) {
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

  private static List<Entry> visibleIn(String folder, Storage storage) {
    List<Entry> entries = storage.list(folder);
    entries.forEach(entry -> refuseIfReplacing(entry.location()));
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
    } else if (entry.length() > 0
        && !isHidden(entry.name())
        && !entry.name().endsWith("._COPYING_")) {
      files.add(entry);
    }
  }
}
