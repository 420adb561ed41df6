package org.apache.spark.sql.types;

import static java.util.Objects.requireNonNull;

import io.spindle.sql.type.TypeText;
import java.io.Serializable;
import org.jspecify.annotations.Nullable;
import scala.Option;

/** A named part of a {@link StructType}. */
public class StructField implements Serializable {
  private static final String COMMENT = "comment";

  private final String name;
  private final DataType dataType;
  private final boolean nullable;
  private final Metadata metadata;

  public StructField(
      String name, DataType dataType, boolean nullable, @Nullable Metadata metadata) {
    this.name = requireNonNull(name, "name");
    this.dataType = requireNonNull(dataType, "dataType");
    this.nullable = nullable;
    this.metadata = metadata == null ? Metadata.empty() : metadata;
  }

  public static StructField apply(
      String name, DataType dataType, boolean nullable, Metadata metadata) {
    return new StructField(name, dataType, nullable, metadata);
  }

  public String name() {
    return name;
  }

  public DataType dataType() {
    return dataType;
  }

  public boolean nullable() {
    return nullable;
  }

  public Metadata metadata() {
    return metadata;
  }

  public StructField copy(String name, DataType dataType, boolean nullable, Metadata metadata) {
    return apply(name, dataType, nullable, metadata);
  }

  public StructField withComment(String comment) {
    return apply(
        name,
        dataType,
        nullable,
        new MetadataBuilder().withMetadata(metadata).putString(COMMENT, comment).build());
  }

  public Option<String> getComment() {
    return Option.apply(metadata.contains(COMMENT) ? metadata.getString(COMMENT) : null);
  }

  public String sql() {
    return TypeText.field(this, ": ");
  }

  public String toDDL() {
    return TypeText.field(this, " ");
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof StructField that
        && nullable == that.nullable
        && name.equals(that.name)
        && dataType.equals(that.dataType)
        && metadata.equals(that.metadata);
  }

  @Override
  public int hashCode() {
    return 31 * name.hashCode() + dataType.hashCode();
  }

  @Override
  public String toString() {
    return "StructField(" + name + "," + dataType + "," + nullable + ")";
  }
}
