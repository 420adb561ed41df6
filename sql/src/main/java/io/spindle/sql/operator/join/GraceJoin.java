package io.spindle.sql.operator.join;

import io.spindle.sql.expr.Attribute;
import io.spindle.sql.expr.Expr;
import io.spindle.sql.expr.Exprs;
import io.spindle.sql.operator.BatchSpill;
import io.spindle.sql.operator.Canonical;
import io.spindle.sql.operator.Execution;
import io.spindle.sql.operator.HashSpill;
import io.spindle.sql.operator.Keys;
import io.spindle.sql.operator.Positions;
import io.spindle.sql.operator.RowBuffer;
import io.spindle.sql.operator.sort.SortedRuns;
import io.spindle.sql.operator.sort.SortedStream;
import io.spindle.sql.plan.JoinType;
import io.spindle.sql.support.Lists;
import io.spindle.sql.vector.Batch;
import io.spindle.sql.vector.Batches;
import io.spindle.sql.vector.FixedVector;
import io.spindle.sql.vector.Selections;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Iterator;
import java.util.List;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;

/**
 * Joins with a build side that does not fit in memory. Both sides go to disk divided by key, and
 * each part is joined in the same way. What keys cannot divide is joined one block of build rows at
 * a time. Rows carry their positions, by which all those results are merged.
 */
final class GraceJoin {
  /** A part with more than this share of the rows is mostly one key, which no round would split. */
  private static final double UNSPLITTABLE_SHARE = 0.6;

  /** The number of the row's batch in the high half, and of the row in the low. */
  private static final Attribute PROBE_POSITION =
      new Attribute(Long.MAX_VALUE, "probe position", DataTypes.LongType, true);

  private static final Attribute BUILD_POSITION =
      new Attribute(Long.MAX_VALUE - 1, "build position", DataTypes.LongType, true);

  private final JoinSpec join;
  private final Execution execution;
  private final RowBuffer buffer;
  private final List<DataType> types;
  private final int[] positionColumns;
  private final SortedRuns results;

  GraceJoin(JoinSpec plain, Execution execution) {
    this.join =
        new JoinSpec(
            plain.type(),
            Lists.concat(plain.probe(), List.of(PROBE_POSITION)),
            Lists.concat(plain.build(), List.of(BUILD_POSITION)),
            plain.keys(),
            plain.residual());
    this.execution = execution;
    this.buffer = new RowBuffer(Exprs.types(join.build()), JoinTable.BYTES_PER_ROW, execution);
    this.types = Exprs.types(join.probe());
    if (join.type().hasRightColumns()) {
      types.addAll(Exprs.types(join.build()));
      this.positionColumns = new int[] {plain.probe().size(), types.size() - 1};
    } else {
      types.addAll(join.type() == JoinType.MARK ? List.of(DataTypes.BooleanType) : List.of());
      this.positionColumns = new int[] {plain.probe().size()};
    }
    this.results = SortedRuns.byPositions(types, positionColumns, execution);
  }

  Batches join(Batches probe, Batches build) {
    long[] batchNumber = {0};
    spill(
        probe.map(batch -> Positions.append(batch, batchNumber[0]++ << Integer.SIZE)),
        Positions.append(build, 0),
        1,
        !join.keys().isEmpty());
    buffer.release();
    return inProbeBatches(results.merged());
  }

  private void joinPart(Batches probe, Batches build, int round, boolean splittable) {
    Batch leftOver = buffer.fill(build);
    if (leftOver == null) {
      probeBuffered(probe, Probe.History.NONE);
    } else {
      spill(probe, buffer.drainBefore(leftOver, build), round, splittable);
    }
  }

  private void probeBuffered(Batches probe, Probe.History history) {
    JoinTable table = new JoinTable(join, buffer.take(), false, execution);
    results.add(new Probe(join, table, execution).join(probe, history));
  }

  private void spill(Batches probe, Batches build, int round, boolean splittable) {
    try (BatchSpill file = new BatchSpill(execution)) {
      if (splittable) {
        joinInParts(probe, build, round, file);
      } else {
        joinInBlocks(probe, build, file);
      }
    }
  }

  private void joinInParts(Batches probe, Batches build, int round, BatchSpill file) {
    HashSpill builds = divide(build, join.build(), join.buildKeys(), round, file);
    HashSpill probes = divide(probe, join.probe(), join.probeKeys(), round, file);
    for (int part = 0; part < HashSpill.PARTS; part++) {
      joinPart(
          probes.read(part),
          builds.read(part),
          round + 1,
          builds.shareOf(part) < UNSPLITTABLE_SHARE);
    }
  }

  private HashSpill divide(
      Batches input, List<Attribute> columns, List<Expr> keyExprs, int round, BatchSpill file) {
    HashSpill parts = new HashSpill(Exprs.types(columns), round, file, execution);
    Keys keys = new Keys(keyExprs, execution.compiler(columns));
    input.forEach(batch -> parts.add(batch, keys.of(batch)));
    return parts;
  }

  private void joinInBlocks(Batches probe, Batches build, BatchSpill file) {
    Iterator<Batch> blocks = file.read(file.writeAll(build)).iterator();
    List<BatchSpill.Place> probeRows = file.writeAll(probe);
    Matched matched = new Matched(blocks);
    while (blocks.hasNext()) {
      for (boolean room = true; room && blocks.hasNext(); ) {
        room = buffer.add(blocks.next());
      }
      matched.batchNumber = -1;
      probeBuffered(file.read(probeRows), matched);
    }
  }

  /**
   * Drops the positions, and cuts the rows as {@link Probe} does: each probe batch's on their own.
   */
  private Batches inProbeBatches(Batches merged) {
    int[] kept =
        Selections.where(Selections.flags(positionColumns, types.size()), false, types.size());
    List<DataType> keptTypes = Arrays.stream(kept).mapToObj(types::get).toList();
    SortedStream stream =
        new SortedStream(
            merged,
            SortedRuns.positionOrder(1),
            batch -> Batch.of(batch.size(), batch.column(positionColumns[0])));
    return Batches.concat(
        () -> {
          if (!stream.hasRows()) {
            return null;
          }
          FixedVector first = stream.nextKey().column(0).asFixed();
          Batches rows =
              first.isNull(0)
                  ? stream.takeRest()
                  : stream.takeThrough(
                      Batch.of(1, FixedVector.of(new long[] {first.get(0) | 0xFFFFFFFFL})));
          return Canonical.sizes(
              rows.map(batch -> batch.project(kept)), keptTypes, execution.batchSize());
        });
  }

  /** A bit for each probe row. */
  private static final class Matched implements Probe.History {
    private final Iterator<Batch> laterBlocks;
    private final List<BitSet> batches = new ArrayList<>();
    int batchNumber;

    Matched(Iterator<Batch> laterBlocks) {
      this.laterBlocks = laterBlocks;
    }

    @Override
    public boolean[] recall(int size) {
      if (++batchNumber == batches.size()) {
        batches.add(new BitSet());
      }
      return Selections.flags(batches.get(batchNumber).stream().toArray(), size);
    }

    @Override
    public void record(boolean[] matched) {
      for (int row = 0; row < matched.length; row++) {
        batches.get(batchNumber).set(row, matched[row]);
      }
    }

    @Override
    public boolean isLastBlock() {
      return !laterBlocks.hasNext();
    }
  }
}
