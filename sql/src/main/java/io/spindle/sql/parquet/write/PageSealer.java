package io.spindle.sql.parquet.write;

import io.spindle.codec.ByteWriter;
import io.spindle.sql.parquet.encoding.PageCodec;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.zip.CRC32;
import org.apache.parquet.format.CompressionCodec;
import org.apache.parquet.format.PageHeader;
import org.apache.parquet.format.Util;

/** Compresses the pages of one file, and puts each behind its header. */
final class PageSealer {
  private final CompressionCodec codec;
  private final ByteWriter body = new ByteWriter(1 << 12);
  private final ByteWriter compressed = new ByteWriter(1 << 12);

  /**
   * @param bytes the header and the compressed body
   * @param expandedSize with the header too
   */
  record Sealed(byte[] bytes, int expandedSize) {}

  PageSealer(CompressionCodec codec) {
    this.codec = codec;
  }

  CompressionCodec codec() {
    return codec;
  }

  /** An empty buffer for the next page's body. */
  ByteWriter nextBody() {
    body.position(0);
    return body;
  }

  /** Adds the sizes and the checksum to {@code header}. */
  Sealed seal(PageHeader header, ByteWriter content) throws IOException {
    compressed.position(0);
    PageCodec.compress(codec, content.array(), content.position(), compressed);
    CRC32 crc = new CRC32();
    crc.update(compressed.array(), 0, compressed.position());
    ByteArrayOutputStream head = new ByteArrayOutputStream();
    Util.writePageHeader(
        header
            .setUncompressed_page_size(content.position())
            .setCompressed_page_size(compressed.position())
            .setCrc((int) crc.getValue()),
        head);
    byte[] bytes = Arrays.copyOf(head.toByteArray(), head.size() + compressed.position());
    System.arraycopy(compressed.array(), 0, bytes, head.size(), compressed.position());
    return new Sealed(bytes, head.size() + content.position());
  }

  long heldBytes() {
    return (long) body.array().length + compressed.array().length;
  }
}
