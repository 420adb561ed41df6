package io.spindle.storage;

/** A file that is fetched whole, since a trip for its footer and one for each column cost more. */
public final class SmallFile implements FileInput {
  private final FileInput source;
  private final int size;
  private byte[] content = {};

  private SmallFile(FileInput source, int size) {
    this.source = source;
    this.size = size;
  }

  /** Leaves a larger file as it is. */
  public static FileInput ifSmall(FileInput source, long size) {
    return size <= source.cheapReadBytes() ? new SmallFile(source, (int) size) : source;
  }

  @Override
  public void read(long position, byte[] target, int offset, int length) {
    if (position < 0 || position > size - length) {
      // Damaged metadata, which is reported as for any file.
      source.read(position, target, offset, length);
      return;
    }
    if (content.length < size) {
      content = source.read(0, size);
    }
    System.arraycopy(content, (int) position, target, offset, length);
  }

  @Override
  public int cheapReadBytes() {
    return source.cheapReadBytes();
  }

  @Override
  public void close() {
    source.close();
  }
}
