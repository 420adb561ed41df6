package io.spindle.sql.parquet.read;

import io.spindle.sql.file.ReadFaults;
import io.spindle.sql.file.skip.Zone;
import io.spindle.sql.parquet.encoding.Buffers;
import io.spindle.sql.parquet.encoding.Decoders;
import io.spindle.sql.parquet.encoding.PageCodec;
import io.spindle.sql.parquet.encoding.Slice;
import io.spindle.sql.vector.Layout;
import io.spindle.sql.vector.Vector;
import io.spindle.sql.vector.VectorBuilder;
import java.io.IOException;
import java.util.List;
import java.util.zip.CRC32;
import org.apache.parquet.format.ColumnChunk;
import org.apache.parquet.format.ColumnMetaData;
import org.apache.parquet.format.CompressionCodec;
import org.apache.parquet.format.DataPageHeaderV2;
import org.apache.parquet.format.Encoding;
import org.apache.parquet.format.PageHeader;
import org.apache.parquet.format.PageLocation;
import org.apache.parquet.format.PageType;
import org.apache.parquet.format.RowGroup;
import org.apache.parquet.format.Util;
import org.jspecify.annotations.Nullable;

/** The pages of one column in one row group, from first to last. */
final class Chunk {
  /** A size beyond this is checked against the footer before it is allocated. */
  private static final int LARGE_PAGE = 16 << 20;

  private final Leaf leaf;
  private final ColumnChunk located;
  private final ColumnMetaData metadata;
  private final OpenFile file;
  private final Window window;
  private final long end;
  private long position;
  private @Nullable Vector dictionary;
  private @Nullable List<PageLocation> locations;

  /** A page that has been found but not read. */
  record Header(PageHeader page, long body) {
    /** The number of its values, nulls included. */
    int size() {
      return page.type == PageType.DATA_PAGE
          ? page.data_page_header.num_values
          : page.data_page_header_v2.num_values;
    }
  }

  Chunk(Leaf leaf, RowGroup group, OpenFile file) {
    this.leaf = leaf;
    this.file = file;
    this.located = group.columns.get(leaf.field().leaf());
    if (located.isSetCrypto_metadata() || located.isSetFile_path()) {
      throw ReadFaults.refused(
          "Its column `%s` is encrypted or kept in another file, which is not supported.",
          leaf.field().path());
    }
    this.metadata = located.meta_data;
    this.position = Footer.startOf(metadata);
    this.end = position + metadata.total_compressed_size;
    if (position < 0
        || end < position
        || end > file.footer().length()
        || metadata.type != leaf.field().element().type) {
      throw ReadFaults.corrupt("Its footer misdescribes the column `%s`.", leaf.field().path());
    }
    this.window = new Window(file.input(), end, file.leastRead(), file.buffers());
  }

  Leaf leaf() {
    return leaf;
  }

  ColumnMetaData metadata() {
    return metadata;
  }

  Buffers buffers() {
    return file.buffers();
  }

  /** Null after the last page. */
  @Nullable Header nextHeader() {
    while (position < end) {
      Header header = headerAt(position);
      position = header.body + header.page.compressed_page_size;
      if ((header.page.type == PageType.DATA_PAGE || header.page.type == PageType.DATA_PAGE_V2)
          && header.size() != 0) {
        if (header.size() < 0 || header.size() > metadata.num_values) {
          throw damaged("more values than the column");
        }
        return header;
      }
    }
    return null;
  }

  private Header headerAt(long at) {
    window.position(at);
    PageHeader page;
    try {
      page = Util.readPageHeader(window);
    } catch (IOException e) {
      throw damaged("an unreadable header");
    }
    int size = page.uncompressed_page_size;
    if (page.compressed_page_size < 0
        || size < 0
        || (size > LARGE_PAGE && size > metadata.total_uncompressed_size)) {
      throw damaged("an impossible size");
    }
    return new Header(page, window.position());
  }

  RuntimeException damaged(String what) {
    return ReadFaults.corrupt("The column `%s` has a page with %s.", leaf.field().path(), what);
  }

  /**
   * Passes over the pages before the one that holds {@code row}, if the file has an index of them.
   *
   * @return the first row of the next page, or -1 if nothing was passed over
   */
  long jumpTowards(long row) {
    List<PageLocation> pages = locations();
    int low = -1;
    for (int high = pages.size(); high - low > 1; ) {
      int middle = (low + high) >>> 1;
      if (pages.get(middle).first_row_index <= row) {
        low = middle;
      } else {
        high = middle;
      }
    }
    if (low < 0 || pages.get(low).offset < position) {
      return -1;
    }
    position = pages.get(low).offset;
    return pages.get(low).first_row_index;
  }

