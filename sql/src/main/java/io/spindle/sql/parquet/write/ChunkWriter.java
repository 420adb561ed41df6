package io.spindle.sql.parquet.write;

import io.spindle.codec.ByteWriter;
import io.spindle.codec.RawMemory;
import io.spindle.sql.parquet.encoding.Runs;
import io.spindle.sql.vector.Vector;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.parquet.format.BoundaryOrder;
import org.apache.parquet.format.ColumnChunk;
import org.apache.parquet.format.ColumnIndex;
import org.apache.parquet.format.ColumnMetaData;
import org.apache.parquet.format.DataPageHeader;
import org.apache.parquet.format.DictionaryPageHeader;
import org.apache.parquet.format.Encoding;
import org.apache.parquet.format.OffsetIndex;
import org.apache.parquet.format.PageEncodingStats;
import org.apache.parquet.format.PageHeader;
import org.apache.parquet.format.PageLocation;
import org.apache.parquet.format.PageType;
import org.apache.parquet.format.Statistics;
import org.jspecify.annotations.Nullable;

/** Collects the pages of one primitive column in one row group. Every page starts a row. */
final class ChunkWriter {
  private final LeafLayout leaf;
  private final PageSealer sealer;
  private final int pageBytes;
  private final ValueEncoder values;
  private final Numbers repetitions = new Numbers();
  private final Numbers definitions = new Numbers();
  private final List<Page> pages = new ArrayList<>();
  private final Bounds bounds;
  private Bounds pageBounds;
  private long rows;
  private long pageFirstRow;
  private long entries;
  private long sealedBytes;

  private record Page(
      PageSealer.Sealed sealed,
      long firstRow,
      Encoding encoding,
      boolean hasValues,
      Statistics statistics) {}

  /**
   * A chunk that is in the file, and its indexes that are not yet.
   *
   * @param bounds null if some page has none
   */
  record Written(ColumnChunk chunk, OffsetIndex offsets, @Nullable ColumnIndex bounds) {}

  ChunkWriter(LeafLayout leaf, PageSealer sealer, WriteOptions options) {
    this.leaf = leaf;
    this.sealer = sealer;
    this.pageBytes = options.pageBytes();
    this.values = new ValueEncoder(leaf.element(), options);
    this.bounds = new Bounds(leaf);
    this.pageBounds = new Bounds(leaf);
  }

  /** Adds rows that each have one value. */
  void addPresent(Vector present) throws IOException {
    definitions.repeat(leaf.definition(), present.size());
    add(present, present.size(), present.size());
  }

  void add(Entries reached, Vector primitive, int rowCount) throws IOException {
    if (leaf.repetition() > 0) {
      repetitions.add(reached.repetitions());
    }
    definitions.add(reached.definitions());
    add(reached.valuesOf(primitive), reached.sources().length, rowCount);
  }

  private void add(Vector present, int entryCount, int rowCount) throws IOException {
    pageBounds.add(present, entryCount - present.size());
    if (present.size() > 0) {
      values.add(leaf.store(present));
    }
    rows += rowCount;
    entries += entryCount;
    if (values.isPageFull() || (leaf.repetition() > 0 && definitions.size() >= pageBytes / 4)) {
      endPage();
    }
  }

  void endPage() throws IOException {
    if (definitions.size() == 0) {
      return;
    }
    DataPageHeader data =
        new DataPageHeader(definitions.size(), Encoding.PLAIN, Encoding.RLE, Encoding.RLE);
    ByteWriter body = sealer.nextBody();
    writeLevels(repetitions, leaf.repetition(), body);
    writeLevels(definitions, leaf.definition(), body);
    data.setEncoding(values.endPage(body));
    PageSealer.Sealed sealed =
        sealer.seal(new PageHeader().setType(PageType.DATA_PAGE).setData_page_header(data), body);
    pages.add(
        new Page(
            sealed,
            pageFirstRow,
            data.encoding,
            pageBounds.hasValues(),
            pageBounds.toStatistics()));
    sealedBytes += sealed.bytes().length;
    bounds.add(pageBounds);
    pageBounds = new Bounds(leaf);
    pageFirstRow = rows;
  }

  private static void writeLevels(Numbers levels, int max, ByteWriter out) {
    if (max > 0) {
      out.writeInt(0);
      int start = out.position();
      levels.writeRuns(Runs.widthOf(max), out);
      RawMemory.putInt(out.array(), start - 4, out.position() - start);
      levels.clear();
    }
  }

  long sealedBytes() {
    return sealedBytes;
  }

  long heldBytes() {
    return sealedBytes + values.heldBytes() + repetitions.bytes() + definitions.bytes();
  }

  Written writeTo(CountedOutput out) throws IOException {
    endPage();
    long start = out.position();
    ColumnMetaData metadata =
        new ColumnMetaData()
            .setType(leaf.element().type)
            .setPath_in_schema(leaf.path())
            .setCodec(sealer.codec())
            .setNum_values(entries);
    Set<Encoding> encodings = EnumSet.of(Encoding.RLE, Encoding.PLAIN);
    long expanded = 0;
    if (values.dictionarySize() > 0) {
      PageHeader header =
          new PageHeader()
              .setType(PageType.DICTIONARY_PAGE)
              .setDictionary_page_header(
                  new DictionaryPageHeader(values.dictionarySize(), Encoding.PLAIN));
      PageSealer.Sealed dictionary = sealer.seal(header, values.dictionaryPage());
      out.write(dictionary.bytes());
      expanded += dictionary.expandedSize();
      metadata
          .setDictionary_page_offset(start)
          .addToEncoding_stats(new PageEncodingStats(PageType.DICTIONARY_PAGE, Encoding.PLAIN, 1));
    }
    metadata.setData_page_offset(out.position());
    OffsetIndex offsets = new OffsetIndex();
    Map<Encoding, Integer> pageCounts = new EnumMap<>(Encoding.class);
    for (Page page : pages) {
      offsets.addToPage_locations(
          new PageLocation(out.position(), page.sealed.bytes().length, page.firstRow));
      out.write(page.sealed.bytes());
      expanded += page.sealed.expandedSize();
      pageCounts.merge(page.encoding, 1, Integer::sum);
    }
    pageCounts.forEach(
        (encoding, count) ->
            metadata.addToEncoding_stats(
                new PageEncodingStats(PageType.DATA_PAGE, encoding, count)));
    encodings.addAll(pageCounts.keySet());
    metadata
        .setEncodings(List.copyOf(encodings))
        .setTotal_uncompressed_size(expanded)
        .setTotal_compressed_size(out.position() - start)
        .setStatistics(bounds.toStatistics());
    return new Written(new ColumnChunk(0).setMeta_data(metadata), offsets, pageBoundsIndex());
  }

  private @Nullable ColumnIndex pageBoundsIndex() {
    ColumnIndex index = new ColumnIndex().setBoundary_order(BoundaryOrder.UNORDERED);
    for (Page page : pages) {
      Statistics statistics = page.statistics;
      if (page.hasValues && !statistics.isSetMin_value()) {
        return null;
      }
      index.addToNull_pages(!page.hasValues);
      index.addToMin_values(page.hasValues ? statistics.min_value : ByteBuffer.allocate(0));
      index.addToMax_values(page.hasValues ? statistics.max_value : ByteBuffer.allocate(0));
      index.addToNull_counts(statistics.null_count);
      if (statistics.isSetNan_count()) {
        index.addToNan_counts(statistics.nan_count);
      }
    }
    return index;
  }
}
