package io.spindle.sql.orc;

import static java.util.Objects.requireNonNull;

import io.spindle.sql.support.Lists;
import io.spindle.sql.type.SqlErrors;
import io.spindle.sql.type.Types;
import io.spindle.sql.value.DateTimes;
import io.spindle.sql.vector.ArrayVector;
import io.spindle.sql.vector.Batch;
import io.spindle.sql.vector.BytesVector;
import io.spindle.sql.vector.DictionaryVector;
import io.spindle.sql.vector.FixedVector;
import io.spindle.sql.vector.KeyTable;
import io.spindle.sql.vector.Selections;
import io.spindle.sql.vector.StructVector;
import io.spindle.sql.vector.Vector;
import java.io.IOException;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.orc.OrcProto;
import org.apache.orc.OrcProto.Stream.Kind;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DecimalType;
import org.apache.spark.sql.types.MapType;
import org.apache.spark.sql.types.StringType;
import org.jspecify.annotations.Nullable;

/** Encodes one column of one stripe, with all its parts. */
final class ColumnOut {
  /** Fewer values than this say little about how often they repeat. */
  private static final int LEAST_SAMPLE = 32;

  private final DataType type;
  private final OrcProto.Type.Kind kind;
  private final ChunkCodec codec;
  private final ZoneId zone;
  private final List<ColumnOut> parts;
  private final Map<Kind, StreamOut> streams = new EnumMap<>(Kind.class);
  private final List<Group> groups = new ArrayList<>();
  private final Statistics total;
  private @Nullable KeyTable dictionary;
  private boolean hasChosenEncoding;

  /**
   * A row group: where its values start in each stream, in the longest form, and what is known of
   * them.
   */
  private record Group(Map<Kind, List<Long>> starts, Statistics statistics) {}

  ColumnOut(DataType type, ChunkCodec codec, ZoneId zone) {
    this.type = type;
    this.kind = OrcTypes.kindOf(type);
    this.codec = codec;
    this.zone = zone;
    this.parts = Lists.map(Types.parts(type), part -> new ColumnOut(part, codec, zone));
    this.total = new Statistics(type, zone);
    stream(Kind.PRESENT);
    forms().keySet().forEach(this::stream);
  }

  /** This column and its parts, in the order of their numbers. */
  List<ColumnOut> flattened() {
    List<ColumnOut> all = new ArrayList<>(List.of(this));
    parts.forEach(part -> all.addAll(part.flattened()));
    return all;
  }

  private StreamOut stream(Kind name) {
    return streams.computeIfAbsent(name, unused -> new StreamOut(codec));
  }

  /** The streams of values that the row index points into, in its order. */
  private Map<Kind, StreamOut.Form> forms() {

    return new TreeMap<>(
        switch (kind) {
          case STRUCT -> Map.<Kind, StreamOut.Form>of();
          case LIST, MAP -> Map.of(Kind.LENGTH, StreamOut.Form.RUNS);
          case BOOLEAN -> Map.of(Kind.DATA, StreamOut.Form.BITS);
          case FLOAT, DOUBLE -> Map.of(Kind.DATA, StreamOut.Form.PLAIN);
          case DECIMAL ->
              Map.of(Kind.DATA, StreamOut.Form.PLAIN, Kind.SECONDARY, StreamOut.Form.RUNS);
          case TIMESTAMP ->
              Map.of(Kind.DATA, StreamOut.Form.RUNS, Kind.SECONDARY, StreamOut.Form.RUNS);
          case STRING, BINARY ->
              dictionary == null
                  ? Map.of(Kind.DATA, StreamOut.Form.PLAIN, Kind.LENGTH, StreamOut.Form.RUNS)
                  : Map.of(Kind.DATA, StreamOut.Form.RUNS);
          default -> Map.of(Kind.DATA, StreamOut.Form.RUNS);
        });
  }

  void startGroup() {
    Map<Kind, List<Long>> starts = new EnumMap<>(Kind.class);
    streams.forEach((name, stream) -> starts.put(name, stream.position()));
    groups.add(new Group(starts, new Statistics(type, zone)));
  }

