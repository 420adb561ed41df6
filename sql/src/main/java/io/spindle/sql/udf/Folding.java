package io.spindle.sql.udf;

import io.spindle.error.Unchecked;
import io.spindle.sql.encode.Codec;
import io.spindle.sql.expr.AggregateFunction;
import io.spindle.sql.expr.GroupStates;
import io.spindle.sql.row.ExternalValues;
import io.spindle.sql.row.RowReader;
import io.spindle.sql.value.Values;
import io.spindle.sql.vector.Batch;
import io.spindle.sql.vector.Vector;
import io.spindle.sql.vector.VectorBuilder;
import io.spindle.table.Prefetch;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.apache.spark.sql.expressions.Aggregator;
import org.apache.spark.sql.types.DataType;
import org.jspecify.annotations.Nullable;

/**
 * Runs an {@link Aggregator}. Buffers stay objects, and are encoded only to cross a shuffle or a
 * spill.
 */
record Folding<I, B, O>(
    String name, Aggregator<I, B, O> aggregator, Codec<I> input, RowReader reader)
    implements AggregateFunction {
  private static final int SAMPLED_GROUPS = 16;
  private static final int PREFETCHED = 256;

  /** Objects take about this many times the room of their encoding. */
  private static final int OBJECT_OVERHEAD = 4;

  @Override
  public DataType type() {
    return Codec.of(aggregator.outputEncoder()).type();
  }

  @Override
  public boolean nullable() {
    return true;
  }

  @Override
  public List<DataType> stateTypes() {
    return List.of(Codec.of(aggregator.bufferEncoder()).type());
  }

  @Override
  public GroupStates newStates() {
    return new Buffers();
  }

  private final class Buffers implements GroupStates {
    private final Codec<B> bufferCodec = Codec.of(aggregator.bufferEncoder());
    private final Codec<O> outputCodec = Codec.of(aggregator.outputEncoder());
    private @Nullable Object[] buffers = {};
    private int size;

    @SuppressWarnings("unused") // See Prefetch.
    private long touched;

    private long rowsSeen;
    private long rowsWhenMeasured;
    private long bytesPerGroup;

    @Override
    public void grow(int groupCount) {
      if (groupCount > buffers.length) {
        buffers = Arrays.copyOf(buffers, Math.max(groupCount, buffers.length + buffers.length / 2));
      }
      while (size < groupCount) {
        buffers[size++] = aggregator.zero();
      }
    }

    private B bufferOf(int group) {
      return Unchecked.cast(buffers[group]);
    }

    @Override
    public void add(int[] groups, Vector[] arguments) {
      IntFunction<I> inputs = input.objectsOf(Batch.of(groups.length, arguments), reader);
      for (int from = 0; from < groups.length; from += PREFETCHED) {
        int[] some = Arrays.copyOfRange(groups, from, Math.min(groups.length, from + PREFETCHED));
        touched = Prefetch.objects(buffers, some, some.length);
        for (int i = 0; i < some.length; i++) {
          B before = bufferOf(some[i]);
          B after = aggregator.reduce(before, inputs.apply(from + i));
          // A store would dirty the buffer's card for the collector.
          if (after != before) {
            buffers[some[i]] = after;
          }
        }
      }
      measure(groups);
    }

    @Override
    public void merge(int[] groups, Vector[] state) {
      IntFunction<@Nullable Object> partial = reader.byRow(state[0], bufferCodec.type());
      for (int i = 0; i < groups.length; i++) {
        buffers[groups[i]] =
            aggregator.merge(bufferOf(groups[i]), bufferCodec.fromValue(partial.apply(i)));
      }
      measure(groups);
    }

    /** Encodes a few buffers each time the rows have grown by half, which keeps the cost linear. */
    private void measure(int[] groups) {
      rowsSeen += groups.length;
      if (rowsSeen > rowsWhenMeasured * 3 / 2) {
        int[] sample = Arrays.stream(groups).distinct().limit(SAMPLED_GROUPS).toArray();
        bytesPerGroup = OBJECT_OVERHEAD * state(sample)[0].bytes() / sample.length;
        rowsWhenMeasured = rowsSeen;
      }
    }

    @Override
    public Vector[] state(int[] groups) {
      return new Vector[] {encode(groups, bufferCodec, buffer -> buffer)};
    }

    @Override
    public Vector result(int[] groups) {
      return encode(groups, outputCodec, aggregator::finish);
    }

    private <T> Vector encode(int[] groups, Codec<T> codec, Function<B, T> value) {
      VectorBuilder column = VectorBuilder.of(codec.type(), groups.length);
      for (int group : groups) {
        Values.add(
            column,
            ExternalValues.toPlain(
                codec.toValue(value.apply(bufferOf(group))), codec.type(), true, name));
      }
      return column.build();
    }

    @Override
    public long bytes() {
      return bytesPerGroup * size;
    }
  }
}
