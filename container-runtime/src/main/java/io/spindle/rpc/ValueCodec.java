package io.spindle.rpc;

import org.jspecify.annotations.Nullable;

/** Writes and reads the values of one declared type. */
interface ValueCodec {
  void write(MessageOutput out, @Nullable Object value);

  @Nullable Object read(MessageInput in);
}
