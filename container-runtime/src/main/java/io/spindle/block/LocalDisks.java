package io.spindle.block;

import io.spindle.error.ErrorCode;
import io.spindle.error.SpindleException;
import io.spindle.protocol.BlockLocation;
import io.spindle.shuffle.file.BlockFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicLong;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** An executor's directory on each local disk. Files go to the disks in turn. */
public final class LocalDisks implements AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(LocalDisks.class);
  private static final String SCRATCH_PREFIX = "scratch_";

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
    return new BlockFileWriter(nextDirectory(), name, location);
  }

  /** Like {@link #create}, but on a RAM disk if one of the local directories is on one. */
  public BlockFileWriter createInMemory(String name) throws IOException {
    for (Path directory : directories) {
      if (Files.getFileStore(directory).type().equals("tmpfs")) {
        return new BlockFileWriter(directory, name, location);
      }
    }
    return create(name);
  }

  private Path nextDirectory() {
    return directories.get(ThreadLocalRandom.current().nextInt(directories.size()));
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
