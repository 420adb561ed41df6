package io.spindle.monitor.history;

import io.spindle.conf.Setting;
import io.spindle.conf.Settings;
import io.spindle.monitor.view.View;
import io.spindle.monitor.view.Views;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.LocalFileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.permission.FsPermission;
import org.apache.hadoop.security.UserGroupInformation;

/** One user's event logs, which nobody else may read. */
public final class LogDirectory implements Closeable {
  public static final Setting<Optional<String>> DIRECTORY =
      Setting.text("spark.eventLog.dir")
          .doc(
              "Where event logs go, in a private folder .spindle-history-USER. Unless set, the home directory on Hadoop's default file system.")
          .optional();

  static final Setting<Boolean> CLEANER =
      Setting.flag("spark.history.fs.cleaner.enabled")
          .doc("Whether an application deletes its user's old event logs when it starts.")
          .defaultValue("false");

  public static final Setting<Duration> MAX_AGE =
      Setting.duration("spark.history.fs.cleaner.maxAge", ChronoUnit.SECONDS)
          .doc("The cleaner deletes event logs that are older than this.")
          .defaultValue("30d");

  public static final Setting<Integer> MAX_COUNT =
      Setting.integer("spark.history.fs.cleaner.maxNum")
          .doc("The cleaner deletes the oldest event logs beyond this many.")
          .check(count -> count > 0, "it must be at least 1")
          .defaultValue("1000");

  static final String FINISHED = ".events";
  static final String UNFINISHED = ".events.inprogress";

  /** Ends the name of a rewritten log until it has taken the place of the old one. */
  static final String DRAFT = ".new";

  /** A running application renews its log's time this often, which HDFS would not do by itself. */
  static final Duration RENEWAL = Duration.ofMinutes(10);

  private final FileSystem shared;
  final FileSystem fs;
  private final Path root;

  /**
   * @param name an application's id, and after its first attempt the attempt's number
   */
  public record Entry(String name, Path path, long modified, long length, boolean finished) {}

  public LogDirectory(Settings settings, Configuration conf) throws IOException {
    Optional<Path> chosen = settings.get(DIRECTORY).map(Path::new);
    // An instance of its own, because programs do close the shared one.
    shared =
        FileSystem.newInstance(
            chosen.map(Path::toUri).orElse(FileSystem.getDefaultUri(conf)), conf);
    // Checksums would hold back the end of a local file.
    fs = shared instanceof LocalFileSystem local ? local.getRaw() : shared;
    // Spark's history server, which may watch the same place, passes over names that start with a
    // dot.
    root =
        fs.makeQualified(
            new Path(
                chosen.orElse(fs.getHomeDirectory()),
                ".spindle-history-" + UserGroupInformation.getCurrentUser().getShortUserName()));
  }

  public Path root() {
    return root;
  }

  public static String nameOf(View.App app) {
    return app.attempt() > 1 ? app.id() + "_attempt" + app.attempt() : app.id();
  }

  /** Newest first. */
  public List<Entry> list() throws IOException {
    List<Entry> entries = new ArrayList<>();
    for (FileStatus file : fs.exists(root) ? fs.listStatus(root) : new FileStatus[0]) {
      String name = file.getPath().getName();
      boolean strandedDraft =
          name.endsWith(UNFINISHED + DRAFT)
              && !fs.exists(new Path(root, name.substring(0, name.length() - DRAFT.length())));
      if (name.endsWith(FINISHED) || name.endsWith(UNFINISHED) || strandedDraft) {
        entries.add(
            new Entry(
                name.substring(0, name.lastIndexOf(FINISHED)),
                file.getPath(),
                file.getModificationTime(),
                file.getLen(),
                name.endsWith(FINISHED)));
      }
    }
    entries.sort(Comparator.comparingLong(Entry::modified).reversed());
    return entries;
  }

  /** The views in a log, as far as it goes; or only the application's own. */
  public Views read(Entry entry, boolean whole) throws IOException {
    try (InputStream in = fs.open(entry.path)) {
      return LogFormat.read(in, entry.path.toString(), whole);
    }
  }

  /** Makes the folder if need be, and returns the path of a file in it. */
  Path prepare(String file) throws IOException {
    fs.mkdirs(root.getParent());
    // This sets the mode even if the folder exists, and so fails if somebody else made it.
    FileSystem.mkdirs(fs, root, new FsPermission((short) 0700));
    return new Path(root, file);
  }

  /**
   * Deletes the logs that are too old or too many, if asked to. An unfinished one goes only by its
   * age, and stays for as long as its application could be running.
   */
  public void clean(Settings settings) throws IOException {
    if (!settings.get(CLEANER)) {
      return;
    }
    long now = System.currentTimeMillis();
    long maxAge = settings.get(MAX_AGE).toMillis();
    int count = 0;
    for (Entry entry : list()) {
      long age = now - entry.modified;
      boolean expired = age > (entry.finished ? maxAge : Math.max(maxAge, 6 * RENEWAL.toMillis()));
      if (expired || (++count > settings.get(MAX_COUNT) && entry.finished)) {
        fs.delete(entry.path, false);
      }
    }
  }

  @Override
  public void close() throws IOException {
    shared.close();
  }
}
