package io.spindle.sql.orc;

import com.github.luben.zstd.Zstd;
import io.airlift.compress.lz4.Lz4Compressor;
import io.airlift.compress.lz4.Lz4Decompressor;
import io.spindle.codec.ByteWriter;
import io.spindle.sql.file.ReadFaults;
import java.io.IOException;
import java.io.Serializable;
import java.nio.ByteBuffer;
import java.util.Objects;
import java.util.zip.Deflater;
import java.util.zip.Inflater;
import org.apache.orc.OrcProto;
import org.xerial.snappy.Snappy;

/**
 * Compresses and expands the chunks of a stream.
 *
 * @param chunkSize the most bytes that a chunk expands to
 */
record ChunkCodec(OrcProto.CompressionKind kind, int chunkSize) implements Serializable {
  static final int HEADER = 3;
  private static final int ZSTD_LEVEL = 1;

  boolean compresses() {
    return kind != OrcProto.CompressionKind.NONE;
  }

  /** Gives the number of bytes put at the start of {@code out}. */
  int expand(byte[] in, int length, byte[] out) {
    try {
      return switch (kind) {
        case ZLIB -> inflate(in, length, out);
        case SNAPPY -> {
          // The native code trusts the length that the chunk states.
          Objects.checkIndex(Snappy.uncompressedLength(in, 0, length), chunkSize + 1);
          yield Snappy.uncompress(in, 0, length, out, 0);
        }
        case ZSTD -> (int) Zstd.decompressByteArray(out, 0, chunkSize, in, 0, length);
        case LZ4 -> new Lz4Decompressor().decompress(in, 0, length, out, 0, chunkSize);
        case LZO ->
            new io.airlift.compress.lzo.LzoDecompressor()
                .decompress(in, 0, length, out, 0, chunkSize);
        default ->
            throw ReadFaults.refused(
                "It is compressed with %s, which is not supported. Write it with zstd, snappy, zlib, lz4 or lzo.",
                kind);
      };
    } catch (IOException | java.util.zip.DataFormatException e) {
      throw ReadFaults.corrupt("A chunk is not valid %s data (%s).", kind, e);
    }
  }

  private int inflate(byte[] in, int length, byte[] out) throws java.util.zip.DataFormatException {
    Inflater inflater = new Inflater(true);
    try {
      inflater.setInput(in, 0, length);
      return inflater.inflate(out, 0, chunkSize);
    } finally {
      inflater.end();
    }
  }

  /** Appends one chunk with its header, as it is if it does not shrink. */
  void compress(byte[] in, int from, int length, ByteWriter out) throws IOException {
    int room = length + length / 5 + 1024;
    byte[] target = out.reserve(room + HEADER);
    int at = out.position() + HEADER;
    int size =
        switch (kind) {
          case SNAPPY -> Snappy.compress(in, from, length, target, at);
          case ZSTD -> (int) Zstd.compressByteArray(target, at, room, in, from, length, ZSTD_LEVEL);
          case LZ4 -> new Lz4Compressor().compress(in, from, length, target, at, room);
          case LZO ->
              new io.airlift.compress.lzo.LzoCompressor()
                  .compress(in, from, length, target, at, room);
          default -> deflate(in, from, length, ByteBuffer.wrap(target, at, room));
        };
    int header = size < length ? size << 1 : length << 1 | 1;
    if (size >= length) {
      System.arraycopy(in, from, target, at, length);
    }
    for (int i = 0; i < HEADER; i++) {
      target[at - HEADER + i] = (byte) (header >>> (8 * i));
    }
    out.position(at + (header >>> 1));
  }

  private static int deflate(byte[] in, int from, int length, ByteBuffer out) {
    Deflater deflater = new Deflater(Deflater.BEST_SPEED + 1, true);
    try {
      deflater.setInput(in, from, length);
      deflater.finish();
      return deflater.deflate(out);
    } finally {
      deflater.end();
    }
  }
}
