package io.spindle.sql.orc;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.esotericsoftware.kryo.io.Output;
import io.spindle.codec.ByteWriter;
import io.spindle.sql.file.FileEncoder;
import io.spindle.sql.support.Lists;
import io.spindle.sql.vector.Batch;
import io.spindle.sql.vector.StructVector;
import java.io.IOException;
import java.io.OutputStream;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TimeZone;
import org.apache.orc.OrcProto;
import org.apache.spark.sql.types.StructType;

/**
 * Writes ORC files of version 0.12, with statistics and a row index.
 *
 * @param zone the writer's. Spark keeps an instant only if it reads in the same one
 */
record OrcEncoder(StructType schema, ChunkCodec codec, long stripeBytes, int stride, ZoneId zone)
    implements FileEncoder {
  /** Says that none of the faults of earlier writers is to be worked around. */
  private static final int WRITER_VERSION = 9;

  @Override
  public String extension() {
    return (codec.compresses() ? "." + codec.kind().name().toLowerCase(Locale.ROOT) : "") + ".orc";
  }

  @Override
  public Output start(OutputStream stream) throws IOException {
    return new File(stream);
  }

  private final class File implements Output {
    private final OutputStream stream;
    private final OrcProto.Footer.Builder footer = OrcProto.Footer.newBuilder();
    private final OrcProto.Metadata.Builder metadata = OrcProto.Metadata.newBuilder();
    private final List<Statistics> totals;
    private List<ColumnOut> columns = newColumns();
    private long written;
    private long stripeRows;

    File(OutputStream stream) throws IOException {
      this.stream = stream;
      this.totals = Lists.map(newColumns(), ColumnOut::statistics);
      put(Tail.MAGIC.getBytes(UTF_8));
    }

    private List<ColumnOut> newColumns() {
      return new ColumnOut(schema, codec, zone).flattened();
    }

    private int put(byte[] bytes) throws IOException {
      return put(bytes, bytes.length);
    }

    private int put(byte[] bytes, int length) throws IOException {
      stream.write(bytes, 0, length);
      written += length;
      return length;
    }

    private int putMessage(org.apache.orc.protobuf.MessageLite message) throws IOException {
      return put(StreamOut.compressed(message.toByteArray(), codec));
    }

    @Override
    public void write(Batch rows) throws IOException {
      for (int from = 0, to; from < rows.size(); from = to) {
        if (stripeRows % stride == 0) {
          columns.forEach(ColumnOut::startGroup);
        }
        to = from + (int) Math.min(rows.size() - from, stride - stripeRows % stride);
        columns.get(0).write(new StructVector(to - from, rows.slice(from, to).columns(), null));
        stripeRows += to - from;
      }
      if (columns.stream().mapToLong(ColumnOut::size).sum() >= stripeBytes) {
        flush();
      }
    }

    @Override
    public long heldBytes() {
      return columns.stream().mapToLong(ColumnOut::heldBytes).sum();
    }

    @Override
    public long writtenBytes() {
      return written;
    }

    @Override
    public void flush() throws IOException {
      if (stripeRows == 0) {
        return;
      }
      long start = written;
      List<Map<OrcProto.Stream.Kind, StreamOut>> streams = Lists.map(columns, ColumnOut::finish);
      OrcProto.StripeFooter.Builder layout =
          OrcProto.StripeFooter.newBuilder().setWriterTimezone(TimeZone.getTimeZone(zone).getID());
      OrcProto.StripeStatistics.Builder statistics = OrcProto.StripeStatistics.newBuilder();
      for (int id = 0; id < columns.size(); id++) {
        ColumnOut column = columns.get(id);
        layout
            .addStreams(streamOf(id, OrcProto.Stream.Kind.ROW_INDEX, putMessage(column.index())))
            .addColumns(column.encoding());
        statistics.addColStats(column.statistics().toMessage());
        totals.get(id).add(column.statistics());
      }
      long dataStart = written;
      for (int id = 0; id < columns.size(); id++) {
        for (Map.Entry<OrcProto.Stream.Kind, StreamOut> each : streams.get(id).entrySet()) {
          ByteWriter bytes = each.getValue().finish();
          layout.addStreams(streamOf(id, each.getKey(), put(bytes.array(), bytes.position())));
        }
      }
      footer
          .addStripes(
              OrcProto.StripeInformation.newBuilder()
                  .setOffset(start)
                  .setIndexLength(dataStart - start)
                  .setDataLength(written - dataStart)
                  .setFooterLength(putMessage(layout.build()))
                  .setNumberOfRows(stripeRows))
          .setNumberOfRows(footer.getNumberOfRows() + stripeRows);
      metadata.addStripeStats(statistics);
      columns = newColumns();
      stripeRows = 0;
    }

    private static OrcProto.Stream streamOf(int id, OrcProto.Stream.Kind kind, int length) {
      return OrcProto.Stream.newBuilder().setColumn(id).setKind(kind).setLength(length).build();
    }

    @Override
    public void finish() throws IOException {
      flush();
      List<OrcProto.Type> types = new ArrayList<>();
      OrcTypes.write(schema, types);
      footer
          .setHeaderLength(Tail.MAGIC.length())
          .setContentLength(written)
          .addAllTypes(types)
          .addAllStatistics(Lists.map(totals, Statistics::toMessage))
          .setRowIndexStride(stride)
          .setCalendar(OrcProto.CalendarKind.PROLEPTIC_GREGORIAN)
          .addMetadata(
              OrcProto.UserMetadataItem.newBuilder()
                  .setName(Tail.SPARK_VERSION)
                  .setValue(org.apache.orc.protobuf.ByteString.copyFromUtf8("4.0.0")));
      int length =
          put(
              OrcProto.PostScript.newBuilder()
                  .setMetadataLength(putMessage(metadata.build()))
                  .setFooterLength(putMessage(footer.build()))
                  .setCompression(codec.kind())
                  .setCompressionBlockSize(codec.chunkSize())
                  .addVersion(0)
                  .addVersion(12)
                  .setWriterVersion(WRITER_VERSION)
                  .setMagic(Tail.MAGIC)
                  .build()
                  .toByteArray());
      put(new byte[] {(byte) length});
    }
  }
}
