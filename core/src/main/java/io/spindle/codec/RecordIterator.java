package io.spindle.codec;

import io.spindle.error.Unchecked;
import java.util.Iterator;
import java.util.NoSuchElementException;

/** Decodes the values in a stream of frames. */
public final class RecordIterator<T> implements Iterator<T> {
  private final Frames frames;
  private final RecordCodec codec;
  private ByteReader frame = new ByteReader(new byte[0]);

  public RecordIterator(Frames frames, RecordCodec codec) {
    this.frames = frames;
    this.codec = codec;
  }

  @Override
  public boolean hasNext() {
    while (!frame.hasRemaining()) {
      ByteReader next = frames.next();
      if (next == null) {
        return false;
      }
      frame = next;
    }
    return true;
  }

  @Override
  public T next() {
    if (!hasNext()) {
      throw new NoSuchElementException();
    }
    return Unchecked.cast(codec.read(frame));
  }
}
