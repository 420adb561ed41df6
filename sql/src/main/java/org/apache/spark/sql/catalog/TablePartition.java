package org.apache.spark.sql.catalog;

import io.spindle.sql.encode.MappedCodec;
import java.io.Serializable;
import org.apache.spark.sql.Encoder;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.types.StructType;

/** A partition of a table. */
public class TablePartition implements Serializable {
  private final String partition;

  public TablePartition(String partition) {
    this.partition = partition;
  }

  static Encoder<TablePartition> encoder() {
    return new MappedCodec<>(
        TablePartition.class,
        StructType.fromDDL("partition STRING"),
        each -> RowFactory.create(each.partition),
        row -> new TablePartition(row.getString(0)));
  }

  public String partition() {
    return partition;
  }

  @Override
  public String toString() {
    return Catalog.describe("TablePartition", "partition", partition);
  }
}