  void write(Vector all) throws IOException {
    Vector values =
        all.nulls() == null
            ? all
            : all.gather(Selections.where(all.nulls(), false, all.size())).withNulls(null);
    StreamOut present = stream(Kind.PRESENT);
    if (values.size() == all.size()) {
      present.addOnes(all.size());
    } else {
      for (int row = 0; row < all.size(); row++) {
        present.addBit(all.isNull(row) ? 0 : 1);
      }
    }
    Vector written = values.size() == 0 ? values : encode(values);
    groups.get(groups.size() - 1).statistics.add(written, values.size() < all.size());
    for (StreamOut stream : streams.values()) {
      stream.settle();
    }
  }

  /** Gives the same values, perhaps in a form that is faster to look through. */
  private Vector encode(Vector values) throws IOException {
    if (values instanceof StructVector structs) {
      writeParts(structs);
    } else if (values instanceof ArrayVector ranges) {
      ArrayVector arrays = ranges.compact();
      addLengths(arrays.starts(), arrays.ends(), arrays.size());
      if (type instanceof MapType) {
        writeParts((StructVector) arrays.elements());
      } else {
        parts.get(0).write(arrays.elements());
      }
    } else if (values instanceof FixedVector numbers) {
      encodeNumbers(numbers, stream(Kind.DATA));
    } else {
      return encodeStrings(values);
    }
    return values;
  }

  private void writeParts(StructVector structs) throws IOException {
    for (int i = 0; i < parts.size(); i++) {
      parts.get(i).write(structs.field(i));
    }
  }

  private void addLengths(int[] starts, int[] ends, int count) {
    long[] lengths = new long[count];
    for (int row = 0; row < count; row++) {
      lengths[row] = (long) ends[row] - starts[row];
    }
    stream(Kind.LENGTH).addIntegers(lengths, count, false);
  }

  private void encodeNumbers(FixedVector numbers, StreamOut data) {
    long[] values = numbers.values();
    int count = numbers.size();
    switch (kind) {
      case BOOLEAN -> Arrays.stream(values, 0, count).forEach(value -> data.addBit((int) value));
      case BYTE -> Arrays.stream(values, 0, count).forEach(value -> data.addByte((int) value));
      case FLOAT ->
          Arrays.stream(values, 0, count)
              .forEach(
                  bits ->
                      data.plain()
                          .writeInt(
                              Float.floatToRawIntBits((float) Double.longBitsToDouble(bits))));
      case DOUBLE ->
          data.plain()
              .claim(8L * count)
              .order(java.nio.ByteOrder.LITTLE_ENDIAN)
              .asLongBuffer()
              .put(values, 0, count);
      case DECIMAL -> encodeDecimals(numbers, data);
      case TIMESTAMP -> encodeTimestamps(values, count);
      default -> data.addIntegers(values, count, true);
    }
  }

  private void encodeDecimals(FixedVector numbers, StreamOut data) {
    for (int row = 0; row < numbers.size(); row++) {
      long sign = numbers.highAt(row) >> 63;
      long low = numbers.get(row) << 1 ^ sign;
      long high = (numbers.highAt(row) << 1 | numbers.get(row) >>> 63) ^ sign;
      for (; high != 0; high >>>= 7) {
        data.plain().writeByte((int) low | 0x80);
        low = low >>> 7 | high << 57;
      }
      data.addVarint(low);
    }
    long[] scales = new long[numbers.size()];
    Arrays.fill(scales, ((DecimalType) type).scale());
    stream(Kind.SECONDARY).addIntegers(scales, scales.length, true);
  }

  private void encodeTimestamps(long[] micros, int count) {
    long epoch = ColumnIn.EPOCH.atZone(zone).toEpochSecond();
    long[] seconds = new long[count];
    long[] fractions = new long[count];
    for (int row = 0; row < count; row++) {
      long second = Math.floorDiv(micros[row], DateTimes.SECOND);
      long fraction = Math.floorMod(micros[row], DateTimes.SECOND);
      if (second == -1 && fraction >= 1000) {
        throw SqlErrors.runtime(
            "DATETIME_OVERFLOW",
            "ORC cannot hold %s: a fraction of the last second before 1970 would be read back a second late. Cut it with date_trunc, or write Parquet.",
            DateTimes.instant(micros[row]));
      }
      seconds[row] = (second < 0 && fraction >= 1000 ? second + 1 : second) - epoch;
      // The low bits count the zeros that are left off the nanoseconds, less one.
      fractions[row] =
          fraction == 0 ? 0 : fraction % 1000 == 0 ? (fraction / 1000) << 3 | 5 : fraction << 3 | 2;
    }
    stream(Kind.DATA).addIntegers(seconds, count, true);
    stream(Kind.SECONDARY).addIntegers(fractions, count, false);
  }

