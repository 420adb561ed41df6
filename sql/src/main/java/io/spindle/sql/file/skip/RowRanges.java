package io.spindle.sql.file.skip;

import java.util.Arrays;

/** Some of the rows of a file, as ascending ranges that do not touch. */
public final class RowRanges {
  private long[] edges = new long[2];
  private int count;

  /** No rows yet. */
  public RowRanges() {}

  public static RowRanges of(long from, long to) {
    RowRanges ranges = new RowRanges();
    ranges.add(from, to);
    return ranges;
  }

  /** Adds rows that start no earlier than the last range does. */
  void add(long from, long to) {
    if (from >= to) {
      return;
    }
    if (count > 0 && from <= end(count - 1)) {
      edges[2 * count - 1] = Math.max(to, end(count - 1));
      return;
    }
    if (2 * count == edges.length) {
      edges = Arrays.copyOf(edges, 4 * count);
    }
    edges[2 * count] = from;
    edges[2 * count + 1] = to;
    count++;
  }

  /** The number of ranges. */
  public int count() {
    return count;
  }

  public long start(int range) {
    return edges[2 * range];
  }

  public long end(int range) {
    return edges[2 * range + 1];
  }

  RowRanges intersect(RowRanges other) {
    RowRanges both = new RowRanges();
    for (int mine = 0, theirs = 0; mine < count && theirs < other.count; ) {
      both.add(Math.max(start(mine), other.start(theirs)), Math.min(end(mine), other.end(theirs)));
      if (end(mine) < other.end(theirs)) {
        mine++;
      } else {
        theirs++;
      }
    }
    return both;
  }

  RowRanges union(RowRanges other) {
    RowRanges either = new RowRanges();
    for (int mine = 0, theirs = 0; mine < count || theirs < other.count; ) {
      if (theirs == other.count || (mine < count && start(mine) < other.start(theirs))) {
        either.add(start(mine), end(mine++));
      } else {
        either.add(other.start(theirs), other.end(theirs++));
      }
    }
    return either;
  }
}
