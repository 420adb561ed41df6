package io.spindle.block;

import io.spindle.error.ErrorCode;
import io.spindle.error.SpindleException;
import io.spindle.protocol.BlockLocation;
import io.spindle.shuffle.file.BlockFiles;
import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * An executor's directory on each local disk. Files are spread over the disks that work and have
 * room, so a bad one costs only what was on it.
 */
public final class LocalDisks implements AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(LocalDisks.class);
  private static final String SCRATCH_PREFIX = "scratch_";

  private static final long AMPLE_BYTES = 4L << 30;
  private static final long REST_NANOS = TimeUnit.MINUTES.toNanos(5);

  /** When each directory that has failed a trial write did so. */
  private final Map<Path, Long> failedAt = new ConcurrentHashMap<>();

  private final List<Path> roots;
  private final BlockLocation location;
  private final List<Path> directories = new ArrayList<>();
  private final BlockFiles files;
  private final AtomicLong sequence = new AtomicLong();

  public LocalDisks(List<Path> roots, BlockLocation location) {
    this.roots = roots;
    this.location = location;
    this.files = new BlockFiles(roots);
    for (Path root : roots) {
      try {
        // A plain mkdir, so that the NodeManager can read through the group that it passes down.
        directories.add(Files.createDirectories(root.resolve(location.directory())));
      } catch (IOException e) {
        LOG.warn("Not using the local directory {}: {}", root, e.toString());
      }
    }
    if (directories.isEmpty()) {
      throw new SpindleException(
          ErrorCode.INVALID_SETTING,
          "None of the local directories " + roots + " can be written to.");
    }
  }

  public BlockLocation location() {
    return location;
  }

  /** Reads the files of any executor on this node. */
  BlockFiles files() {
    return files;
  }

  public Path newScratchFile() {
    return nextDirectory().resolve(uniqueName(SCRATCH_PREFIX));
  }

  /** A name that this executor has not used before. */
  public String uniqueName(String prefix) {
    return prefix + sequence.getAndIncrement();
  }

  public BlockFileWriter create(String name) throws IOException {
    try {
      return new BlockFileWriter(nextDirectory(), name, location);
    } catch (IOException e) {
      examine();
      return new BlockFileWriter(nextDirectory(), name, location);
    }
  }

  /** Like {@link #create}, but on a RAM disk if one of the local directories is on one. */
  public BlockFileWriter createInMemory(String name) throws IOException {
    for (Path directory : directories) {
      if (room(directory) > 0 && Files.getFileStore(directory).type().equals("tmpfs")) {
        return new BlockFileWriter(directory, name, location);
      }
    }
    return create(name);
  }

  /** Any directory with ample room; failing that, the one with the most. */
  private Path nextDirectory() {
    int first = ThreadLocalRandom.current().nextInt(directories.size());
    Path best = directories.get(first);
    long most = 0;
    for (int i = 0; directories.size() > 1 && i < directories.size() && most < AMPLE_BYTES; i++) {
      Path directory = directories.get((first + i) % directories.size());
      long room = room(directory);
      if (room > most) {
        best = directory;
        most = room;
      }
    }
    return best;
  }

  private long room(Path directory) {
    Long failed = failedAt.get(directory);
    boolean resting = failed != null && System.nanoTime() - failed < REST_NANOS;
    File file = directory.toFile();
    return resting || !file.isDirectory() || !file.canWrite() ? 0 : file.getUsableSpace();
  }

  /**
   * Tries a write on each disk, and leaves alone for a while those that fail it. Call it after an
   * I/O error, which seldom says where it happened.
   */
  public void examine() {
    for (Path directory : directories.size() > 1 ? directories : List.<Path>of()) {
      Path trial = directory.resolve(uniqueName(SCRATCH_PREFIX));
      try {
        try (FileOutputStream out = new FileOutputStream(trial.toFile())) {
          out.write(new byte[4096]);
          out.getFD().sync();
        } finally {
          Files.deleteIfExists(trial);
        }
      } catch (IOException e) {
        LOG.warn("Avoiding the local directory {}: {}", directory, e.toString());
        failedAt.put(directory, System.nanoTime());
      }
    }
  }

  /** Deletes a block file of this or another executor on the node, if it is there. */
  public void delete(String directory, String name) {
    files.forget(directory, name);
    for (Path root : roots) {
      deleteFile(BlockFiles.indexFile(root.resolve(directory), name));
      deleteFile(BlockFiles.dataFile(root.resolve(directory), name));
    }
  }

  private static void deleteFile(Path file) {
    try {
      Files.deleteIfExists(file);
    } catch (IOException e) {
      LOG.warn("Cannot delete {}: {}", file, e.toString());
    }
  }

  /** Deletes every file that nobody can read once this executor is gone. */
  @Override
  public void close() {
    files.close();
    for (Path directory : directories) {
      try (java.nio.file.DirectoryStream<Path> doomed =
          Files.newDirectoryStream(directory, location.durable() ? SCRATCH_PREFIX + "*" : "*")) {
        doomed.forEach(LocalDisks::deleteFile);
      } catch (IOException e) {
        LOG.warn("Cannot clean {}: {}", directory, e.toString());
      }
      if (!location.durable()) {
        deleteFile(directory);
      }
    }
  }
}
