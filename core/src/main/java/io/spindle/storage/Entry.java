package io.spindle.storage;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A file or a folder, as it was when it was listed.
 *
 * @param blocks where its bytes are kept, if that is known
 */
public record Entry(
    String location, boolean isFolder, long length, long modified, List<Block> blocks) {
  /** The hosts that have the bytes from {@code start} up to {@code end}. */
  public record Block(long start, long end, List<String> hosts) {}

  public String name() {
    return Locations.nameOf(location);
  }

  /** Ignores the blocks, which move without the file changing. */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Entry that
        && location.equals(that.location)
        && length == that.length
        && modified == that.modified;
  }

  @Override
  public int hashCode() {
    return location.hashCode();
  }
}
