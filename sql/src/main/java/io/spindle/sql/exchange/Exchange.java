package io.spindle.sql.exchange;

import static java.util.Objects.requireNonNull;

import io.spindle.backend.MapSummary;
import io.spindle.lineage.Node;
import io.spindle.lineage.Shuffle;
import io.spindle.sql.expr.Attribute;
import io.spindle.sql.expr.Expr;
import io.spindle.sql.expr.Literal;
import io.spindle.sql.source.QueryContext;
import io.spindle.sql.support.Lists;
import io.spindle.sql.vector.Batch;
import io.spindle.sql.vector.Layout;
import io.spindle.task.ShuffleSlice;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/**
 * The output of a stage that has run, with its measured sizes. If it is lost, it is computed again.
 */
public final class Exchange {
  private final Shuffle shuffle;
  private final List<Attribute> columns;
  private final Partitioning partitioning;
  private final List<Attribute> watched;
  private final List<PartitionSizes> maps = new ArrayList<>();
  private final Measurements total;

  private Exchange(
      Shuffle shuffle,
      List<Attribute> columns,
      Partitioning partitioning,
      List<Attribute> watched,
      List<MapSummary> summaries) {
    this.shuffle = shuffle;
    this.columns = columns;
    this.partitioning = partitioning;
    this.watched = watched;

    Measurements sum = Measurements.none(watched.size());
    for (MapSummary map : summaries) {
      ByteBuffer report = ByteBuffer.wrap(requireNonNull(map.sample()));
      maps.add(PartitionSizes.read(report, partitioning.count()));
      sum = sum.plus(Measurements.read(report));
    }
    this.total = sum;
  }

  /**
   * Runs a stage and waits for it.
   *
   * @param keys those that are integer columns have their range measured
   */
  public static Exchange run(
      Node<Batch> node,
      List<Attribute> columns,
      Partitioning partitioning,
      List<Expr> keys,
      QueryContext context) {
    List<Attribute> watched =
        Lists.filter(columns, column -> keys.contains(column) && Layout.fitsLong(column.type()));
    int[] positions = watched.stream().mapToInt(columns::indexOf).toArray();
    int batchSize = context.batchSize();
    Shuffle shuffle =
        new Shuffle(
            node,
            partitioning.count(),
            id -> new ExchangeWriter(id, columns, partitioning, positions, batchSize));
    return new Exchange(
        shuffle, columns, partitioning, watched, context.application().jobs().measure(shuffle));
  }

  public List<Attribute> columns() {
    return columns;
  }

  public Partitioning partitioning() {
    return partitioning;
  }

  public long rows() {
    return total.rows();
  }

  /** The size of all the rows in memory. */
  public long bytes() {
    return total.bytes();
  }

  /** The least and the greatest value of a key, if they were measured; else none. */
  public List<Literal> rangeOf(Expr key) {
    int at = 2 * watched.indexOf(key);
    return at < 0
        ? List.of()
        : List.of(
            Literal.ofLong(total.extremes()[at], key.type()),
            Literal.ofLong(total.extremes()[at + 1], key.type()));
  }

  int mapCount() {
    return maps.size();
  }

  /** Roughly the size in memory of what one map task wrote for one partition. */
  long bytes(int map, int partition) {
    return maps.get(map).of(partition);
  }

  long[] bytesByPartition() {
    long[] sizes = new long[partitioning.count()];
    for (int map = 0; map < maps.size(); map++) {
      for (int partition = 0; partition < sizes.length; partition++) {
        sizes[partition] += bytes(map, partition);
      }
    }
    return sizes;
  }

  /** A node with a partition for each slice. */
  public Node<Batch> read(List<ShuffleSlice> slices) {
    return new ExchangeReader(shuffle, slices);
  }

  /** A node with one partition that has every row. */
  public Node<Batch> readWhole() {
    return read(List.of(ShuffleSlice.ofPartitions(0, partitioning.count())));
  }
}
