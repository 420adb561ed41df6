package io.spindle.shuffle.protocol;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;

/** Short strings on the wire: a length byte, then UTF-8. */
public final class WireText {
  private WireText() {}

  static void write(ByteBuf out, String text) {
    int length = ByteBufUtil.utf8Bytes(text);
    if (length > 255) {
      throw new IllegalArgumentException("'" + text + "' is longer than the limit of 255 bytes");
    }
    out.writeByte(length).writeCharSequence(text, UTF_8);
  }

  static String read(ByteBuf in) {
    return in.readCharSequence(in.readUnsignedByte(), UTF_8).toString();
  }

  /** Makes text that quotes a peer safe to put on one line of a log. */
  public static String printable(String text) {
    return text.replaceAll("\\p{Cntrl}", "?");
  }
}
