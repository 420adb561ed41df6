package io.spindle.sql.file;

import io.spindle.sql.vector.Batch;
import io.spindle.storage.Entry;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.spark.sql.types.StructType;

/**
 * A table's files, grouped by the values that their folders' names give to the partition columns.
 *
 * @param values a row for each group
 */
record PartitionedFiles(StructType columns, Batch values, List<List<Entry>> groups) {
  static PartitionedFiles unpartitioned(List<Entry> files) {
    return new PartitionedFiles(new StructType(), Batch.of(1), List.of(files));
  }

  static int[] everyRow(Batch values) {
    return IntStream.range(0, values.size()).toArray();
  }

  /**
   * @param kept positions of groups, in order
   */
  PartitionedFiles select(int[] kept) {
    return kept.length == groups.size()
        ? this
        : new PartitionedFiles(
            columns,
            values.select(kept).load(),
            Arrays.stream(kept).mapToObj(groups::get).toList());
  }

  List<Entry> files() {
    return groups.stream().flatMap(List::stream).toList();
  }
}
