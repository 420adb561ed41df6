package io.spindle.sql.orc;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.BitSet;
import java.util.Objects;
import java.util.Set;
import java.util.TimeZone;
import org.apache.orc.DataReader;
import org.apache.orc.OrcProto;
import org.apache.orc.OrcProto.Stream.Kind;
import org.apache.orc.StripeInformation;
import org.apache.orc.impl.BufferChunk;
import org.apache.orc.impl.BufferChunkList;
import org.apache.orc.impl.InStream;
import org.apache.orc.impl.OrcCodecPool;
import org.apache.orc.impl.RecordReaderUtils;

/**
 * The bytes of one stripe, for orc-core. For one thread.
 *
 * <p>orc-core moves timestamps from the writer's zone to the reader's, which cannot be undone in
 * the hour that a change of the clocks repeats. So it is told that the writer kept a fixed offset,
 * the one it had at the format's epoch. Taking that offset off again gives the written instant.
 */
final class StripeData implements DataReader {
  private static final LocalDateTime EPOCH = LocalDateTime.of(2015, 1, 1, 0, 0);

  private static final Set<Kind> BY_ROW_GROUP = Set.of(Kind.DATA, Kind.LENGTH, Kind.SECONDARY);

  private final OrcInput file;
  private final long end;
  private final InStream.StreamOptions compression;
  private final OrcProto.StripeFooter footer;
  private final ZoneId writerZone;

  /**
   * @param otherwise the writer's zone if the stripe names none
   */
  StripeData(OrcInput file, StripeInformation stripe, ZoneId otherwise) throws IOException {
    this.file = file;
    this.end = stripe.getOffset() + stripe.getIndexLength() + stripe.getDataLength();
    this.compression =
        InStream.options()
            .withCodec(OrcCodecPool.getCodec(file.reader().getCompressionKind()))
            .withBufferSize(file.reader().getCompressionSize());
    int length = Math.toIntExact(stripe.getFooterLength());
    Objects.checkFromIndexSize(end, length, file.reader().getFileTail().getFileLength());
    BufferChunk bytes = new BufferChunk(ByteBuffer.wrap(file.input().read(end, length)), 0);
    OrcProto.StripeFooter stored =
        OrcProto.StripeFooter.parseFrom(
            InStream.createCodedInputStream(
                InStream.create("footer", bytes, 0, length, compression)));
    this.writerZone =
        stored.getWriterTimezone().isEmpty()
            ? otherwise
            : TimeZone.getTimeZone(stored.getWriterTimezone()).toZoneId();
    OrcProto.StripeFooter.Builder shown = stored.toBuilder();
    // orc-core cannot load an index with Bloom filters unless it has a search argument. It passes
    // over this kind.
    for (OrcProto.Stream.Builder stream : shown.getStreamsBuilderList()) {
      if (stream.getKind() == Kind.BLOOM_FILTER || stream.getKind() == Kind.BLOOM_FILTER_UTF8) {
        stream.setKind(Kind.DICTIONARY_COUNT);
      }
    }
    this.footer = shown.setWriterTimezone(TimeZone.getTimeZone(fixedOffset()).getID()).build();
  }

  ZoneId writerZone() {
    return writerZone;
  }

  /** By how much the timestamps that orc-core gives are ahead of their instants. */
  ZoneOffset fixedOffset() {
    return writerZone.getRules().getOffset(EPOCH);
  }

  /**
   * The last row group at which reading can start. orc-core cannot seek to the very end of a
   * stream, where the row groups after a column's last value lie.
   */
  int lastEntrance(OrcProto.RowIndex[] indexes, boolean[] included, int groups) {
    BitSet nullable = new BitSet();
    footer.getStreamsList().stream()
        .filter(stream -> stream.getKind() == Kind.PRESENT)
        .forEach(stream -> nullable.set(stream.getColumn()));
    int last = groups - 1;
    for (OrcProto.Stream stream : footer.getStreamsList()) {
      int id = stream.getColumn();
      if (!included[id]
          || stream.getLength() == 0
          || !BY_ROW_GROUP.contains(stream.getKind())
          || RecordReaderUtils.isDictionary(stream.getKind(), footer.getColumns(id))) {
        continue;
      }
      int position =
          RecordReaderUtils.getIndexPosition(
              footer.getColumns(id).getKind(),
              file.type().findSubtype(id).getCategory(),
              stream.getKind(),
              compression.getCodec() != null,
              nullable.get(id));
      while (last > 0 && indexes[id].getEntry(last).getPositions(position) >= stream.getLength()) {
        last--;
      }
    }
    return last;
  }

  @Override
  public OrcProto.StripeFooter readStripeFooter(StripeInformation stripe) {
    return footer;
  }

  /** Ranges that touch are fetched with one read. */
  @Override
  public BufferChunkList readFileData(BufferChunkList ranges, boolean direct) {
    BufferChunk chunk = ranges.get();
    while (chunk != null) {
      long from = chunk.getOffset();
      long to = chunk.getEnd();
      BufferChunk after = (BufferChunk) chunk.next;
      int count = 1;
      while (after != null
          && after.getOffset() >= from
          && after.getOffset() <= to
          && after.getEnd() - from < 1 << 30) {
        to = Math.max(to, after.getEnd());
        after = (BufferChunk) after.next;
        count++;
      }
      Objects.checkFromToIndex(from, to, end);
      ByteBuffer bytes = ByteBuffer.wrap(file.input().read(from, (int) (to - from)));
      for (; count > 0; count--, chunk = (BufferChunk) chunk.next) {
        chunk.setChunk(bytes.slice((int) (chunk.getOffset() - from), chunk.getLength()));
      }
    }
    return ranges;
  }

  @Override
  public InStream.StreamOptions getCompressionOptions() {
    return compression;
  }

  @Override
  public void close() {
    if (compression.getCodec() != null) {
      OrcCodecPool.returnCodec(file.reader().getCompressionKind(), compression.getCodec());
      compression.withCodec(null);
    }
  }

  /** It has one reader, so that may as well use this one. */
  @Override
  public StripeData clone() {
    return this;
  }

  @Override
  public void open() {}

  @Override
  public boolean isTrackingDiskRanges() {
    return false;
  }

  @Deprecated
  @Override
  public void releaseBuffer(ByteBuffer buffer) {}

  @Override
  public void releaseAllBuffers() {}
}
