package io.spindle.sql.textual;

import io.spindle.lineage.Node;
import io.spindle.operator.narrow.PartitionsNode;
import io.spindle.sql.file.Survey;
import io.spindle.sql.source.NodeTable;
import io.spindle.sql.source.QueryContext;
import io.spindle.sql.source.Table;
import io.spindle.sql.vector.Batch;
import io.spindle.sql.vector.Batches;
import io.spindle.sql.vector.BytesVector;
import io.spindle.sql.vector.Selections;
import io.spindle.sql.vector.Vector;
import java.io.Serializable;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.apache.spark.sql.types.StructType;

/** Records that a query gives, such as the strings of a Dataset, in place of files. */
public final class StringRecords {
  private final Node<Batch> strings;
  private final QueryContext context;

  /** Makes, on an executor, what turns each batch of records into rows. */
  @FunctionalInterface
  public interface Decoders extends Serializable {
    /** The records that it is given are not null, and have the padding of {@link ByteSearch}. */
    Function<BytesVector, Batch> create();
  }

  /**
   * @param strings batches of one column
   */
  public StringRecords(Node<Batch> strings, QueryContext context) {
    this.strings = strings;
    this.context = context;
  }

  private Node<Batch> decoded(Decoders decoders) {
    int batchSize = context.batchSize();
    return new PartitionsNode<>(
        strings,
        false,
        (partition, batches, task) -> {
          Function<BytesVector, Batch> decoder = decoders.create();
          return Batches.of(batches)
              .flatMap(
                  batch -> {
                    Vector present =
                        batch.column(
                            0, Selections.where(batch.column(0).nulls(), false, batch.size()));
                    return Batches.slices(decoder.apply(ByteSearch.padded(present)), batchSize);
                  })
              .iterator();
        });
  }

  public Table table(String name, StructType schema, Decoders decoders) {
    return new NodeTable(name, schema, decoded(decoders));
  }

  /** Runs a job whose decoders give one column of strings, and collects those. */
  public List<String> survey(Decoders decoders) {
    return Survey.collect(decoded(decoders), context);
  }

  /** The first string that the decoders give, if any. */
  public Optional<String> first(Decoders decoders) {
    return new io.spindle.operator.action.Actions<>(
            Survey.strings(decoded(decoders)), context.application())
        .take(1).stream().findFirst();
  }
}
