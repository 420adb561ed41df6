package io.spindle.sql.file.formats;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.spindle.error.ErrorCode;
import io.spindle.error.SpindleException;
import io.spindle.sql.expr.Attribute;
import io.spindle.sql.expr.Expr;
import io.spindle.sql.file.FileEncoder;
import io.spindle.sql.file.FileFormat;
import io.spindle.sql.file.FileRange;
import io.spindle.sql.file.RangeReader;
import io.spindle.sql.file.ReadFaults;
import io.spindle.sql.source.ColumnStatistics;
import io.spindle.sql.source.TableStatistics;
import io.spindle.sql.support.Lists;
import io.spindle.sql.type.SqlErrors;
import io.spindle.sql.type.Types;
import io.spindle.sql.vector.Batch;
import io.spindle.sql.vector.Batches;
import io.spindle.sql.vector.BytesVector;
import io.spindle.sql.vector.FixedVector;
import io.spindle.sql.vector.Vector;
import io.spindle.storage.Entry;
import io.spindle.storage.FileInput;
import io.spindle.storage.Storage;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.apache.spark.sql.types.BinaryType;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;

/** A row for each file, whatever it holds. The content is read only for rows that need it. */
final class BinaryFileFormat implements FileFormat {
  private static final long LARGEST = Integer.MAX_VALUE - 16;

  @Override
  public String name() {
    return "binaryFile";
  }

  @Override
  public StructType fixedSchema() {
    return new StructType()
        .add("path", Types.STRING)
        .add("modificationTime", Types.TIMESTAMP)
        .add("length", Types.LONG)
        .add("content", Types.BINARY);
  }

  @Override
  public boolean readsEmptyFiles() {
    return true;
  }

  @Override
  public StructType inferSchema(List<Entry> files, Storage storage, ReadFaults faults) {
    return fixedSchema();
  }

  @Override
  public TableStatistics statistics(List<Entry> files, List<Attribute> columns, Storage storage) {
    double length = files.stream().mapToLong(Entry::length).average().orElse(0);
    return new TableStatistics(
        files.size(),
        Lists.map(
            columns,
            column ->
                column.type() instanceof BinaryType
                    ? new ColumnStatistics(Double.NaN, Double.NaN, files.size(), 0, 8 + length)
                    : ColumnStatistics.unknown(column.type())));
  }

  @Override
  public boolean canSplit(Entry file) {
    return false;
  }

  @Override
  public RangeReader reader(
      StructType stored, List<Attribute> columns, List<Expr> filters, int batchSize) {
    for (StructField field : stored.fields()) {
      if (Arrays.stream(fixedSchema().fields())
          .noneMatch(
              own -> own.name().equals(field.name()) && own.dataType().equals(field.dataType()))) {
        throw SqlErrors.analysis(
            "UNSUPPORTED_DATA_SOURCE_SCHEMA",
            "A binary file has no column %s. Its columns are %s.",
            field.toDDL(),
            fixedSchema().toDDL());
      }
    }
    return new Reader(List.copyOf(Lists.map(columns, Attribute::name)));
  }

  private record Reader(List<String> columns) implements RangeReader {
    @Override
    public Opener start() {
      return (range, input) ->
          Batches.slices(
              Batch.lazy(
                  1,
                  columns.size(),
                  (column, rows) -> {
                    Vector value =
                        rows != null && rows.length == 0 && columns.get(column).equals("content")
                            ? BytesVector.of(new byte[0])
                            : valueOf(columns.get(column), range, input);
                    return rows == null ? value : value.gather(rows);
                  }),
              1);
    }

    private static Vector valueOf(String column, FileRange file, FileInput input) {
      return switch (column) {
        case "path" -> BytesVector.of(file.location().getBytes(UTF_8));
        case "modificationTime" -> FixedVector.of(TimeUnit.MILLISECONDS.toMicros(file.modified()));
        case "length" -> FixedVector.of(file.length());
        default -> {
          if (file.length() > LARGEST) {
            throw ReadFaults.refused(
                "It has %d bytes, and a value holds less than 2 GiB. Leave it out with a filter on length.",
                file.length());
          }
          yield BytesVector.of(input.read(0, (int) file.length()));
        }
      };
    }
  }

  @Override
  public FileEncoder encoder(StructType schema) {
    throw new SpindleException(
        ErrorCode.UNSUPPORTED,
        "The format binaryFile can only be read. Write the bytes as a column of Parquet or ORC.");
  }
}
