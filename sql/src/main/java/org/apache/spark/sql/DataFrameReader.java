package org.apache.spark.sql;

import io.spindle.sql.analyze.AnalysisSettings;
import io.spindle.sql.file.FileOptions;
import io.spindle.sql.file.FileTable;
import io.spindle.sql.file.formats.Formats;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;
import scala.collection.immutable.Seq;

/** Collects the format, schema and options of a read. */
public class DataFrameReader {
  private final SparkSession session;
  private final Map<String, String> options = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
  private @Nullable String format;
  private @Nullable StructType schema;

  DataFrameReader(SparkSession session) {
    this.session = session;
  }

  public DataFrameReader format(String source) {
    format = source;
    return this;
  }

  public DataFrameReader schema(@Nullable StructType declared) {
    schema = declared == null ? schema : declared;
    return this;
  }

  public DataFrameReader schema(String ddl) {
    return schema(StructType.fromDDL(ddl));
  }

  public DataFrameReader option(String key, @Nullable String value) {
    options.compute(key, (same, old) -> value);
    return this;
  }

  public DataFrameReader option(String key, boolean value) {
    return option(key, String.valueOf(value));
  }

  public DataFrameReader option(String key, long value) {
    return option(key, String.valueOf(value));
  }

  public DataFrameReader option(String key, double value) {
    return option(key, String.valueOf(value));
  }

  public DataFrameReader options(Map<String, String> more) {
    more.forEach(this::option);
    return this;
  }

  public DataFrameReader options(scala.collection.Map<String, String> more) {
    return options(scala.jdk.javaapi.CollectionConverters.asJava(more));
  }

  public Dataset<Row> load() {
    return load(new String[0]);
  }

  public Dataset<Row> load(String path) {
    return load(new String[] {path});
  }

  public Dataset<Row> load(Seq<String> paths) {
    return load(scala.jdk.javaapi.CollectionConverters.asJava(paths).toArray(String[]::new));
  }

  public Dataset<Row> load(String... paths) {
    FileOptions given =
        new FileOptions(
            options,
            session.state().settings(),
            session.state().settings().get(AnalysisSettings.CASE_SENSITIVE));
    String option = given.text("path");
    if (option != null && paths.length > 0) {
      throw AnalysisException.raise(
          "PATH_OPTION_SET",
          "The option path is set and load() is given a path too. Use only one of them.");
    }
    List<String> wanted = option != null ? List.of(option) : List.of(paths);
    return session.datasetOf(
        new FileTable(
            Formats.named(format, given),
            wanted,
            schema,
            given,
            session.state().application().hadoop()));
  }

  public Dataset<Row> parquet(String path) {
    return format("parquet").load(path);
  }

  public Dataset<Row> parquet(String... paths) {
    return format("parquet").load(paths);
  }

  public Dataset<Row> parquet(Seq<String> paths) {
    return format("parquet").load(paths);
  }

  public Dataset<Row> csv(String path) {
    return format("csv").load(path);
  }

  public Dataset<Row> csv(String... paths) {
    return format("csv").load(paths);
  }

  public Dataset<Row> json(String path) {
    return format("json").load(path);
  }

  public Dataset<Row> json(String... paths) {
    return format("json").load(paths);
  }

  public Dataset<Row> orc(String path) {
    return format("orc").load(path);
  }

  public Dataset<Row> orc(String... paths) {
    return format("orc").load(paths);
  }

  public Dataset<Row> text(String path) {
    return format("text").load(path);
  }

  public Dataset<Row> text(String... paths) {
    return format("text").load(paths);
  }

  public Dataset<Row> table(String name) {
    return session.table(name);
  }
}
