package io.spindle.sql.parquet.read;

import io.spindle.sql.file.ReadFaults;
import io.spindle.sql.parquet.encoding.Decoders;
import io.spindle.sql.parquet.encoding.DictionaryValues;
import io.spindle.sql.parquet.encoding.PageValues;
import io.spindle.sql.parquet.encoding.Runs;
import io.spindle.sql.parquet.encoding.Slice;
import io.spindle.sql.parquet.schema.Field;
import org.apache.parquet.format.DataPageHeader;
import org.apache.parquet.format.DataPageHeaderV2;
import org.apache.parquet.format.Encoding;
import org.apache.parquet.format.PageType;
import org.jspecify.annotations.Nullable;

/** An expanded page: its levels, and the values that are not null. */
final class DataPage {
  private final Chunk chunk;
  private final byte @Nullable [] borrowed;
  private final Encoding encoding;
  private final Slice body;
  private final @Nullable Runs repetitions;
  private final @Nullable Runs definitions;

  DataPage(Chunk chunk, Chunk.Header header) {
    byte[] buffer = chunk.load(header);
    this.chunk = chunk;
    this.borrowed = chunk.isKept(header) ? null : buffer;
    this.body = new Slice(buffer, 0, header.page().uncompressed_page_size);
    Field field = chunk.leaf().field();
    if (header.page().type == PageType.DATA_PAGE) {
      DataPageHeader first = header.page().data_page_header;
      this.encoding = first.encoding;
      this.repetitions =
          prefixedLevels(first.repetition_level_encoding, field.repetition(), header.size());
      this.definitions =
          prefixedLevels(first.definition_level_encoding, field.definition(), header.size());
    } else {
      DataPageHeaderV2 second = header.page().data_page_header_v2;
      this.encoding = second.encoding;
      this.repetitions =
          levels(
              body.take(second.repetition_levels_byte_length), field.repetition(), header.size());
      this.definitions =
          levels(
              body.take(second.definition_levels_byte_length), field.definition(), header.size());
    }
  }

  private @Nullable Runs prefixedLevels(Encoding levelEncoding, int max, int size) {
    if (max > 0 && levelEncoding != Encoding.RLE) {
      throw ReadFaults.refused(
          "It has levels in the obsolete encoding %s, which is not supported.", levelEncoding);
    }
    return max == 0 ? null : levels(body.take(body.readInt()), max, size);
  }

  private static @Nullable Runs levels(Slice in, int max, int size) {
    return max == 0 ? null : new Runs(in, Runs.widthOf(max), size);
  }

  /** Null if the column is in no list. */
  @Nullable Runs repetitions() {
    return repetitions;
  }

  /** Null if the column is required. */
  @Nullable Runs definitions() {
    return definitions;
  }

  /**
   * Call it once.
   *
   * @param count of the values that are not null, at least 1
   */
  PageValues values(int count) {
    if (Chunk.usesDictionary(encoding)) {
      return new DictionaryValues(body, count, chunk.dictionary(), chunk.buffers());
    }
    Leaf leaf = chunk.leaf();
    PageValues stored = Decoders.open(encoding, leaf.field().element(), body, count);
    return leaf.needsConversion() ? stored.map(leaf::convert) : stored;
  }

  /** Nothing may be read from it afterwards. */
  void release() {
    if (borrowed != null) {
      chunk.buffers().give(borrowed);
    }
  }
}
