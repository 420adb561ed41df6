package io.spindle.storage;

import io.spindle.hadoop.HadoopAccess;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.DirectoryNotEmptyException;
import java.nio.file.NoSuchFileException;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.security.AccessControlException;
import org.apache.spark.broadcast.Broadcast;
import org.jspecify.annotations.Nullable;

/**
 * Files at any location, from the driver or from a task. Hadoop's configuration is loaded and sent
 * to executors only once a location has needed it. Thread-safe.
 */
public final class Storage implements Serializable {
  private static final Store LOCAL = new LocalStore();

  private final transient HadoopAccess hadoop;
  private final transient Map<String, String> overrides;
  private @Nullable Broadcast<JobConf> configuration;
  private transient @Nullable HadoopStore given;

  /** Where the files of an unfinished commit are, by where they will be. */
  private final Map<String, String> displaced = new ConcurrentHashMap<>();

  /**
   * @param overrides settings for Hadoop beyond the application's
   */
  public Storage(HadoopAccess hadoop, Map<String, String> overrides) {
    this.hadoop = hadoop;
    this.overrides = Map.copyOf(overrides);
  }

  /** For the driver's part of a job that has a configuration of its own. */
  public static Storage of(HadoopAccess hadoop, Configuration job) {
    Storage storage = new Storage(hadoop, Map.of());
    storage.given = new HadoopStore(job);
    return storage;
  }

  private synchronized HadoopStore remote() {
    if (given != null) {
      return given;
    } else if (configuration == null) {
      Configuration wanted = hadoop.configuration();
      if (!overrides.isEmpty()) {
        wanted = new Configuration(wanted);
        overrides.forEach(wanted::set);
      }
      configuration = hadoop.ship(wanted);
    }
    return new HadoopStore(configuration.value());
  }

  private Store at(String location) {
    return location.startsWith(LocalStore.SCHEME) ? LOCAL : remote();
  }

  /** On the driver, the location that a user's path means. Every location must come from here. */
  public String qualify(String path) {
    if (path.isEmpty()) {
      throw new IllegalArgumentException("A path cannot be empty.");
    }
    java.net.URI uri = new Path(path).toUri();
    boolean local =
        uri.getScheme() == null
            ? !overrides.containsKey("fs.defaultFS") && hadoop.isKnownToBeLocal()
            : uri.getScheme().equals("file");
    return local
        ? LocalStore.SCHEME + java.nio.file.Path.of(uri.getPath()).toAbsolutePath().normalize()
        : call(
            () -> {
              hadoop.grantAccess(remote().configuration(), new Path(path));
              return remote().qualify(path);
            });
  }

  /** The locations that match a pattern in Hadoop's syntax. */
  public List<String> glob(String pattern) {
    return call(() -> remote().glob(pattern, false));
  }

  public List<String> globFolders(String pattern) {
    return call(() -> remote().glob(pattern, true));
  }

