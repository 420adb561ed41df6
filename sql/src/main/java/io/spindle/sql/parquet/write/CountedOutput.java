package io.spindle.sql.parquet.write;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;

/** A buffered stream that knows its position. Closing it leaves the stream below open. */
final class CountedOutput extends OutputStream {
  private final OutputStream out;
  private long position;

  CountedOutput(OutputStream out) {
    this.out = new BufferedOutputStream(out, 1 << 16);
  }

  long position() {
    return position;
  }

  @Override
  public void write(int value) throws IOException {
    out.write(value);
    position++;
  }

  @Override
  public void write(byte[] bytes, int offset, int length) throws IOException {
    out.write(bytes, offset, length);
    position += length;
  }

  /** Does nothing, since the library flushes after every structure. */
  @Override
  public void flush() {}

  @Override
  public void close() throws IOException {
    out.flush();
  }
}
