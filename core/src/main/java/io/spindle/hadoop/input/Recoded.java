package io.spindle.hadoop.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;

/** Text of any encoding, as UTF-8. */
public final class Recoded extends InputStream {
  private final Reader reader;
  private final char[] chars = new char[1 << 14];
  private ByteBuffer ready = ByteBuffer.allocate(0);

  public Recoded(InputStream text, Charset charset) {
    this.reader = new InputStreamReader(text, charset);
  }

  @Override
  public int read() throws IOException {
    byte[] one = new byte[1];
    return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
  }

  @Override
  public int read(byte[] target, int offset, int wanted) throws IOException {
    if (!ready.hasRemaining()) {
      int count = reader.read(chars, 0, chars.length - 1);
      if (count < 0) {
        return -1;
      } else if (Character.isHighSurrogate(chars[count - 1])) {
        count += Math.max(0, reader.read(chars, count, 1));
      }
      ready = ByteBuffer.wrap(new String(chars, 0, count).getBytes(UTF_8));
    }
    int count = Math.min(wanted, ready.remaining());
    ready.get(target, offset, count);
    return count;
  }

  @Override
  public void close() throws IOException {
    reader.close();
  }
}
