package io.spindle.block;

import io.spindle.protocol.BlockFile;
import io.spindle.protocol.BlockLocation;
import io.spindle.shuffle.file.BlockSlice;

/** One part of a block file, of at most {@code maxLength} bytes. */
public record BlockPart(BlockLocation location, String name, int part, long maxLength) {
  public static BlockPart wholeOf(BlockFile file) {
    return new BlockPart(file.location(), file.name(), 0, file.length());
  }

  BlockSlice slice(long offset, int length) {
    return new BlockSlice(
        location.directory(), name, part, offset, (int) Math.min(length, maxLength - offset));
  }

  @Override
  public String toString() {
    return "Part %d of %s/%s on %s".formatted(part, location.directory(), name, location.host());
  }
}
