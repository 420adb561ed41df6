package io.spindle.sql.exchange;

import io.spindle.sql.support.Lists;
import io.spindle.task.ShuffleSlice;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * Divides measured exchanges among tasks: small partitions are read together, and a skewed one is
 * shared out. Every block is always read by some task, whatever size it was measured at.
 *
 * @param advisoryBytes what one task should get when there is plenty
 * @param coalesces false to give every partition at least one task
 */
public record Slicing(long advisoryBytes, int slots, boolean coalesces) {
  /** Below this, a task costs more than its share of the work saves. */
  private static final long MIN_TASK_BYTES = 256 << 10;

  private static final int SKEW_FACTOR = 3;

  /** What each task of a join reads of its two sides. */
  public record Paired(List<ShuffleSlice> left, List<ShuffleSlice> right) {
    /** Whether each key is in just one task. */
    public boolean keepsKeysTogether() {
      return Lists.all(Lists.concat(left, right), slice -> slice.endMap() == Integer.MAX_VALUE);
    }
  }

  /** A size that makes whole waves of tasks. */
  private long targetFor(long totalBytes) {
    long waves = Math.max(1, (totalBytes + slots * advisoryBytes - 1) / (slots * advisoryBytes));
    return Math.max(Math.min(MIN_TASK_BYTES, advisoryBytes), totalBytes / (waves * slots));
  }

  public boolean isOneTask(long bytes) {
    return slots == 1
        ? bytes <= advisoryBytes
        : bytes <= Math.min(advisoryBytes, 8 * MIN_TASK_BYTES);
  }

  /** A task for every partition. */
  public static List<ShuffleSlice> each(int partitionCount) {
    return IntStream.range(0, partitionCount)
        .mapToObj(partition -> ShuffleSlice.ofPartitions(partition, partition + 1))
        .toList();
  }

  /** Ranges of whole partitions, in order. */
  public List<ShuffleSlice> byPartition(Exchange exchange) {
    long[] sizes = exchange.bytesByPartition();
    return partitionRanges(sizes, 0, sizes.length, targetFor(exchange.bytes()));
  }

  /** Rows keep their order, and stay together if they were partitioned, even into one partition. */
  public List<ShuffleSlice> anyhow(Exchange exchange) {
    return exchange.partitioning() instanceof Partitioning.Single
        ? mapRanges(exchange, 0, targetFor(exchange.bytes()))
        : byPartition(exchange);
  }

  /**
   * For two exchanges that are hashed alike. A skewed partition of a side that may be split is cut
   * by map task, and each piece meets all of the other side's partition.
   */
  public Paired forJoin(Exchange left, boolean splitsLeft, Exchange right, boolean splitsRight) {
    long[] leftSizes = left.bytesByPartition();
    long[] rightSizes = right.bytesByPartition();
    long[] sizes = new long[leftSizes.length];
    Arrays.setAll(sizes, partition -> leftSizes[partition] + rightSizes[partition]);
    long target = targetFor(left.bytes() + right.bytes());
    long skewed =
        Math.max(
            target + target / 4,
            SKEW_FACTOR * LongStream.of(sizes).sorted().toArray()[(sizes.length - 1) / 2]);
    Paired tasks = new Paired(new ArrayList<>(), new ArrayList<>());
    for (int from = 0, partition = 0; partition <= sizes.length; partition++) {
      boolean cutLeft = partition < sizes.length && splitsLeft && leftSizes[partition] > skewed;
      boolean cutRight = partition < sizes.length && splitsRight && rightSizes[partition] > skewed;
      if (cutLeft || cutRight || partition == sizes.length) {
        List<ShuffleSlice> ordinary = partitionRanges(sizes, from, partition, target);
        tasks.left.addAll(ordinary);
        tasks.right.addAll(ordinary);
        from = partition + 1;
      }
      if (cutLeft || cutRight) {
        List<ShuffleSlice> whole = List.of(ShuffleSlice.ofPartitions(partition, partition + 1));
        for (ShuffleSlice leftPiece : cutLeft ? mapRanges(left, partition, target / 2) : whole) {
          for (ShuffleSlice rightPiece :
              cutRight ? mapRanges(right, partition, target / 2) : whole) {
            tasks.left.add(leftPiece);
            tasks.right.add(rightPiece);
          }
        }
      }
    }
    return tasks;
  }

  private List<ShuffleSlice> partitionRanges(long[] sizes, int from, int to, long target) {
    return Lists.map(
        ranges(i -> sizes[i], from, to, coalesces ? target : -1),
        range -> ShuffleSlice.ofPartitions(range[0], range[1]));
  }

  private static List<ShuffleSlice> mapRanges(Exchange exchange, int partition, long target) {
    List<int[]> ranges =
        exchange.mapCount() == 0
            ? List.of(new int[2])
            : ranges(map -> exchange.bytes(map, partition), 0, exchange.mapCount(), target);
    return Lists.map(
        ranges, range -> new ShuffleSlice(partition, partition + 1, range[0], range[1]));
  }

  /** Cuts a sequence wherever that comes closer to the target than going on would. */
  private static List<int[]> ranges(IntToLongFunction sizeOf, int from, int to, long target) {
    List<int[]> ranges = new ArrayList<>();
    long size = 0;
    for (int start = from, i = from; i < to; i++) {
      size += sizeOf.applyAsLong(i);
      if (i + 1 == to || size + sizeOf.applyAsLong(i + 1) / 2 > target) {
        ranges.add(new int[] {start, i + 1});
        start = i + 1;
        size = 0;
      }
    }
    return ranges;
  }
}
