package io.spindle.sql.exchange;

import io.spindle.lineage.Node;
import io.spindle.lineage.PartitionAction;
import io.spindle.pipeline.Sink;
import io.spindle.sql.eval.ExprCompiler;
import io.spindle.sql.expr.Attribute;
import io.spindle.sql.expr.Exprs;
import io.spindle.sql.operator.Scatter;
import io.spindle.sql.vector.Batch;
import io.spindle.sql.vector.BatchCodec;
import io.spindle.sql.vector.Batches;
import io.spindle.task.ShuffleWriter;
import io.spindle.task.TaskScope;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.function.Function;

/** What a map task does: splits its batches by partition, and writes each piece as one record. */
record ExchangeWriter(
    int shuffleId, List<Attribute> columns, Partitioning partitioning, int[] watched, int batchSize)
    implements PartitionAction<Batch, Void> {
  @Override
  public void run(Node<Batch> node, int partition, TaskScope task, Sink<Void> results)
      throws Exception {
    ShuffleWriter writer = task.services().writeShuffle(shuffleId, partitioning.count());
    Function<Batch, int[]> partitioner = partitioning.open(new ExprCompiler(columns, partition));
    Measurements[] seen = {Measurements.none(watched.length)};
    long[] bytes = new long[partitioning.count()];
    Scatter scatter =
        new Scatter(
            Exprs.types(columns),
            partitioning.count(),
            batchSize,
            (target, piece) -> {
              Measurements measured = Measurements.of(piece, watched);
              seen[0] = seen[0].plus(measured);
              bytes[target] += measured.bytes();
              BatchCodec.write(piece, writer.beginRecord(target));
              writer.endRecord();
            });
    task.services().openMemoryAccount().tryHold(scatter.bytes());
    Batches.of(node.iterator(partition, task))
        .forEach(batch -> scatter.add(batch, partitioner.apply(batch)));
    scatter.flush();
    PartitionSizes sizes = PartitionSizes.of(bytes);
    ByteBuffer report = ByteBuffer.allocate(sizes.encodedLength() + seen[0].encodedLength());
    sizes.write(report);
    seen[0].write(report);
    writer.commit(report.array());
  }
}
