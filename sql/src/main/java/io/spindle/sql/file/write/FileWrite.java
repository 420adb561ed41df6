package io.spindle.sql.file.write;

import io.spindle.application.Application;
import io.spindle.lineage.Node;
import io.spindle.sql.execute.QueryEngine;
import io.spindle.sql.expr.Attribute;
import io.spindle.sql.file.FileEncoder;
import io.spindle.sql.file.FileFormat;
import io.spindle.sql.file.FileOptions;
import io.spindle.sql.file.FileSettings;
import io.spindle.sql.file.FileTable;
import io.spindle.sql.file.Schemas;
import io.spindle.sql.plan.Plan;
import io.spindle.sql.plan.Sort;
import io.spindle.sql.plan.SortKey;
import io.spindle.sql.type.Semantics;
import io.spindle.sql.type.SqlErrors;
import io.spindle.sql.vector.Batch;
import io.spindle.storage.Entry;
import io.spindle.storage.Storage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.stream.IntStream;
import org.apache.spark.sql.SaveMode;
import org.apache.spark.sql.types.AtomicType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;

/**
 * One write of a query's rows to a folder.
 *
 * @param partitionBy the names of the columns that become folders
 */
public record FileWrite(
    FileFormat format,
    String path,
    SaveMode mode,
    List<String> partitionBy,
    FileOptions options,
    Registration registration) {
  /**
   * @param schema of the plan's output, with any comments
   */
  public void run(Plan plan, StructType schema, QueryEngine engine, Application application) {
    Schemas.checkNames(schema, options);
    PartitionColumns partitioning = partitionColumnsOf(plan.output());
    List<Integer> stored =
        IntStream.range(0, schema.fields().length)
            .filter(i -> !partitioning.positions().contains(i))
            .boxed()
            .toList();
    if (stored.isEmpty() && !partitionBy.isEmpty()) {
      throw SqlErrors.analysis(
          "ALL_PARTITION_COLUMNS_NOT_ALLOWED",
          "Every column is a partition column, which leaves nothing for the files.");
    }
    FileEncoder encoder =
        format.encoder(
            new StructType(
                stored.stream().map(i -> schema.fields()[i]).toArray(StructField[]::new)));
    int maxRows = options.get("maxRecordsPerFile", FileSettings.MAX_RECORDS_PER_FILE);
    Commit.Replacing replacing = replacing();
    Storage storage = options.storage(application.hadoop());
    String target = storage.qualify(path);
    Entry existing = storage.find(target);
    if (existing != null && mode == SaveMode.Ignore) {
      return;
    } else if (existing != null && mode == SaveMode.ErrorIfExists) {
      throw SqlErrors.analysis(
          "PATH_ALREADY_EXISTS",
          "Path %s already exists. Choose another, or set the mode to overwrite or append.",
          target);
    } else if (existing != null
        && !existing.isFolder()
        && replacing != Commit.Replacing.EVERYTHING) {
      throw SqlErrors.analysis(
          "PATH_ALREADY_EXISTS",
          "Path %s is a file, and rows can only be added to a folder.",
          target);
    }

    // Grouping the rows by folder keeps one file open at a time, however many folders there are.
    Plan grouped =
        partitionBy.isEmpty()
            ? plan
            : new Sort(
                plan, partitioning.columns().stream().map(SortKey::ascending).toList(), false);
    Node<Batch> rows = engine.node(grouped, options.settings());
    String writeId = UUID.randomUUID().toString();
    Commit commit = new Commit(storage, target, existing, writeId);
    try {
      WriteTask task =
          new WriteTask(
              encoder,
              storage,
              commit.staging(),
              writeId,
              stored,
              partitioning,
              maxRows > 0 ? maxRows : Long.MAX_VALUE);
      List<Staged> files =
          application.jobs().runAll(rows, task).stream().map(Staged::decode).toList();
      commit.publish(
          files.isEmpty() && partitionBy.isEmpty() ? List.of(task.writeEmpty()) : files,
          replacing,
          registration);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } finally {
      commit.cleanUp();
    }
    FileTable.refreshCaches(engine, target);
  }

  private Commit.Replacing replacing() {
    boolean dynamic =
        options
            .get("partitionOverwriteMode", FileSettings.PARTITION_OVERWRITE_MODE)
            .equalsIgnoreCase("dynamic");
    if (mode != SaveMode.Overwrite) {
      return Commit.Replacing.NOTHING;
    }
    return dynamic && !partitionBy.isEmpty()
        ? Commit.Replacing.WRITTEN_PARTITIONS
        : Commit.Replacing.EVERYTHING;
  }

  private PartitionColumns partitionColumnsOf(List<Attribute> output) {
    List<String> names = output.stream().map(column -> options.keyOf(column.name())).toList();
    List<Integer> positions = new ArrayList<>();
    for (String name : partitionBy) {
      int position = names.indexOf(options.keyOf(name));
      if (position < 0) {
        throw SqlErrors.analysis(
            "PARTITION_COLUMN_NOT_FOUND_IN_SCHEMA",
            "The partition column `%s` is none of %s.",
            name,
            output.stream().map(Attribute::name).toList());
      } else if (positions.contains(position)) {
        throw SqlErrors.analysis(
            "COLUMN_ALREADY_EXISTS", "The partition column `%s` is named twice.", name);
      }
      DataType type = output.get(position).type();
      if (!(type instanceof AtomicType)) {
        throw SqlErrors.analysis(
            "INVALID_PARTITION_COLUMN_DATA_TYPE",
            "The column `%s` is %s, which cannot name a folder.",
            name,
            type.sql());
      }
      positions.add(position);
    }
    return new PartitionColumns(
        positions.stream().map(output::get).toList(),
        List.copyOf(positions),
        Semantics.of(options.settings()));
  }
}
