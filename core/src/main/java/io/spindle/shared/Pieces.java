package io.spindle.shared;

import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;

/** Gathers any number of bytes in pieces that executors can fetch one at a time. */
final class Pieces extends OutputStream {
  private static final int PIECE_SIZE = 4 << 20;

  private final List<byte[]> full = new ArrayList<>();
  private final ByteArrayOutputStream open = new ByteArrayOutputStream();

  @Override
  public void write(int value) {
    open.write(value);
    sealIfFull();
  }

  @Override
  public void write(byte[] bytes, int from, int length) {
    int done = 0;
    while (done < length) {
      int count = Math.min(length - done, PIECE_SIZE - open.size());
      open.write(bytes, from + done, count);
      done += count;
      sealIfFull();
    }
  }

  private void sealIfFull() {
    if (open.size() == PIECE_SIZE) {
      full.add(open.toByteArray());
      open.reset();
    }
  }

  List<byte[]> finish() {
    if (open.size() > 0 || full.isEmpty()) {
      full.add(open.toByteArray());
    }
    return full;
  }
}
