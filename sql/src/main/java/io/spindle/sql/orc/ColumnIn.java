package io.spindle.sql.orc;

import io.spindle.codec.RawMemory;
import io.spindle.sql.file.Casting;
import io.spindle.sql.file.LegacyCalendar;
import io.spindle.sql.file.ReadFaults;
import io.spindle.sql.file.Schemas;
import io.spindle.sql.type.Semantics;
import io.spindle.sql.type.Types;
import io.spindle.sql.value.DateTimes;
import io.spindle.sql.value.Decimals;
import io.spindle.sql.vector.ArrayVector;
import io.spindle.sql.vector.BytesVector;
import io.spindle.sql.vector.DictionaryVector;
import io.spindle.sql.vector.FixedVector;
import io.spindle.sql.vector.Layout;
import io.spindle.sql.vector.StructVector;
import io.spindle.sql.vector.Vector;
import java.io.Serializable;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.function.LongUnaryOperator;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.apache.orc.OrcProto;
import org.apache.orc.OrcProto.Stream.Kind;
import org.apache.spark.sql.types.AtomicType;
import org.apache.spark.sql.types.BooleanType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DateType;
import org.apache.spark.sql.types.DecimalType;
import org.apache.spark.sql.types.IntegralType;
import org.apache.spark.sql.types.MapType;
import org.apache.spark.sql.types.NumericType;
import org.apache.spark.sql.types.StringType;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;

/**
 * Reads one column of a stripe, with all its parts, as the type that a query wants. For one thread.
 */
final class ColumnIn {
  /** Timestamps count their seconds from this time, on the writer's clock. */
  static final LocalDateTime EPOCH = LocalDateTime.of(2015, 1, 1, 0, 0);

  private final Stripe stripe;
  private final int id;
  private final DataType wanted;
  private final Reading reading;
  private final String name;
  private final List<ColumnIn> parts = new ArrayList<>();

  /** Each takes its share of an entry of the row index, in the order in which they were opened. */
  private final List<Consumer<Iterator<Long>>> seekers = new ArrayList<>();

  private final @Nullable ByteRuns present;

  /** Gives that many values, none of them null. */
  private final IntFunction<Vector> values;

  /** The session's choices. */
  record Reading(boolean isCaseSensitive, Semantics semantics) implements Serializable {}

  /**
   * @param id negative if the file lacks the column
   */
  ColumnIn(Stripe stripe, int id, String name, DataType wanted, Reading reading) {
    this.stripe = stripe;
    this.id = id;
    this.name = name;
    this.wanted = wanted;
    this.reading = reading;
    this.present = id >= 0 && stripe.has(id, Kind.PRESENT) ? bytes(Kind.PRESENT, true) : null;
    this.values =
        id < 0 ? count -> Vector.ofNulls(wanted, count) : open(stripe.tail.footer().getTypes(id));
  }

  void seek(int rowGroup) {
    if (!seekers.isEmpty()) {
      Iterator<Long> positions = stripe.index(id).get(rowGroup).getPositionsList().iterator();
      seekers.forEach(seeker -> seeker.accept(positions));
    }
    parts.forEach(part -> part.seek(rowGroup));
  }

  Vector read(int count) {
    if (count == 0) {
      return Vector.ofNulls(wanted, 0);
    } else if (present == null) {
      return values.apply(count);
    }
    int[] places = new int[count];
    boolean[] nulls = new boolean[count];
    int found = 0;
    for (int row = 0; row < count; row++) {
      int bit = present.nextBit();
      places[row] = found & -bit;
      nulls[row] = bit == 0;
      found += bit;
    }
    return found == count
        ? values.apply(count)
        : found == 0
            ? Vector.ofNulls(wanted, count)
            : values.apply(found).gather(places).withNulls(nulls);
  }

  private StreamIn stream(Kind kind) {
    StreamIn stream = stripe.open(id, kind);
    seekers.add(stream::seek);
    return stream;
  }

  private ByteRuns bytes(Kind kind, boolean isBits) {
    ByteRuns runs = new ByteRuns(stripe.open(id, kind));
    seekers.add(positions -> runs.seek(positions, isBits));
    return runs;
  }

