package io.spindle.storage;

import io.spindle.hadoop.HadoopAccess;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapred.JobConf;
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

  /**
   * @param overrides settings for Hadoop beyond the application's
   */
  public Storage(HadoopAccess hadoop, Map<String, String> overrides) {
    this.hadoop = hadoop;
    this.overrides = Map.copyOf(overrides);
  }

  private synchronized HadoopStore remote() {
    if (configuration == null) {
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
    return call(() -> remote().glob(pattern));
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

  public FileInput open(String file) {
    return call(() -> at(file).open(file));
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
    if (find(folder) != null && list(folder).isEmpty()) {
      run(() -> at(folder).delete(folder, false));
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
