package io.spindle.block;

import io.spindle.protocol.BlockFile;
import io.spindle.protocol.BlockLocation;
import io.spindle.shuffle.file.BlockFiles;
import io.spindle.shuffle.file.BlockIndex;
import java.io.Closeable;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** Writes one block file. Unless it is committed, closing deletes it. */
public final class BlockFileWriter implements Closeable {
  private final Path directory;
  private final String name;
  private final BlockLocation location;
  private final OutputStream data;
  private boolean committed;

  BlockFileWriter(Path directory, String name, BlockLocation location) throws IOException {
    this.directory = directory;
    this.name = name;
    this.location = location;
    this.data = new FileOutputStream(BlockFiles.dataFile(directory, name).toFile());
  }

  /** Not buffered. */
  public OutputStream data() {
    return data;
  }

  /** Ends a file made of consecutive parts of these lengths. */
  public BlockFile commit(long... partLengths) throws IOException {
    data.close();
    BlockIndex.write(BlockFiles.indexFile(directory, name), partLengths);
    committed = true;
    long length = 0;
    for (long part : partLengths) {
      length += part;
    }
    return new BlockFile(location, name, length);
  }

  @Override
  public void close() throws IOException {
    if (!committed) {
      try (data) {
        Files.deleteIfExists(BlockFiles.indexFile(directory, name));
        Files.deleteIfExists(BlockFiles.dataFile(directory, name));
      }
    }
  }
}
