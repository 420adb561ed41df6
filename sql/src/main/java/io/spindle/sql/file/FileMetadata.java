package io.spindle.sql.file;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.spindle.sql.type.Types;
import io.spindle.sql.vector.BytesVector;
import io.spindle.sql.vector.FixedVector;
import io.spindle.sql.vector.StructVector;
import io.spindle.sql.vector.Vector;
import io.spindle.storage.Locations;
import java.util.Arrays;
import java.util.concurrent.TimeUnit;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;

/** The hidden column that says which file a row came from. */
final class FileMetadata {
  /** Stands for it among the sources of a scan's columns. */
  static final int SOURCE = Integer.MIN_VALUE;

  static final StructField COLUMN =
      Types.field(
          "_metadata",
          new StructType()
              .add("file_path", Types.STRING, false)
              .add("file_name", Types.STRING, false)
              .add("file_size", Types.LONG, false)
              .add("file_block_start", Types.LONG, false)
              .add("file_block_length", Types.LONG, false)
              .add("file_modification_time", Types.TIMESTAMP, false),
          false);

  private FileMetadata() {}

  /**
   * One value. As in Spark, the path and the name are encoded as in a URI.
   *
   * @param wanted some of the column's fields
   */
  static Vector of(FileRange range, StructType wanted) {
    String uri = new org.apache.hadoop.fs.Path(range.location()).toUri().toString();
    Vector[] all = {
      BytesVector.of(uri.getBytes(UTF_8)),
      BytesVector.of(Locations.nameOf(uri).getBytes(UTF_8)),
      FixedVector.of(range.length()),
      FixedVector.of(range.start()),
      FixedVector.of(range.end() - range.start()),
      FixedVector.of(TimeUnit.MILLISECONDS.toMicros(range.modified()))
    };
    return new StructVector(
        1,
        Arrays.stream(wanted.fieldNames())
            .map(name -> all[((StructType) COLUMN.dataType()).fieldIndex(name)])
            .toArray(Vector[]::new),
        null);
  }
}
