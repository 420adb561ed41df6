package io.spindle.protocol;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * Upper bounds on the sizes of one map output's blocks. An empty block is always known to be empty.
 *
 * <p>A size takes one byte and is at most an eighth too high. The driver holds these for every pair
 * of map and reduce task, so with many partitions the ordinary blocks share one bound instead, and
 * take one bit each, or none.
 */
public sealed interface BlockSizes {
  long upperBound(int partition);

  static BlockSizes of(long[] lengths) {
    return lengths.length <= 2000 ? Each.of(lengths) : Shared.of(lengths);
  }

  /** A code for each block. */
  record Each(byte[] codes) implements BlockSizes {
    private static final long[] BOUNDS =
        LongStream.concat(LongStream.of(0), LongStream.iterate(16, bound -> bound + bound / 8))
            .limit(256)
            .toArray();

    static Each of(long[] lengths) {
      byte[] codes = new byte[lengths.length];
      for (int i = 0; i < codes.length; i++) {
        int found = Arrays.binarySearch(BOUNDS, lengths[i]);
        codes[i] = (byte) Objects.checkIndex(found >= 0 ? found : -found - 1, BOUNDS.length);
      }
      return new Each(codes);
    }

    @Override
    public long upperBound(int partition) {
      return BOUNDS[codes[partition] & 0xFF];
    }
  }

  /**
   * @param empty the words of a bit set
   * @param large the partitions above {@code bound}, in order
   */
  record Shared(long bound, long[] empty, int[] large, Each largeSizes) implements BlockSizes {
    static Shared of(long[] lengths) {
      long limit =
          (long) (4 * Arrays.stream(lengths).filter(length -> length > 0).average().orElse(0));
      long bound = Arrays.stream(lengths).filter(length -> length <= limit).max().orElse(0);
      BitSet empty = new BitSet();
      IntStream.range(0, lengths.length)
          .filter(i -> lengths[i] == 0 && bound > 0)
          .forEach(empty::set);
      int[] large = IntStream.range(0, lengths.length).filter(i -> lengths[i] > bound).toArray();
      return new Shared(
          bound,
          empty.toLongArray(),
          large,
          Each.of(Arrays.stream(large).mapToLong(i -> lengths[i]).toArray()));
    }

    @Override
    public long upperBound(int partition) {
      if (partition / 64 < empty.length && (empty[partition / 64] >>> partition & 1) != 0) {
        return 0;
      }
      int index = Arrays.binarySearch(large, partition);
      return index >= 0 ? largeSizes.upperBound(index) : bound;
    }
  }
}
