package io.spindle.codec;

/** Encodes the objects that {@link RecordCodec} has no tag for. One thread uses it at a time. */
public interface ObjectCodec {
  /** Appends bytes that depend on no earlier call. */
  void write(Object value, ByteWriter out);

  Object read(byte[] bytes, int from, int length);
}