  private List<PageLocation> locations() {
    if (locations == null) {
      try {
        locations =
            located.offset_index_length == 0
                ? List.of()
                : Util.readOffsetIndex(
                        file.bytesAt(located.offset_index_offset, located.offset_index_length))
                    .page_locations;
      } catch (IOException e) {
        throw damaged("an unreadable index entry");
      }
    }
    return locations;
  }

  /** The bounds of each page, or null if the file has none. */
  @Nullable List<Zone> pageZones(long rows) {
    if (located.column_index_length == 0 || locations().size() < 2) {
      return null;
    }
    try {
      return leaf.zonesOf(
          Util.readColumnIndex(
              file.bytesAt(located.column_index_offset, located.column_index_length)),
          locations(),
          rows);
    } catch (IOException e) {
      throw damaged("an unreadable index entry");
    }
  }

  /** Whether the footer shows that every value is in the dictionary. */
  boolean isAllInDictionary() {
    return metadata.isSetEncoding_stats()
        && metadata.encoding_stats.stream()
            .anyMatch(pages -> pages.page_type != PageType.DICTIONARY_PAGE)
        && metadata.encoding_stats.stream()
            .allMatch(
                pages ->
                    pages.page_type == PageType.DICTIONARY_PAGE || usesDictionary(pages.encoding));
  }

  static boolean usesDictionary(Encoding encoding) {
    return encoding == Encoding.RLE_DICTIONARY || encoding == Encoding.PLAIN_DICTIONARY;
  }

  /** Null if the chunk has no dictionary. */
  @Nullable Header dictionaryHeader() {
    Header first = headerAt(Footer.startOf(metadata));
    return first.page.type == PageType.DICTIONARY_PAGE ? first : null;
  }

  /** The same object every time, in the query's type. */
  Vector dictionary() {
    if (dictionary == null) {
      Header header = dictionaryHeader();
      if (header == null) {
        throw damaged("ids but no dictionary");
      }
      int size = header.page.dictionary_page_header.num_values;
      if (size == 0) {
        dictionary = VectorBuilder.of(leaf.type(), 0).build();
      } else {
        byte[] buffer = load(header);
        dictionary =
            leaf.convert(
                Decoders.plain(
                        leaf.field().element(),
                        new Slice(buffer, 0, header.page.uncompressed_page_size),
                        size)
                    .range(0, size));
        release(buffer);
      }
    }
    return dictionary;
  }

  /** Whether the vectors that a page gives point into its bytes. */
  private boolean sharesPages() {
    return Layout.of(leaf.type()) == Layout.BYTES;
  }

  /** Fetches, checks and expands a page. */
  byte[] load(Header header) {
    PageHeader page = header.page;
    int from = window.fetch(header.body, page.compressed_page_size);
    byte[] stored = window.bytes();
    if (page.isSetCrc()) {
      CRC32 crc = new CRC32();
      crc.update(stored, from, page.compressed_page_size);
      if ((int) crc.getValue() != page.crc) {
        throw damaged("a wrong checksum");
      }
    }
    DataPageHeaderV2 second = page.type == PageType.DATA_PAGE_V2 ? page.data_page_header_v2 : null;
    int levels =
        second == null
            ? 0
            : second.repetition_levels_byte_length + second.definition_levels_byte_length;
    boolean compressed = second == null || !second.isSetIs_compressed() || second.is_compressed;
    int size = page.uncompressed_page_size;
    byte[] buffer = isKept(header) ? new byte[size + Slice.PADDING] : buffers().take(size);
    System.arraycopy(stored, from, buffer, 0, levels);
    PageCodec.expand(
        compressed ? metadata.codec : CompressionCodec.UNCOMPRESSED,
        stored,
        from + levels,
        page.compressed_page_size - levels,
        buffer,
        levels,
        size - levels);
    return buffer;
  }

  /** Whether a page's buffer is left to the vectors that point into it. */
  boolean isKept(Header header) {
    PageHeader page = header.page;
    return sharesPages()
        && (page.type == PageType.DICTIONARY_PAGE
            || !usesDictionary(
                page.type == PageType.DATA_PAGE
                    ? page.data_page_header.encoding
                    : page.data_page_header_v2.encoding));
  }

  private void release(byte[] dictionaryBuffer) {
    if (!sharesPages()) {
      buffers().give(dictionaryBuffer);
    }
  }

  void close() {
    window.close();
  }
}
