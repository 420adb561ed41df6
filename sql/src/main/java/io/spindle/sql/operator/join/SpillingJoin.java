package io.spindle.sql.operator.join;

import io.spindle.sql.expr.Attribute;
import io.spindle.sql.expr.Expr;
import io.spindle.sql.expr.Exprs;
import io.spindle.sql.operator.BatchSpill;
import io.spindle.sql.operator.Execution;
import io.spindle.sql.operator.HashSpill;
import io.spindle.sql.operator.Keys;
import io.spindle.sql.operator.RowBuffer;
import io.spindle.sql.vector.Batch;
import io.spindle.sql.vector.Batches;
import io.spindle.sql.vector.Selections;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Iterator;
import java.util.List;

/**
 * Joins two streams within a task's memory. If the build side does not fit, both sides go to disk
 * divided by key, and each part is joined in the same way. What keys cannot divide is joined one
 * block of build rows at a time.
 */
final class SpillingJoin {
  /** A part with more than this share of the rows is mostly one key, which no round would split. */
  private static final double UNSPLITTABLE_SHARE = 0.6;

  private final JoinSpec join;
  private final Execution execution;
  private final RowBuffer buffer;

  SpillingJoin(JoinSpec join, Execution execution) {
    this.join = join;
    this.execution = execution;
    this.buffer = new RowBuffer(Exprs.types(join.build()), JoinTable.BYTES_PER_ROW, execution);
  }

  Batches join(Batches probe, Batches build) {
    return join(probe, build, 1, !join.keys().isEmpty());
  }

  private Batches join(Batches probe, Batches build, int round, boolean splittable) {
    Batch leftOver = buffer.fill(build);
    if (leftOver == null) {
      return probeBuffered(probe, Probe.History.NONE).then(buffer::release);
    }
    Batches rest = Batches.slices(leftOver, leftOver.size()).then(() -> build);
    return splittable ? joinInParts(probe, rest, round) : joinInBlocks(probe, rest);
  }

  private Batches probeBuffered(Batches probe, Probe.History history) {
    return new Probe(join, new JoinTable(join, buffer.take(), execution), execution)
        .join(probe, history);
  }

  private Batches joinInParts(Batches probe, Batches restOfBuild, int round) {
    BatchSpill file = new BatchSpill(execution);
    Batches build =
        Batches.slices(buffer.take(), execution.batchSize())
            .then(buffer::release)
            .then(() -> restOfBuild);
    HashSpill builds = divide(build, join.build(), join.buildKeys(), round, file);
    HashSpill probes = divide(probe, join.probe(), join.probeKeys(), round, file);
    return builds.forEachPart(
        part ->
            join(
                probes.read(part),
                builds.read(part),
                round + 1,
                builds.shareOf(part) < UNSPLITTABLE_SHARE));
  }

  private HashSpill divide(
      Batches input, List<Attribute> columns, List<Expr> keyExprs, int round, BatchSpill file) {
    HashSpill parts = new HashSpill(Exprs.types(columns), round, file, execution);
    Keys keys = new Keys(keyExprs, execution.compiler(columns));
    input.forEach(batch -> parts.add(batch, keys.of(batch)));
    return parts;
  }

  private Batches joinInBlocks(Batches probe, Batches restOfBuild) {
    BatchSpill file = new BatchSpill(execution);
    Iterator<Batch> blocks = file.read(file.writeAll(restOfBuild)).iterator();
    List<BatchSpill.Place> probeRows = file.writeAll(probe);
    Matched matched = new Matched(blocks);
    return Batches.concat(
            () -> {
              for (boolean room = buffer.size() == 0; room && blocks.hasNext(); ) {
                room = buffer.add(blocks.next());
              }
              matched.batchNumber = -1;
              return buffer.size() == 0 ? null : probeBuffered(file.read(probeRows), matched);
            })
        .then(buffer::release)
        .then(file::finish);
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
