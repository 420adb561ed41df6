package io.spindle.exchange;

import io.spindle.block.BlockFileWriter;
import io.spindle.block.LocalDisks;
import io.spindle.protocol.MapOutput;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import org.jspecify.annotations.Nullable;

/**
 * Where a map task's frames go: into memory while they are few, and into a block file otherwise.
 */
final class MapFile extends OutputStream {
  private final LocalDisks disks;
  private final String name;
  private final long room;
  private final ByteArrayOutputStream held = new ByteArrayOutputStream(0);
  private @Nullable BlockFileWriter file;

  MapFile(LocalDisks disks, String name, long room) {
    this.disks = disks;
    this.name = name;
    this.room = room;
  }

  @Override
  public void write(int value) throws IOException {
    write(new byte[] {(byte) value}, 0, 1);
  }

  @Override
  public void write(byte[] bytes, int from, int length) throws IOException {
    if (file == null && (long) held.size() + length > room) {
      file = disks.create(name);
      held.writeTo(file.data());
    }
    (file == null ? held : file.data()).write(bytes, from, length);
  }

  /** Ends the file, or gives its content if there is none. */
  MapOutput.@Nullable Inline commit(long[] lengths) throws IOException {
    if (file != null) {
      file.commit(lengths);
      return null;
    }
    int[] ends = new int[lengths.length];
    for (int partition = 0, end = 0; partition < ends.length; partition++) {
      end += (int) lengths[partition];
      ends[partition] = end;
    }
    return new MapOutput.Inline(held.toByteArray(), ends);
  }

  @Override
  public void close() throws IOException {
    if (file != null) {
      file.close();
    }
  }
}