  /** Null if nothing is there. */
  public @Nullable Entry find(String location) {
    try {
      return at(location).find(location);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** In the order of their names. */
  public List<Entry> list(String folder) {
    return call(() -> at(folder).list(folder)).stream()
        .sorted(Comparator.comparing(Entry::location))
        .toList();
  }

  /** Empty if the folder is not there. */
  public List<Entry> listIfPresent(String folder) {
    try {
      return exists(folder) ? list(folder) : List.of();
    } catch (UncheckedIOException e) {
      if (isMissing(e)) {
        return List.of();
      }
      throw e;
    }
  }

  /** Whether a failure says that a file or folder is not there. */
  public static boolean isMissing(RuntimeException failure) {
    return failure.getCause() instanceof FileNotFoundException
        || failure.getCause() instanceof NoSuchFileException;
  }

  /** Whether a failure says that this user may not do something. */
  public static boolean isDenied(RuntimeException failure) {
    return failure.getCause() instanceof AccessDeniedException
        || failure.getCause() instanceof AccessControlException;
  }

  public boolean exists(String location) {
    return call(() -> at(location).exists(location));
  }

  /** Whether a location is a symbolic link, which only local ones can be. */
  public boolean isLink(String location) {
    return location.startsWith(LocalStore.SCHEME) && LocalStore.isLink(location);
  }

  /** Throws if the file system says that this user may not change what a folder holds. */
  public void checkWritable(String folder) {
    run(() -> at(folder).checkWritable(folder));
  }

  /** Whether the user who runs this owns a file. */
  public boolean isOwn(String location) {
    return call(() -> at(location).isOwn(location));
  }

  public FileInput open(String file) {
    String source = displaced.get(file);
    if (source != null) {
      try {
        return call(() -> at(source).open(source));
      } catch (UncheckedIOException e) {
        if (!isMissing(e)) {
          throw e;
        }
      }
    }
    return call(() -> at(file).open(file));
  }

  /** Has {@link #open} find a file at {@code source} for as long as it has not been moved. */
  public void expect(String file, String source) {
    displaced.put(file, source);
  }

  /** A small file's bytes, or null if it is not there. */
  public byte @Nullable [] readIfPresent(String file) {
    Entry found = find(file);
    if (found == null) {
      return null;
    }
    try (FileInput input = open(file)) {
      return input.read(0, Math.toIntExact(found.length()));
    } catch (UncheckedIOException e) {
      if (isMissing(e)) {
        return null;
      }
      throw e;
    }
  }

  /** Refuses a file that exists. Others may see a part of it. */
  public void write(String file, byte[] content) {
    run(
        () -> {
          try (OutputStream stream = create(file)) {
            stream.write(content);
          }
        });
  }

  /** Creates an empty file, unless one is there. */
  public void mark(String file) {
    try {
      write(file, new byte[0]);
    } catch (UncheckedIOException e) {
      if (!exists(file)) {
        throw e;
      }
    }
  }

  /** Refuses a file that exists. */
  public OutputStream create(String file) {
    return call(() -> at(file).create(file));
  }

  /** Makes a whole, durable file appear at once. Of several processes that try, one gets true. */
  public boolean publish(String file, byte[] content) {
    String temporary = Locations.child(Locations.parentOf(file), "." + UUID.randomUUID());
    return call(() -> at(file).publish(file, temporary, content));
  }

  /** Makes its parents too. It may exist already. */
  public void makeFolder(String folder) {
    run(() -> at(folder).makeFolder(folder));
  }

  /** Makes a folder in which whoever may write to {@code model} may write too. */
  public void makeFolderLike(String folder, String model) {
    makeFolder(folder);
    run(() -> at(folder).shareLike(folder, model));
  }

  /** False for local folders on different devices, between which no folder can be moved. */
  public boolean isOneDevice(String first, String second) {
    return !first.startsWith(LocalStore.SCHEME)
        || call(() -> LocalStore.isOneDevice(first, second));
  }

  /** Fails if a file without bytes has checksums, since it has then lost its content. */
  public void verifyEmpty(String file) {
    if (file.startsWith(LocalStore.SCHEME)) {
      try (FileInput input = open(file)) {
        byte[] unused = input.read(0, 0);
      }
    }
  }

  /** Nothing may be at {@code to}, and its parent must exist. */
  public void move(String from, String to) {
    run(() -> at(from).move(from, to));
  }

  /** Removes a file or a folder with all that is in it, if it is there. */
  public void delete(String location) {
    run(() -> at(location).delete(location, true));
  }

  /** Leaves a folder that holds anything. */
  public void deleteIfEmpty(String folder) {
    try {
      if (listIfPresent(folder).isEmpty()) {
        at(folder).delete(folder, false);
      }
    } catch (IOException e) {
      // Another writer may have just put something there.
      if (!(e instanceof DirectoryNotEmptyException) && listIfPresent(folder).isEmpty()) {
        throw new UncheckedIOException(e);
      }
    }
  }

  private interface Query<T> {
    T ask() throws IOException;
  }

  private interface Change {
    void make() throws IOException;
  }

  private static <T> T call(Query<T> query) {
    try {
      return query.ask();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static void run(Change change) {
    try {
      change.make();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
