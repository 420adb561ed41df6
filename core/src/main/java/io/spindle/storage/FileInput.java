package io.spindle.storage;

/** An open file, for one thread. */
public interface FileInput extends AutoCloseable {
  /** Reads exactly {@code length} bytes. */
  void read(long position, byte[] target, int offset, int length);

  /** The size below which a read takes no less time. */
  int cheapReadBytes();

  default byte[] read(long position, int length) {
    byte[] bytes = new byte[length];
    read(position, bytes, 0, length);
    return bytes;
  }

  @Override
  void close();
}
