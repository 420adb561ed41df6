package io.spindle.shared;

import io.spindle.codec.Codecs;
import io.spindle.error.Unchecked;
import io.spindle.pipeline.Shareable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;

/** How a broadcast value becomes bytes on the driver and a value again on an executor. */
public interface ValueFormat<T> extends Shareable {
  void write(T value, OutputStream out, Codecs codecs) throws IOException;

  T read(InputStream in, Codecs codecs) throws IOException;

  /** The format of anything that can be a record. */
  final class Records<T> implements ValueFormat<T> {
    static <T> ValueFormat<T> instance() {
      return new Records<>();
    }

    @Override
    public void write(T value, OutputStream out, Codecs codecs) {
      codecs.writeStream(value, out);
    }

    @Override
    public T read(InputStream in, Codecs codecs) {
      return Unchecked.cast(codecs.readStream(in));
    }
  }
}
