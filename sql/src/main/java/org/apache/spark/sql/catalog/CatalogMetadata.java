package org.apache.spark.sql.catalog;

import io.spindle.sql.encode.MappedCodec;
import java.io.Serializable;
import org.apache.spark.sql.Encoder;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;

/** A catalog. */
public class CatalogMetadata implements Serializable {
  private final String name;
  private final @Nullable String description;

  public CatalogMetadata(String name, @Nullable String description) {
    this.name = name;
    this.description = description;
  }

  static Encoder<CatalogMetadata> encoder() {
    return new MappedCodec<>(
        CatalogMetadata.class,
        StructType.fromDDL("name STRING, description STRING"),
        each -> RowFactory.create(each.name, each.description),
        row -> new CatalogMetadata(row.getString(0), row.getString(1)));
  }

  public String name() {
    return name;
  }

  public @Nullable String description() {
    return description;
  }

  @Override
  public String toString() {
    return Catalog.describe("CatalogMetadata", "name", name, "description", description);
  }
}
