package io.spindle.shuffle.protocol;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.netty.buffer.ByteBuf;
import io.spindle.shuffle.file.BlockSlice;
import org.jspecify.annotations.Nullable;

/**
 * The encoding of block fetches, after the handshake.
 *
 * <p>A request is a 4-byte length and then slices: directory, name, part, offset and maximum
 * length. An empty directory or name repeats that of the slice before it in the request.
 *
 * <p>Each slice gets one reply, in order, so nothing needs an id. A reply is a 4-byte length and
 * the slice's bytes or, if it cannot be read, the complement of a length and that much UTF-8 saying
 * why.
 */
public final class BlockProtocol {
  public static final Protocol PROTOCOL = new Protocol("spindle-blocks", 1);

  /** The limit of a request with its length; a client splits longer fetches. */
  public static final int MAX_REQUEST_BYTES = 8 * 1024;

  /** The limit of the text in a failure reply. */
  public static final int MAX_FAILURE_BYTES = 2048;

  /** The most that one slice adds to a request. */
  public static final int MAX_SLICE_BYTES = 2 * (1 + BlockSlice.MAX_NAME_LENGTH) + 16;

  private BlockProtocol() {}

  public static void writeSlice(ByteBuf request, BlockSlice slice, @Nullable BlockSlice previous) {
    WireText.write(
        request,
        previous != null && previous.directory().equals(slice.directory())
            ? ""
            : slice.directory());
    WireText.write(
        request, previous != null && previous.name().equals(slice.name()) ? "" : slice.name());
    request.writeInt(slice.part()).writeLong(slice.offset()).writeInt(slice.maxLength());
  }

  /** Throws an unchecked exception if the slice is cut short, or has a name that is not allowed. */
  public static BlockSlice readSlice(ByteBuf request, @Nullable BlockSlice previous) {
    String directory = WireText.read(request);
    String name = WireText.read(request);
    return new BlockSlice(
        directory.isEmpty() && previous != null ? previous.directory() : directory,
        name.isEmpty() && previous != null ? previous.name() : name,
        request.readInt(),
        request.readLong(),
        request.readInt());
  }

  public static void writeFailure(ByteBuf reply, String reason) {
    byte[] text = reason.getBytes(UTF_8);
    int length = Math.min(text.length, MAX_FAILURE_BYTES);
    reply.writeInt(~length).writeBytes(text, 0, length);
  }
}
