package io.spindle.sql.file;

import io.spindle.hadoop.HadoopAccess;
import io.spindle.lineage.Node;
import io.spindle.sql.execute.QueryEngine;
import io.spindle.sql.expr.Attribute;
import io.spindle.sql.expr.Expr;
import io.spindle.sql.expr.Exprs;
import io.spindle.sql.source.ColumnStatistics;
import io.spindle.sql.source.QueryContext;
import io.spindle.sql.source.ScanRequest;
import io.spindle.sql.source.Table;
import io.spindle.sql.source.TableStatistics;
import io.spindle.sql.support.Lists;
import io.spindle.sql.type.SqlErrors;
import io.spindle.sql.type.Types;
import io.spindle.sql.vector.Batch;
import io.spindle.sql.vector.Hashing;
import io.spindle.sql.vector.Vector;
import io.spindle.storage.Entry;
import io.spindle.storage.Locations;
import io.spindle.storage.Storage;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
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
  private final Supplier<PartitionedFiles> finder;
  private volatile @Nullable PartitionedFiles listed;

  /**
   * A table of a catalog, whose folders need not exist.
   *
   * @param partitionColumns how many of the schema's last columns name folders
   * @param partitions the present location of each partition, by its name
   */
  public FileTable(
      FileFormat format,
      String location,
      StructType declared,
      int partitionColumns,
      Supplier<Map<String, String>> partitions,
      FileOptions options,
      HadoopAccess hadoop) {
    this.format = format;
    this.options = options;
    this.storage = options.storage(hadoop);
    this.paths = List.of(storage.qualify(location));
    this.schema = Schemas.nullable(declared);
    StructType columns =
        new StructType(
            Arrays.copyOfRange(
                schema.fields(), schema.length() - partitionColumns, schema.length()));
    this.finder =
        () -> {
          Set<String> unfinished =
              partitionColumns == 0 ? Set.of() : Listing.unfinishedIn(paths.get(0), storage);
          return PartitionedFiles.registered(
              columns,
              partitionColumns == 0 ? Map.of("", location) : partitions.get(),
              folder -> filesIn(storage.qualify(folder), unfinished),
              options);
        };
  }

  private List<Entry> filesIn(String folder, Set<String> unfinished) {
    return !Listing.isPattern(folder) && storage.find(folder) == null
        ? List.of()
        : discover(Listing.of(List.of(folder), options, storage).without(unfinished), null).files();
  }

  private PartitionedFiles discover(Listing listing, @Nullable StructType declared) {
    return PartitionedFiles.discover(
        format.readsEmptyFiles() ? listing : listing.withoutEmptyFiles(),
        declared,
        options,
        storage);
  }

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
    Listing listing = Listing.of(this.paths, options, storage);
    PartitionedFiles found = discover(listing, given);
    this.listed = found;
    this.finder = () -> discover(Listing.of(this.paths, options, storage), schema());

    // A partition column keeps its place if the files hold it too, and otherwise comes last.
    StructType stored = given != null ? given : infer(found.files(), !listing.files().isEmpty());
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

  private StructType infer(List<Entry> files, boolean hasEmptyFiles) {
    StructType inferred = format.fixedSchema();
    if (!files.isEmpty()) {
      inferred = format.inferSchema(files, storage, ReadFaults.of(options));
    } else if (inferred == null && hasEmptyFiles) {
      inferred = format.schemaOfEmptyFiles();
    }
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
      known = finder.get();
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
            || (known != null && known.hasListed(location));
    if (changed) {
      listed = null;
    }
    return changed;
  }

  /**
   * Has the tables among an engine's cached plans listed again, if a change at a location concerns
   * them, and drops their cached rows.
   */
  public static void refreshCaches(QueryEngine engine, String location) {
    // The engine stops at a plan's first changed table, so a pass that finds none visits them all.
    Set<Table> changed = Collections.newSetFromMap(new IdentityHashMap<>());
    engine.refresh(
        table -> {
          if (table instanceof FileTable files && files.refreshIfChangedBy(location)) {
            changed.add(table);
          }
          return false;
        });
    engine.refresh(changed::contains);
  }

  public List<String> paths() {
    return paths;
  }

  /** The names of the columns that come from folders. */
  public List<String> partitionColumns() {
    return Arrays.asList(listed().columns().fieldNames());
  }

  @Override
  public StructField hiddenColumn() {
    return FileMetadata.COLUMN;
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
    return column < schema.length() && partitionColumns().contains(schema.apply(column).name());
  }

  @Override
  public boolean findsFieldsByName() {
    return format.canSkipFields(schema);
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
              : source == FileMetadata.SOURCE
                  ? ColumnStatistics.unknown(FileMetadata.COLUMN.dataType())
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
    List<String> partitionColumns = partitionColumns();
    StructType stored =
        Types.struct(
            Lists.filter(
                Arrays.asList(schema.fields()), field -> !partitionColumns.contains(field.name())));
    return new FileScan(
        context.application().ids(),
        Splits.of(selection.files.groups(), format::canSplit, context),
        selection.files.values(),
        selection.sources,
        selection.metadata,
        format.reader(stored, selection.stored, filters, context.batchSize()),
        storage,
        ReadFaults.of(options));
  }

  /** Where a request's columns come from, and the partitions that its filters leave. */
  private final class Selection {
    final List<Attribute> stored = new ArrayList<>();
    final int[] sources;
    StructType metadata = new StructType();
    final PartitionedFiles files;

    Selection(ScanRequest request) {
      PartitionedFiles all = listed();
      List<String> partitionNames = Arrays.asList(all.columns().fieldNames());
      StructField[] fields = schema.fields();
      List<Attribute> partitioning = new ArrayList<>();
      sources = new int[request.columns().size()];
      for (int i = 0; i < sources.length; i++) {
        if (request.columns().get(i) == fields.length) {
          sources[i] = FileMetadata.SOURCE;
          metadata = (StructType) request.output().get(i).type();
          continue;
        }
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
                    .filter(source -> source < 0 && source != FileMetadata.SOURCE)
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
