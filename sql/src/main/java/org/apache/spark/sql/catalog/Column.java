package org.apache.spark.sql.catalog;

import io.spindle.sql.encode.MappedCodec;
import java.io.Serializable;
import org.apache.spark.sql.Encoder;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;

/** A column of a table or a view. */
public class Column implements Serializable {
  private final String name;
  private final @Nullable String description;
  private final String dataType;
  private final boolean nullable;
  private final boolean isPartition;
  private final boolean isBucket;
  private final boolean isCluster;

  public Column(
      String name,
      @Nullable String description,
      String dataType,
      boolean nullable,
      boolean isPartition,
      boolean isBucket,
      boolean isCluster) {
    this.name = name;
    this.description = description;
    this.dataType = dataType;
    this.nullable = nullable;
    this.isPartition = isPartition;
    this.isBucket = isBucket;
    this.isCluster = isCluster;
  }

  static Encoder<Column> encoder() {
    return new MappedCodec<>(
        Column.class,
        StructType.fromDDL(
            "name STRING, description STRING, dataType STRING, nullable BOOLEAN NOT NULL, isPartition BOOLEAN NOT NULL, isBucket BOOLEAN NOT NULL, isCluster BOOLEAN NOT NULL"),
        each ->
            RowFactory.create(
                each.name,
                each.description,
                each.dataType,
                each.nullable,
                each.isPartition,
                each.isBucket,
                each.isCluster),
        row ->
            new Column(
                row.getString(0),
                row.getString(1),
                row.getString(2),
                row.getBoolean(3),
                row.getBoolean(4),
                row.getBoolean(5),
                row.getBoolean(6)));
  }

  public String name() {
    return name;
  }

  public @Nullable String description() {
    return description;
  }

  public String dataType() {
    return dataType;
  }

  public boolean nullable() {
    return nullable;
  }

  public boolean isPartition() {
    return isPartition;
  }

  public boolean isBucket() {
    return isBucket;
  }

  public boolean isCluster() {
    return isCluster;
  }

  @Override
  public String toString() {
    return Catalog.describe(
        "Column",
        "name",
        name,
        "description",
        description,
        "dataType",
        dataType,
        "nullable",
        nullable,
        "isPartition",
        isPartition,
        "isBucket",
        isBucket,
        "isCluster",
        isCluster);
  }
}
