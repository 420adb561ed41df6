package io.spindle.sql.parquet.write;

import io.spindle.codec.ByteWriter;
import io.spindle.sql.parquet.encoding.Decoders;
import io.spindle.sql.parquet.encoding.Encoders;
import io.spindle.sql.parquet.encoding.Runs;
import io.spindle.sql.type.Types;
import io.spindle.sql.vector.Batch;
import io.spindle.sql.vector.KeyTable;
import io.spindle.sql.vector.Selections;
import io.spindle.sql.vector.Vector;
import java.util.Arrays;
import java.util.List;
import org.apache.parquet.format.Encoding;
import org.apache.parquet.format.SchemaElement;
import org.apache.parquet.format.Type;
import org.jspecify.annotations.Nullable;

/**
 * The values of one column chunk, a page at a time. They are ids in a dictionary until that grows
 * past a page's size, and plain from then on. A dictionary that does not pay on the first page is
 * dropped.
 */
final class ValueEncoder {
  private final SchemaElement column;
  private final int pageBytes;
  private final Numbers ids = new Numbers();
  private final ByteWriter plain = new ByteWriter(64);
  private final ByteWriter dictionaryPage = new ByteWriter(64);
  private @Nullable KeyTable dictionary;
  private int entries;
  private boolean isDictionaryUsed;

  /** What the page's values would take if they were plain. */
  private long plainBytes;

  ValueEncoder(SchemaElement column, WriteOptions options) {
    this.column = column;
    this.pageBytes = options.pageBytes();
    if (options.dictionaries() && column.type != Type.BOOLEAN) {
      dictionary =
          new KeyTable(List.of(Decoders.isBytes(column.type) ? Types.BINARY : Types.LONG), 16);
    }
  }

  /**
   * @param stored not empty, and as the plain encoding wants them
   */
  void add(Vector stored) {
    if (column.type == Type.BOOLEAN) {
      ids.add(
          Arrays.stream(stored.asFixed().values(), 0, stored.size())
              .mapToInt(value -> (int) value)
              .toArray());
    } else if (dictionary == null) {
      Encoders.plain(column, stored, plain);
    } else {
      ids.add(Selections.trim(dictionary.add(Batch.of(stored.size(), stored)), stored.size()));
      Encoders.plain(
          column,
          dictionary.keys().column(0).gather(Selections.range(entries, dictionary.size())),
          dictionaryPage);
      entries = dictionary.size();
      if (!isDictionaryUsed) {
        plainBytes +=
            column.type == Type.BYTE_ARRAY
                ? stored.bytes() - 4L * stored.size()
                : (long) Decoders.widthOf(column) * stored.size();
      }
    }
  }

  boolean isPageFull() {
    return plain.position() >= pageBytes
        || (dictionary != null && dictionaryPage.position() >= pageBytes);
  }

  /** Appends the page's values, and returns their encoding. */
  Encoding endPage(ByteWriter out) {
    int width = Math.max(1, Runs.widthOf(Math.max(0, entries - 1)));
    if (dictionary != null
        && ids.size() > 0
        && !isDictionaryUsed
        && dictionaryPage.position() + (long) ids.size() * width / 8 >= plainBytes * 0.9) {
      Encoders.plain(column, dictionary.keys().column(0).gather(ids.toArray()), plain);
      dictionary = null;
      dictionaryPage.detach(16);
    }
    Encoding encoding =
        dictionary != null && (isDictionaryUsed || ids.size() > 0)
            ? Encoding.RLE_DICTIONARY
            : Encoding.PLAIN;
    if (column.type == Type.BOOLEAN) {
      ids.writeBits(out);
    } else if (encoding == Encoding.PLAIN) {
      out.write(plain.array(), 0, plain.position());
      // Some readers cannot go from plain pages to ids.
      dictionary = null;
    } else {
      out.writeByte(width);
      ids.writeRuns(width, out);
      isDictionaryUsed = true;
      dictionary = dictionaryPage.position() >= pageBytes ? null : dictionary;
    }
    ids.clear();
    plain.position(0);
    return encoding;
  }

  /** 0 if no page uses the dictionary. */
  int dictionarySize() {
    return isDictionaryUsed ? entries : 0;
  }

  ByteWriter dictionaryPage() {
    return dictionaryPage;
  }

  long heldBytes() {
    return ids.bytes()
        + plain.array().length
        + dictionaryPage.array().length
        + (dictionary == null ? 0 : dictionary.bytes());
  }
}