  private IntegerRuns unindexed(Kind kind, boolean isSigned) {
    return new IntegerRuns(
        stripe.open(id, kind),
        isSigned,
        stripe.encoding(id).getKind().getNumber() < OrcProto.ColumnEncoding.Kind.DIRECT_V2_VALUE);
  }

  private IntegerRuns integers(Kind kind, boolean isSigned) {
    IntegerRuns runs = unindexed(kind, isSigned);
    seekers.add(runs::seek);
    return runs;
  }

  private IntFunction<Vector> open(OrcProto.Type type) {
    if (!(wanted instanceof AtomicType) && type.getKind() == OrcTypes.kindOf(wanted)) {
      return wanted instanceof StructType struct ? structs(type, struct) : arrays(type);
    }
    DataType own = OrcTypes.read(stripe.tail.footer().getTypesList(), id);
    if (own.equals(wanted)
        || (Layout.of(own) == Layout.BYTES && Layout.of(wanted) == Layout.BYTES)) {
      return atoms(type, own);
    } else if (!(own instanceof AtomicType
        && (Schemas.widens(own, wanted)
            || wanted instanceof StringType
            || (own instanceof IntegralType && wanted instanceof NumericType)))) {
      throw ReadFaults.refused(
          "Its column `%s` is %s, which cannot be read as %s. Read it as its own type, and cast it.",
          name, own.sql(), wanted.sql());
    }
    IntFunction<Vector> atoms = atoms(type, own);
    UnaryOperator<Vector> cast =
        Casting.of(own, wanted, reading.semantics.with(Semantics.Mode.ANSI));
    return count -> cast.apply(atoms.apply(count));
  }

  private IntFunction<Vector> structs(OrcProto.Type type, StructType struct) {
    for (StructField field : struct.fields()) {
      parts.add(
          new ColumnIn(
              stripe,
              OrcTypes.fieldOf(type, field.name(), Integer.MAX_VALUE, reading.isCaseSensitive),
              name + "." + field.name(),
              field.dataType(),
              reading));
    }
    return this::readParts;
  }

  private Vector readParts(int count) {
    return new StructVector(
        count, parts.stream().map(part -> part.read(count)).toArray(Vector[]::new), null);
  }

  private IntFunction<Vector> arrays(OrcProto.Type type) {
    IntegerRuns lengths = integers(Kind.LENGTH, false);
    for (DataType part : Types.parts(wanted)) {
      parts.add(new ColumnIn(stripe, type.getSubtypes(parts.size()), name, part, reading));
    }
    return count -> {
      int[] starts = new int[count];
      int[] ends = new int[count];
      int total = ranges(lengths.read(count), starts, ends);
      return new ArrayVector(
          count,
          wanted instanceof MapType ? readParts(total) : parts.get(0).read(total),
          starts,
          ends,
          null);
    };
  }

  /** Lays out ranges one after another, and gives their total length. */
  private static int ranges(long[] lengths, int[] starts, int[] ends) {
    long total = 0;
    long bits = 0;
    for (int i = 0; i < lengths.length; i++) {
      starts[i] = (int) total;
      total += lengths[i];
      ends[i] = (int) total;
      bits |= lengths[i];
    }
    if (bits >>> 31 != 0) {
      throw ReadFaults.corrupt("A value has a length that cannot be.");
    } else if (total > Integer.MAX_VALUE) {
      throw ReadFaults.refused(
          "The values of one batch take more than 2 GiB. Lower spindle.sql.batchSize.");
    }
    return (int) total;
  }

  private IntFunction<Vector> atoms(OrcProto.Type type, DataType own) {
    return switch (type.getKind()) {
      case BOOLEAN, BYTE -> {
        boolean isBits = own instanceof BooleanType;
        ByteRuns runs = bytes(Kind.DATA, isBits);
        yield count -> {
          long[] numbers = new long[count];
          for (int i = 0; i < count; i++) {
            numbers[i] = isBits ? runs.nextBit() : (byte) runs.next();
          }
          return FixedVector.of(numbers);
        };
      }
      case SHORT, INT, LONG, DATE -> {
        IntegerRuns runs = integers(Kind.DATA, true);
        yield own instanceof DateType && stripe.tail.isJulian()
            ? count ->
                rebased(runs.read(count), LegacyCalendar.FIRST_GREGORIAN_DAY, LegacyCalendar::days)
            : count -> FixedVector.of(runs.read(count));
      }
      case FLOAT, DOUBLE -> reals(stream(Kind.DATA), own.defaultSize());
      case DECIMAL ->
          new DecimalsIn(stream(Kind.DATA), integers(Kind.SECONDARY, true), (DecimalType) own)
              ::read;
      case TIMESTAMP, TIMESTAMP_INSTANT ->
          timestamps(type.getKind() == OrcProto.Type.Kind.TIMESTAMP_INSTANT);
      default -> strings();
    };
  }

