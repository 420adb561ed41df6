package io.spindle.sql.orc;

import io.spindle.sql.file.storage.FileInput;
import java.time.ZoneId;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.orc.OrcProto;

/** Finds the streams of one stripe. For one thread. */
final class Stripe {
  final Tail tail;
  private final FileInput file;
  private final OrcProto.StripeFooter footer;
  private final Map<Key, Extent> streams = new HashMap<>();
  private final Map<Integer, List<OrcProto.RowIndexEntry>> indexes = new HashMap<>();

  private record Key(int column, OrcProto.Stream.Kind kind) {}

  private record Extent(long start, long length) {}

  Stripe(FileInput file, Tail tail, OrcProto.StripeInformation where) {
    this.file = file;
    this.tail = tail;
    long footerStart = where.getOffset() + where.getIndexLength() + where.getDataLength();
    Objects.checkFromIndexSize(footerStart, where.getFooterLength(), tail.footerStart());
    footer =
        new StreamIn(file, tail.codec(), footerStart, where.getFooterLength())
            .message(OrcProto.StripeFooter::parseFrom);
    long start = where.getOffset();
    for (OrcProto.Stream stream : footer.getStreamsList()) {
      streams.put(
          new Key(stream.getColumn(), stream.getKind()),
          new Extent(
              Objects.checkFromIndexSize(start, stream.getLength(), footerStart),
              stream.getLength()));
      start += stream.getLength();
    }
  }

  boolean has(int column, OrcProto.Stream.Kind kind) {
    return streams.containsKey(new Key(column, kind));
  }

  /** Empty if there is no such stream. */
  StreamIn open(int column, OrcProto.Stream.Kind kind) {
    Extent extent = streams.getOrDefault(new Key(column, kind), new Extent(0, 0));
    return new StreamIn(file, tail.codec(), extent.start, extent.length);
  }

  OrcProto.ColumnEncoding encoding(int column) {
    return footer.getColumns(column);
  }

  /** An entry for each row group, or none. */
  List<OrcProto.RowIndexEntry> index(int column) {
    return indexes.computeIfAbsent(
        column,
        key ->
            open(column, OrcProto.Stream.Kind.ROW_INDEX)
                .message(OrcProto.RowIndex::parseFrom)
                .getEntryList());
  }

  ZoneId writerZone(ZoneId otherwise) {
    return footer.getWriterTimezone().isEmpty()
        ? otherwise
        : ZoneId.of(footer.getWriterTimezone(), ZoneId.SHORT_IDS);
  }
}
