package io.spindle.sql.parquet.encoding;

import com.github.luben.zstd.Zstd;
import io.airlift.compress.lz4.Lz4Compressor;
import io.airlift.compress.lz4.Lz4Decompressor;
import io.spindle.codec.ByteWriter;
import io.spindle.sql.file.ReadFaults;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.Objects;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.apache.parquet.format.CompressionCodec;
import org.xerial.snappy.Snappy;

/** Compresses and expands whole pages. A codec's library is loaded only when a page needs it. */
public final class PageCodec {
  private static final int ZSTD_LEVEL = 3;
  private static final int HADOOP_LZ4_BLOCK = 128 << 10;

  private PageCodec() {}

  /** Fills exactly {@code size} bytes of {@code out} from {@code at} on. */
  public static void expand(
      CompressionCodec codec, byte[] in, int from, int length, byte[] out, int at, int size) {
    Objects.checkFromIndexSize(from, length, in.length);
    Objects.checkFromIndexSize(at, size, out.length);
    if (size == 0) {
      return;
    }
    long expanded;
    try {
      expanded =
          switch (codec) {
            case UNCOMPRESSED -> {
              System.arraycopy(in, from, out, at, Math.min(length, size));
              yield length;
            }
            // The native code trusts the length that the page states.
            case SNAPPY ->
                Snappy.uncompressedLength(in, from, length) == size
                    ? Snappy.uncompress(in, from, length, out, at)
                    : -1;
            case ZSTD -> Zstd.decompressByteArray(out, at, size, in, from, length);
            case GZIP -> gunzip(in, from, length, out, at, size);
            case LZ4_RAW -> new Lz4Decompressor().decompress(in, from, length, out, at, size);
            case LZ4 -> expandHadoopLz4(in, from, length, out, at, size);
            default ->
                throw ReadFaults.refused(
                    "It is compressed with %s, which is not supported. Write it with snappy, zstd, gzip or lz4.",
                    codec);
          };
    } catch (IOException e) {
      throw ReadFaults.corrupt("A page is not valid %s data (%s).", codec, e);
    }
    if (expanded != size) {
      throw ReadFaults.corrupt(
          "A page does not expand to the %d bytes that its header states.", size);
    }
  }

  private static int gunzip(byte[] in, int from, int length, byte[] out, int at, int size)
      throws IOException {
    try (InputStream stream =
        new GZIPInputStream(new ByteArrayInputStream(in, from, length), 1 << 16)) {
      int read = stream.readNBytes(out, at, size);
      return stream.read() < 0 ? read : -1;
    }
  }

  /** Hadoop's blocks of chunks, each after its size; early C++ writers left the sizes out. */
  private static int expandHadoopLz4(
      byte[] in, int from, int length, byte[] out, int at, int size) {
    ByteBuffer framed = ByteBuffer.wrap(in, from, length);
    if (length < 8
        || Integer.compareUnsigned(framed.getInt(from), size) > 0
        || Integer.compareUnsigned(framed.getInt(from + 4), length - 8) > 0) {
      return new Lz4Decompressor().decompress(in, from, length, out, at, size);
    }
    int done = 0;
    while (done < size) {
      for (int blockEnd = done + framed.getInt(); done < blockEnd; ) {
        int chunk = framed.getInt();
        int start = framed.position();
        framed.position(start + chunk);
        done += new Lz4Decompressor().decompress(in, start, chunk, out, at + done, size - done);
      }
    }
    return done;
  }

  /** Appends the first {@code length} bytes of {@code in}, compressed, to {@code out}. */
  public static void compress(CompressionCodec codec, byte[] in, int length, ByteWriter out)
      throws IOException {
    // No codec here grows its input by more than this.
    int room = Math.toIntExact(length + length / 5L + 1024);
    byte[] target = out.reserve(room);
    int at = out.position();
    switch (codec) {
      case UNCOMPRESSED -> out.write(in, 0, length);
      case SNAPPY -> out.position(at + Snappy.compress(in, 0, length, target, at));
      case ZSTD ->
          out.position(
              at + (int) Zstd.compressByteArray(target, at, room, in, 0, length, ZSTD_LEVEL));
      case LZ4_RAW ->
          out.position(at + new Lz4Compressor().compress(in, 0, length, target, at, room));
      case LZ4 -> {
        // Hadoop's reader has a buffer of fixed size for each block.
        for (int from = 0; from < length; from += HADOOP_LZ4_BLOCK) {
          int block = Math.min(HADOOP_LZ4_BLOCK, length - from);
          int start = out.position();
          int size =
              new Lz4Compressor()
                  .compress(in, from, block, target, start + 8, at + room - start - 8);
          ByteBuffer.wrap(target).putInt(start, block).putInt(start + 4, size);
          out.position(start + 8 + size);
        }
      }
      case GZIP -> {
        try (OutputStream stream = new GZIPOutputStream(out.streamFrom(at), 1 << 16)) {
          stream.write(in, 0, length);
        }
      }
      default -> throw new IllegalArgumentException("Pages cannot be compressed with " + codec);
    }
  }
}