  private static Vector rebased(
      long[] numbers, long firstAgreed, Supplier<LongUnaryOperator> rebase) {
    long least = Long.MAX_VALUE;
    for (long number : numbers) {
      least = Math.min(least, number);
    }
    return FixedVector.of(
        least >= firstAgreed ? numbers : Arrays.stream(numbers).map(rebase.get()).toArray());
  }

  private static IntFunction<Vector> reals(StreamIn in, int width) {
    return count -> {
      int origin = in.take(Math.multiplyExact(count, width));
      byte[] bytes = in.taken();
      long[] bits = new long[count];
      for (int i = 0; i < count; i++) {
        bits[i] =
            width == 8
                ? RawMemory.getLong(bytes, origin + 8 * i)
                : Double.doubleToRawLongBits(
                    Float.intBitsToFloat(RawMemory.getInt(bytes, origin + 4 * i)));
      }
      return FixedVector.of(bits);
    };
  }

  private IntFunction<Vector> timestamps(boolean isUtc) {
    IntegerRuns seconds = integers(Kind.DATA, true);
    IntegerRuns fractions = integers(Kind.SECONDARY, false);
    ZoneId session = reading.semantics.zone();
    ZoneId writer = isUtc ? ZoneOffset.UTC : stripe.writerZone(session);
    boolean shifts =
        !isUtc && !stripe.tail.holdsInstants() && !writer.normalized().equals(session.normalized());
    long epoch = EPOCH.atZone(writer).toEpochSecond();
    return count -> {
      long[] micros = seconds.read(count);
      long[] stored = fractions.read(count);
      for (int i = 0; i < count; i++) {
        int zeros = (int) stored[i] & 7;
        long nanos = (stored[i] >> 3) * Decimals.POWERS[zeros == 0 ? 0 : zeros + 1];
        long second = micros[i] + epoch;
        // Writers cut whole milliseconds towards zero.
        long instant =
            (second < 0 && nanos > 999_999 ? second - 1 : second) * DateTimes.SECOND
                + Math.floorDiv(nanos, 1000);
        micros[i] =
            shifts ? DateTimes.toInstant(DateTimes.toLocal(instant, writer), session) : instant;
      }
      return stripe.tail.isJulian()
          ? rebased(micros, LegacyCalendar.FIRST_AGREED_MICROS, () -> LegacyCalendar.micros(writer))
          : FixedVector.of(micros);
    };
  }

  private IntFunction<Vector> strings() {
    OrcProto.ColumnEncoding encoding = stripe.encoding(id);
    if (encoding.getKind() == OrcProto.ColumnEncoding.Kind.DIRECT
        || encoding.getKind() == OrcProto.ColumnEncoding.Kind.DIRECT_V2) {
      StreamIn data = stream(Kind.DATA);
      IntegerRuns lengths = integers(Kind.LENGTH, false);
      return count -> readStrings(data, lengths, count);
    }
    IntegerRuns stored = integers(Kind.DATA, false);
    BytesVector dictionary =
        readStrings(
            stripe.open(id, Kind.DICTIONARY_DATA),
            unindexed(Kind.LENGTH, false),
            encoding.getDictionarySize());
    return count -> {
      long[] numbers = stored.read(count);
      int[] ids = new int[count];
      for (int i = 0; i < count; i++) {
        ids[i] = Objects.checkIndex((int) numbers[i], dictionary.size());
      }
      return new DictionaryVector(count, dictionary, ids, null);
    };
  }

  private static BytesVector readStrings(StreamIn data, IntegerRuns lengths, int count) {
    int[] starts = new int[count];
    int[] ends = new int[count];
    byte[] bytes = new byte[data.checkHolds(ranges(lengths.read(count), starts, ends))];
    data.read(bytes, bytes.length);
    return new BytesVector(count, bytes, starts, ends, null);
  }
}
