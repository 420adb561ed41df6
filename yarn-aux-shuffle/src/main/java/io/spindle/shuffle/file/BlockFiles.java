package io.spindle.shuffle.file;

import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.ClosedChannelException;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.List;

/**
 * Reads one application's block files: {@code <root>/<directory>/<name>.data} and its {@code
 * .index}, under any of the roots. Thread-safe. Files are kept open between reads, which relies on
 * a name never being reused for other content.
 */
public final class BlockFiles implements Closeable {
  static final String DATA_SUFFIX = ".data";
  static final String INDEX_SUFFIX = ".index";

  private final Roots roots;
  private final OpenFileCache cache;
  private volatile boolean closed;

  /** Reads under {@code roots}, the application's directory on each local disk. */
  public BlockFiles(List<Path> roots) {
    this(roots, Paths.get(""), new OpenFileCache(OpenFileCache.DEFAULT_CAPACITY));
  }

  /**
   * Reads under {@code root} resolved against each of {@code disks}, for a process that does not
   * trust the application: symbolic links are refused within {@code root} as well as below it.
   */
  public BlockFiles(List<Path> disks, Path root, OpenFileCache cache) {
    this.roots = new Roots(disks, root);
    this.cache = cache;
  }

  public static Path dataFile(Path directory, String name) {
    return directory.resolve(BlockSlice.checkName(name) + DATA_SUFFIX);
  }

  public static Path indexFile(Path directory, String name) {
    return directory.resolve(BlockSlice.checkName(name) + INDEX_SUFFIX);
  }

  /**
   * Returns the bytes of a slice, in an array of exactly their size.
   *
   * @throws IOException naming the file, if it is missing, truncated or damaged
   */
  public byte[] read(BlockSlice slice) throws IOException {
    return use(
        slice,
        open -> {
          try (OpenSlice source = open) {
            byte[] bytes = new byte[source.length()];
            source.readInto(ByteBuffer.wrap(bytes), 0);
            return bytes;
          }
        });
  }

  /** Does something with an open slice, and becomes responsible for closing it. */
  public interface SliceAction<T> {
    T apply(OpenSlice slice) throws IOException;
  }

  /**
   * Opens a slice and hands it to {@code action}. Interrupting one reader closes a file for all who
   * share it; the others then have their action repeated on the reopened file.
   */
  public <T> T use(BlockSlice slice, SliceAction<T> action) throws IOException {
    while (true) {
      try {
        return action.apply(open(slice));
      } catch (ClosedChannelException e) {
        forget(slice.directory(), slice.name());
        if (Thread.currentThread().isInterrupted()) {
          throw e;
        }
      }
    }
  }

  private OpenSlice open(BlockSlice slice) throws IOException {
    OpenBlockFile file = cache.acquire(roots, slice.directory(), slice.name());
    try {
      if (closed) { // Checked after acquiring, so that a concurrent close leaves nothing open.
        forget(slice.directory(), slice.name());
        throw new IOException("Cannot read " + slice + ": the application has ended");
      }
      return new OpenSlice(file, slice);
    } catch (IOException | RuntimeException e) {
      file.release();
      throw e;
    }
  }

  /** Lets go of a file that is being deleted, so that its disk space is freed. */
  public void forget(String directory, String name) {
    cache.remove(roots, directory, name);
  }

  @Override
  public void close() {
    closed = true;
    cache.removeAll(roots);
  }
}
