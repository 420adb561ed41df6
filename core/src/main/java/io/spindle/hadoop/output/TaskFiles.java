package io.spindle.hadoop.output;

import io.spindle.error.ErrorCode;
import io.spindle.error.SpindleException;
import io.spindle.storage.Entry;
import io.spindle.storage.Locations;
import io.spindle.storage.Parallel;
import io.spindle.storage.Storage;
import io.spindle.storage.commit.Changes;
import io.spindle.storage.commit.Transaction;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapred.FileAlreadyExistsException;
import org.apache.hadoop.mapreduce.lib.output.FileOutputCommitter;

/**
 * The files that Hadoop's file committer has staged for a job.
 *
 * @param tasks the names of those whose last attempt made files
 * @param wantsNewFolder whether to fail if another job has filled the target meanwhile
 */
record TaskFiles(
    Storage storage,
    String target,
    int run,
    List<String> tasks,
    Configuration job,
    boolean wantsNewFolder) {
  /** Tasks may each write the same small file, such as a schema. */
  private static final int LARGEST_COPY = 1 << 20;

  void publish(Changes changes) {
    Map<String, Entry> sources = new TreeMap<>();
    for (Map<String, Entry> files : Parallel.map(tasks, this::filesOf)) {
      files.forEach(
          (location, staged) -> {
            if (staged.isFolder()) {
              changes.keepFolder(location);
            } else {
              sources.merge(location, staged, (first, next) -> either(first, next, location));
            }
          });
    }
    boolean succeeds = job.getBoolean(FileOutputCommitter.SUCCESSFUL_JOB_OUTPUT_DIR_MARKER, true);
    if (!wantsNewFolder) {
      changes.remove(sources.keySet());
    } else if (isTaken(sources.keySet())) {
      throw new UncheckedIOException(
          new FileAlreadyExistsException(
              "Output directory " + target + " already exists: another job has just written it."));
    }
    sources.forEach((location, staged) -> changes.add(staged.location(), location));
    if (succeeds) {
      changes.succeedIn(target);
    }
  }

  /** The job's own tasks may have put other files straight into the folder. */
  private boolean isTaken(Set<String> locations) {
    return Transaction.holdsFiles(storage, target)
        && (storage.exists(Locations.child(target, FileOutputCommitter.SUCCEEDED_FILE_NAME))
            || Parallel.map(List.copyOf(locations), storage::exists).contains(true));
  }

  /** Hadoop would keep one of two files of the same name, and lose the other's records. */
  private Entry either(Entry first, Entry next, String location) {
    if (first.length() == 0 || next.length() == 0) {
      return first.length() == 0 ? next : first;
    } else if (first.length() == next.length()
        && first.length() <= LARGEST_COPY
        && Arrays.equals(
            storage.readIfPresent(first.location()), storage.readIfPresent(next.location()))) {
      return first;
    }
    throw new SpindleException(
        ErrorCode.COMMIT_FAILED,
        "Nothing was written, because several tasks have made the file %s, and all but one would lose their records. Partition by what names the files, or keep the task's name in theirs."
            .formatted(location));
  }

  /** By where they are to go. With version 2 of the committer they are there already. */
  private Map<String, Entry> filesOf(String task) {
    String home =
        Locations.child(
            target,
            String.join("/", FileOutputCommitter.PENDING_DIR_NAME, Integer.toString(run), task));
    Map<String, Entry> files = new TreeMap<>();
    boolean isStaged =
        job.getInt(FileOutputCommitter.FILEOUTPUTCOMMITTER_ALGORITHM_VERSION, 1) == 1;
    List<Entry> left = new ArrayList<>(isStaged ? storage.list(home) : List.of());
    while (!left.isEmpty()) {
      Entry entry = left.remove(left.size() - 1);
      files.put(Locations.child(target, entry.location().substring(home.length() + 1)), entry);
      if (entry.isFolder()) {
        left.addAll(storage.list(entry.location()));
      }
    }
    return files;
  }
}
