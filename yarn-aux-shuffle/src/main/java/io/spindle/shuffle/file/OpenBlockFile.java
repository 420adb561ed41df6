package io.spindle.shuffle.file;

import java.io.IOException;
import java.util.concurrent.atomic.AtomicInteger;

/** A data file and its index, which stay open until the cache and every reader have let go. */
final class OpenBlockFile {
  final ReadableFile data;
  final BlockIndex index;
  private final AtomicInteger holders = new AtomicInteger(1);

  /** Guarded by the cache that holds this file. */
  boolean usedSinceSweep = true;

  private OpenBlockFile(ReadableFile data, BlockIndex index) {
    this.data = data;
    this.index = index;
  }

  static OpenBlockFile open(Roots roots, String directory, String name) throws IOException {
    ReadableFile indexFile = roots.open(directory, name + BlockFiles.INDEX_SUFFIX);
    try {
      BlockIndex index = BlockIndex.read(indexFile);
      return new OpenBlockFile(roots.open(directory, name + BlockFiles.DATA_SUFFIX), index);
    } catch (IOException | RuntimeException e) {
      indexFile.close();
      throw e;
    }
  }

  void retain() {
    holders.incrementAndGet();
  }

  void release() {
    if (holders.decrementAndGet() == 0) {
      data.close();
      index.close();
    }
  }
}
