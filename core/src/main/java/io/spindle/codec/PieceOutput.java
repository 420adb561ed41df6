package io.spindle.codec;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.SequenceInputStream;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

/** Collects a stream of any length in pieces that are small enough to send one at a time. */
public final class PieceOutput extends OutputStream {
  private static final int PIECE_SIZE = 4 << 20;

  private final List<byte[]> pieces = new ArrayList<>();
  private final ByteWriter open = new ByteWriter(1024);

  /** Joins pieces again, asking for each only when the one before is used up. */
  @SuppressWarnings("JdkObsolete") // SequenceInputStream takes nothing newer than an Enumeration.
  public static InputStream read(Iterator<byte[]> pieces) {
    return new SequenceInputStream(
        new java.util.Enumeration<InputStream>() {
          @Override
          public boolean hasMoreElements() {
            return pieces.hasNext();
          }

          @Override
          public InputStream nextElement() {
            return new ByteArrayInputStream(pieces.next());
          }
        });
  }

  @Override
  public void write(int value) {
    open.writeByte(value);
    sealAt(PIECE_SIZE);
  }

  @Override
  public void write(byte[] bytes, int from, int length) {
    for (int done = 0; done < length; ) {
      int count = Math.min(length - done, PIECE_SIZE - open.position());
      open.write(bytes, from + done, count);
      done += count;
      sealAt(PIECE_SIZE);
    }
  }

  /** Everything written so far. */
  public List<byte[]> pieces() {
    sealAt(1);
    return List.copyOf(pieces);
  }

  private void sealAt(int size) {
    if (open.position() >= size) {
      pieces.add(open.toByteArray());
      open.position(0);
    }
  }
}