  /** The first values of a stripe decide whether it has a dictionary. */
  private Vector encodeStrings(Vector values) {
    if (!hasChosenEncoding && type instanceof StringType && values.size() >= LEAST_SAMPLE) {
      KeyTable trial = new KeyTable(List.of(type), 16);
      trial.add(Batch.of(values.size(), values));
      dictionary = trial.size() <= values.size() / 2 ? trial : null;
    }
    hasChosenEncoding = true;
    if (dictionary == null) {
      addStrings(values.asBytes(), stream(Kind.DATA));
      return values;
    }
    int[] ids = dictionary.add(Batch.of(values.size(), values));
    long[] numbers = new long[ids.length];
    Arrays.setAll(numbers, row -> ids[row]);
    stream(Kind.DATA).addIntegers(numbers, numbers.length, false);
    return new DictionaryVector(ids.length, dictionary.keys().column(0).asBytes(), ids, null);
  }

  private void addStrings(BytesVector strings, StreamOut data) {
    for (int row = 0; row < strings.size(); row++) {
      data.plain().write(strings.data(), strings.starts()[row], strings.lengthAt(row));
    }
    addLengths(strings.starts(), strings.ends(), strings.size());
  }

  long size() {
    return streams.values().stream().mapToLong(StreamOut::size).sum()
        + (dictionary == null ? 0 : dictionary.bytes());
  }

  long heldBytes() {
    return streams.values().stream().mapToLong(StreamOut::heldBytes).sum()
        + (dictionary == null ? 0 : dictionary.bytes());
  }

  /** Ends the column, and gives the streams of its values. */
  Map<Kind, StreamOut> finish() {
    groups.forEach(group -> total.add(group.statistics));
    if (dictionary != null) {
      addStrings(dictionary.keys().column(0).asBytes(), stream(Kind.DICTIONARY_DATA));
    }
    if (!total.hasNull()) {
      streams.remove(Kind.PRESENT);
    }
    return streams;
  }

  /** Of the finished column. */
  Statistics statistics() {
    return total;
  }

  /** Of the finished column. */
  OrcProto.RowIndex index() {
    Map<Kind, StreamOut.Form> indexed = forms();
    if (total.hasNull()) {
      indexed.put(Kind.PRESENT, StreamOut.Form.BITS);
    }
    OrcProto.RowIndex.Builder index = OrcProto.RowIndex.newBuilder();
    for (Group group : groups) {
      OrcProto.RowIndexEntry.Builder entry =
          OrcProto.RowIndexEntry.newBuilder().setStatistics(group.statistics.toMessage());
      indexed.forEach(
          (name, form) ->
              entry.addAllPositions(
                  requireNonNull(group.starts.get(name))
                      .subList(codec.compresses() ? 0 : 1, form.length)));
      index.addEntry(entry);
    }
    return index.build();
  }

  OrcProto.ColumnEncoding encoding() {
    OrcProto.ColumnEncoding.Builder encoding = OrcProto.ColumnEncoding.newBuilder();
    if (dictionary != null) {
      return encoding
          .setKind(OrcProto.ColumnEncoding.Kind.DICTIONARY_V2)
          .setDictionarySize(dictionary.size())
          .build();
    }
    boolean hasIntegers =
        forms().containsValue(StreamOut.Form.RUNS) && kind != OrcProto.Type.Kind.BYTE;
    return encoding
        .setKind(
            hasIntegers
                ? OrcProto.ColumnEncoding.Kind.DIRECT_V2
                : OrcProto.ColumnEncoding.Kind.DIRECT)
        .build();
  }
}
