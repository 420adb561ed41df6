package io.spindle.sql.file;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.spindle.lineage.Node;
import io.spindle.operator.narrow.PartitionsNode;
import io.spindle.sql.source.QueryContext;
import io.spindle.sql.vector.Batch;
import io.spindle.sql.vector.BytesVector;
import io.spindle.storage.Entry;
import io.spindle.storage.Storage;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;

/** A job that reads all of a table's records to find out their schema. */
public final class Survey {
  private Survey() {}

  /**
   * @param reader gives what it finds as one column of strings
   */
  public static List<String> of(
      List<Entry> files,
      FileFormat format,
      RangeReader reader,
      Storage storage,
      ReadFaults faults,
      QueryContext context) {
    return collect(
        new FileScan(
            context.application().ids(),
            Splits.of(List.of(files), format::canSplit, context),
            Batch.of(1),
            new int[1],
            new StructType(),
            reader,
            storage,
            faults),
        context);
  }

  /** One finding, or none for null. */
  public static Batch finding(@Nullable String text) {
    return Batch.of(
        text == null ? 0 : 1, BytesVector.of(Objects.requireNonNullElse(text, "").getBytes(UTF_8)));
  }

  public static List<String> collect(Node<Batch> findings, QueryContext context) {
    return new io.spindle.operator.action.Actions<>(strings(findings), context.application())
        .collect();
  }

  public static Node<String> strings(Node<Batch> findings) {
    return new PartitionsNode<>(
        findings,
        false,
        (partition, batches, task) ->
            new Iterator<String>() {
              @Override
              public boolean hasNext() {
                return batches.hasNext();
              }

              @Override
              public String next() {
                return batches.next().column(0).asBytes().stringAt(0);
              }
            });
  }
}
