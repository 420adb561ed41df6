package io.spindle.sql.parquet.read;

import io.spindle.sql.parquet.encoding.Buffers;
import io.spindle.storage.FileInput;
import java.io.InputStream;

/**
 * A file that one task is reading.
 *
 * @param leastRead the bytes to fetch of a column at a time
 */
record OpenFile(FileInput input, Footer footer, Buffers buffers, int leastRead) {
  InputStream bytesAt(long position, int count) {
    return footer.bytesAt(position, count, input);
  }
}
