package io.spindle.sql.file;

import io.spindle.hadoop.HadoopAccess;
import io.spindle.lineage.Node;
import io.spindle.sql.expr.Attribute;
import io.spindle.sql.expr.Expr;
import io.spindle.sql.expr.Exprs;
import io.spindle.sql.file.storage.Entry;
import io.spindle.sql.file.storage.Locations;
import io.spindle.sql.file.storage.Storage;
import io.spindle.sql.source.ColumnStatistics;
import io.spindle.sql.source.QueryContext;
import io.spindle.sql.source.ScanRequest;
import io.spindle.sql.source.Table;
import io.spindle.sql.source.TableStatistics;
import io.spindle.sql.type.SqlErrors;
import io.spindle.sql.vector.Batch;
import io.spindle.sql.vector.Hashing;
import io.spindle.sql.vector.Vector;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;

/** The files that were at some paths when they were listed, as one table. */
public final class FileTable implements Table {
  private final FileFormat format;
  private final List<String> paths;
  private final FileOptions options;
  private final Storage storage;
  private final StructType schema;
  private volatile @Nullable PartitionedFiles listed;

  /**
   * Lists the paths and, unless a schema is declared, reads one from the files.
   *
   * @param paths files, folders or patterns
   */
  public FileTable(
      FileFormat format,
      List<String> paths,
      @Nullable StructType declared,
      FileOptions options,
      HadoopAccess hadoop) {
    this.format = format;
    this.options = options;
    this.storage = options.storage(hadoop);
    this.paths = paths.stream().map(storage::qualify).toList();
    StructType given = declared == null ? null : Schemas.nullable(declared);
    PartitionedFiles found =
        PartitionedFiles.discover(
            Listing.of(this.paths, options, storage), given, options, storage);
    this.listed = found;

    // A partition column keeps its place if the files hold it too, and otherwise comes last.
    StructType stored = given != null ? given : infer(found.files());
    Schemas.checkNames(stored, options);
    Schemas.checkNames(found.columns(), options);
    Map<String, StructField> fields = new LinkedHashMap<>();
    for (StructField field : stored.fields()) {
      fields.put(options.keyOf(field.name()), field);
    }
    for (StructField field : found.columns().fields()) {
      if (given != null) {
        fields.remove(options.keyOf(field.name()));
      }
      fields.put(options.keyOf(field.name()), field);
    }
    this.schema = new StructType(fields.values().toArray(StructField[]::new));
  }

  private StructType infer(List<Entry> files) {
    StructType inferred =
        files.isEmpty() ? null : format.inferSchema(files, storage, ReadFaults.of(options));
    if (inferred == null) {
      throw SqlErrors.analysis(
          "UNABLE_TO_INFER_SCHEMA",
          "There is no %s file in %s to take a schema from. Give one with schema(...).",
          format.name(),
          paths);
    }
    return Schemas.nullable(inferred);
  }

  private PartitionedFiles listed() {
    PartitionedFiles known = listed;
    if (known == null) {
      known =
          PartitionedFiles.discover(Listing.of(paths, options, storage), schema, options, storage);
      listed = known;
    }
    return known;
  }

  /**
   * If a write to {@code location} may have changed this table, has it listed again before its next
   * use and returns true.
   */
  public boolean refreshIfChangedBy(String location) {
    PartitionedFiles known = listed;
    boolean changed =
        paths.stream()
                .anyMatch(
                    path ->
                        Locations.isWithin(path, location) || Locations.isWithin(location, path))
            || (known != null
                && known.files().stream()
                    .anyMatch(file -> Locations.isWithin(file.location(), location)));
    if (changed) {
      listed = null;
    }
    return changed;
  }

  /** The location of every file. */
  public List<String> inputFiles() {
    return listed().files().stream().map(Entry::location).toList();
  }

  @Override
  public String describe() {
    return format.name()
        + " "
        + (paths.isEmpty() ? "no path" : paths.get(0))
        + (paths.size() > 1 ? " and " + (paths.size() - 1) + " more" : "");
  }

  @Override
  public StructType schema() {
    return schema;
  }

  @Override
  public boolean isPartitionedBy(int column) {
    return Arrays.asList(listed().columns().fieldNames()).contains(schema.fields()[column].name());
  }

  @Override
  public boolean findsFieldsByName() {
    return true;
  }

  @Override
  public TableStatistics statistics(ScanRequest request, QueryContext context) {
    Selection selection = new Selection(request);
    TableStatistics stored = format.statistics(selection.files.files(), selection.stored, storage);
    List<ColumnStatistics> columns = new ArrayList<>();
    for (int i = 0; i < selection.sources.length; i++) {
      int source = selection.sources[i];
      columns.add(
          source >= 0
              ? stored.columns().get(source)
              : statisticsOf(
                  selection.files.values().column(~source), request.output().get(i).type()));
    }
    return new TableStatistics(stored.rows(), columns);
  }

  private static ColumnStatistics statisticsOf(Vector partitionValues, DataType type) {
    double distinct =
        IntStream.range(0, partitionValues.size())
            .mapToLong(row -> Hashing.digest(partitionValues, row))
            .distinct()
            .count();
    return new ColumnStatistics(
        Double.NaN,
        Double.NaN,
        Math.max(1, distinct),
        Double.NaN,
        ColumnStatistics.unknown(type).width());
  }

  @Override
  public Node<Batch> scan(ScanRequest request, QueryContext context) {
    Selection selection = new Selection(request);
    List<Expr> filters =
        request.filters().stream()
            .filter(filter -> selection.stored.containsAll(Exprs.references(filter)))
            .toList();
    return new FileScan(
        context.application().ids(),
        Splits.of(selection.files.groups(), format::canSplit, context),
        selection.files.values(),
        selection.sources,
        format.reader(selection.stored, filters, context.batchSize()),
        storage,
        ReadFaults.of(options));
  }

  /** Where a request's columns come from, and the partitions that its filters leave. */
  private final class Selection {
    final List<Attribute> stored = new ArrayList<>();
    final int[] sources;
    final PartitionedFiles files;

    Selection(ScanRequest request) {
      PartitionedFiles all = listed();
      List<String> partitionNames = Arrays.asList(all.columns().fieldNames());
      StructField[] fields = schema.fields();
      List<Attribute> partitioning = new ArrayList<>();
      sources = new int[request.columns().size()];
      for (int i = 0; i < sources.length; i++) {
        String name = fields[request.columns().get(i)].name();
        int position = partitionNames.indexOf(name);
        sources[i] = position < 0 ? stored.size() : ~position;
        (position < 0 ? stored : partitioning).add(request.output().get(i).withName(name));
      }
      List<Expr> conditions =
          request.filters().stream()
              .filter(filter -> partitioning.containsAll(Exprs.references(filter)))
              .toList();
      PartitionedFiles left = all;
      for (Expr condition : conditions) {
        left =
            left.where(
                condition,
                partitioning,
                Arrays.stream(sources)
                    .filter(source -> source < 0)
                    .map(source -> ~source)
                    .toArray());
      }
      files = left;
    }
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other == this
        || (other instanceof FileTable that
            && format.name().equals(that.format.name())
            && paths.equals(that.paths)
            && schema.equals(that.schema)
            && options.given().equals(that.options.given())
            && listed().groups().equals(that.listed().groups()));
  }

  @Override
  public int hashCode() {
    return paths.hashCode();
  }
}
