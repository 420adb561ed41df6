package io.spindle.sql.parquet.write;

import io.spindle.sql.file.FileEncoder;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Locale;
import org.apache.spark.sql.types.StructType;

/** Writes Parquet files of one schema. */
public final class ParquetEncoder implements FileEncoder {
  private final StructType schema;
  private final String schemaJson;
  private final WriteOptions options;

  /** Refuses a schema that Parquet cannot hold, before any task starts. */
  public ParquetEncoder(StructType schema, WriteOptions options) {
    FileLayout unused = new FileLayout(schema, options);
    this.schema = schema;
    this.schemaJson = schema.json();
    this.options = options;
  }

  @Override
  public String extension() {
    return switch (options.codec()) {
      case UNCOMPRESSED -> ".parquet";
      case GZIP -> ".gz.parquet";
      case LZ4_RAW -> ".lz4raw.parquet";
      default -> "." + options.codec().name().toLowerCase(Locale.ROOT) + ".parquet";
    };
  }

  @Override
  public Output start(OutputStream stream) throws IOException {
    return new ParquetOutput(schema, schemaJson, options, stream);
  }
}
