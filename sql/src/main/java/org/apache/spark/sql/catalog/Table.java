package org.apache.spark.sql.catalog;

import static java.util.Objects.requireNonNull;

import io.spindle.sql.encode.MappedCodec;
import java.io.Serializable;
import org.apache.spark.sql.Encoder;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;

/** A table or a view. */
public class Table implements Serializable {
  private final String name;
  private final @Nullable String catalog;
  private final String @Nullable [] namespace;
  private final @Nullable String description;
  private final String tableType;
  private final boolean isTemporary;

  public Table(
      String name,
      @Nullable String catalog,
      String @Nullable [] namespace,
      @Nullable String description,
      String tableType,
      boolean isTemporary) {
    this.name = name;
    this.catalog = catalog;
    this.namespace = namespace;
    this.description = description;
    this.tableType = tableType;
    this.isTemporary = isTemporary;
  }

  static Encoder<Table> encoder() {
    return new MappedCodec<>(
        Table.class,
        StructType.fromDDL(
            "name STRING, catalog STRING, namespace ARRAY<STRING>, description STRING, tableType STRING, isTemporary BOOLEAN NOT NULL"),
        each ->
            RowFactory.create(
                each.name,
                each.catalog,
                each.namespace,
                each.description,
                each.tableType,
                each.isTemporary),
        row ->
            new Table(
                row.getString(0),
                row.getString(1),
                row.isNullAt(2)
                    ? null
                    : requireNonNull(row.<String>getList(2)).toArray(String[]::new),
                row.getString(3),
                row.getString(4),
                row.getBoolean(5)));
  }

  public String name() {
    return name;
  }

  public @Nullable String catalog() {
    return catalog;
  }

  public String @Nullable [] namespace() {
    return namespace;
  }

  public @Nullable String description() {
    return description;
  }

  public String tableType() {
    return tableType;
  }

  public boolean isTemporary() {
    return isTemporary;
  }

  public @Nullable String database() {
    return namespace != null && namespace.length == 1 ? namespace[0] : null;
  }

  @Override
  public String toString() {
    return Catalog.describe(
        "Table",
        "name",
        name,
        "catalog",
        catalog,
        "database",
        database(),
        "description",
        description,
        "tableType",
        tableType,
        "isTemporary",
        isTemporary);
  }
}
