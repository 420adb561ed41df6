package io.spindle.protocol;

import io.spindle.codec.PieceOutput;
import io.spindle.rpc.MessageCodec;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.WritableByteChannel;
import java.util.ArrayDeque;
import java.util.List;
import net.jpountz.lz4.LZ4BlockInputStream;
import net.jpountz.lz4.LZ4BlockOutputStream;
import org.jspecify.annotations.Nullable;

/** The driver's reply to a {@link Question}. */
public sealed interface Answer {
  record Yes() implements Answer {}

  record No() implements Answer {}

  record Int(int value) implements Answer {}

  record Text(String value) implements Answer {}

  record Data(byte[] bytes) implements Answer {}

  record InFile(BlockFile file) implements Answer {}

  /** By map partition; null where the output is lost. */
  record MapOutputs(int shuffleId, List<@Nullable MapOutput> outputs) implements Answer {}

  /** {@link MapOutputs}, compressed. Most of it is the same few locations over and over. */
  record PackedOutputs(List<byte[]> pieces) implements Answer {
    private static final MessageCodec<MapOutputs> CODEC = MessageCodec.of(MapOutputs.class);

    public static PackedOutputs of(MapOutputs outputs) {
      PieceOutput pieces = new PieceOutput();
      try (WritableByteChannel out = Channels.newChannel(new LZ4BlockOutputStream(pieces))) {
        for (ByteBuffer chunk : CODEC.encode(outputs)) {
          out.write(chunk);
        }
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
      return new PackedOutputs(pieces.pieces());
    }

    public MapOutputs unpack() {
      try (InputStream in =
          LZ4BlockInputStream.newBuilder().build(PieceOutput.read(pieces.iterator()))) {
        return CODEC.decode(new ArrayDeque<>(List.of(ByteBuffer.wrap(in.readAllBytes()))));
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }

  /** The driver could not answer, for a reason that should fail the task. */
  record Refused(String reason) implements Answer {}
}
