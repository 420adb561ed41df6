package io.spindle.sql.command;

import io.spindle.sql.analyze.Analyzer;
import io.spindle.sql.catalog.CatalogErrors;
import io.spindle.sql.catalog.PartitionInfo;
import io.spindle.sql.catalog.TableInfo;
import io.spindle.sql.catalog.TableName;
import io.spindle.sql.file.FileOptions;
import io.spindle.sql.file.FileSettings;
import io.spindle.sql.file.Listing;
import io.spindle.sql.file.formats.Formats;
import io.spindle.sql.file.write.FileWrite;
import io.spindle.sql.file.write.Registration;
import io.spindle.sql.jdbc.JdbcOptions;
import io.spindle.sql.jdbc.JdbcWrite;
import io.spindle.sql.scope.Environment;
import io.spindle.sql.scope.Relation;
import io.spindle.sql.session.Session;
import io.spindle.sql.session.Tables;
import io.spindle.sql.source.QueryContext;
import io.spindle.sql.support.Lists;
import io.spindle.sql.syntax.Command;
import io.spindle.sql.type.SqlErrors;
import io.spindle.storage.Locations;
import io.spindle.storage.Storage;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.UUID;
import java.util.function.Consumer;
import org.apache.spark.sql.SaveMode;
import org.apache.spark.sql.types.StructField;
import org.jspecify.annotations.Nullable;

/** Puts rows into tables, new or old, and takes them out. */
public final class TableWrites {
  private static final String OVERWRITE_MODE = "partitionOverwriteMode";

  private final Session session;
  private final Tables tables;

  public TableWrites(Session session) {
    this.session = session;
    this.tables = session.tables();
  }

  void run(Command.Write command, Environment environment) {
    if (command instanceof Command.Insert insert) {
      insert(insert.target(), Analyzer.analyze(insert.query(), environment), Map.of());
    } else if (command instanceof Command.CreateTableAs create) {
      save(
          create.name(),
          create.ifAbsent() ? SaveMode.Ignore : SaveMode.ErrorIfExists,
          create.clauses(),
          Analyzer.analyze(create.query(), environment));
    } else if (command instanceof Command.InsertDirectory insert) {
      Command.Clauses clauses = insert.clauses();
      String path =
          clauses.location() != null
              ? clauses.location()
              : tables.options(clauses.options()).text("path");
      toPath(
          Analyzer.analyze(insert.query(), environment),
          clauses,
          Objects.requireNonNullElse(path, ""),
          SaveMode.Overwrite);
    } else {
      truncate((Command.Truncate) command);
    }
  }

  /** Writes to a folder that no catalog need know. */
  public void toPath(Relation rows, Command.Clauses clauses, String path, SaveMode mode) {
    write(
        rows,
        clauses.format(),
        clauses.options(),
        path,
        mode,
        clauses.partitionBy(),
        Registration.BY_PATH);
  }

  /** Writes to a table of another database. */
  public void toDatabase(Relation rows, Map<String, String> options, SaveMode mode) {
    new JdbcWrite(
            new JdbcOptions(tables.options(options)),
            mode,
            session.engine(),
            new QueryContext(session.application(), session.settings()))
        .run(rows.plan(), rows.schema());
  }

  private void write(
      Relation rows,
      @Nullable String format,
      Map<String, String> given,
      String path,
      SaveMode mode,
      List<String> partitionBy,
      Registration registration) {
    FileOptions options = tables.options(given);
    new FileWrite(
            Formats.named(format, options, session.application()),
            path,
            mode,
            partitionBy,
            options,
            registration)
        .run(rows.plan(), rows.schema(), session.engine(), session.application());
    session
        .shared()
        .warehouse()
        .changed(options.storage(session.application().hadoop()).qualify(path));
  }

  private void write(
      Relation rows,
      TableInfo table,
      Map<String, String> more,
      String path,
      SaveMode mode,
      Registration registration) {
    TableInfo.InFiles files = (TableInfo.InFiles) table.content();
    write(
        rows,
        files.format(),
        overlaid(files.options(), more),
        path,
        mode,
        Lists.map(table.partitionColumns(), StructField::name),
        registration);
  }

  private static Map<String, String> overlaid(
      Map<String, String> options, Map<String, String> more) {
    Map<String, String> all = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    all.putAll(options);
    all.putAll(more);
    return all;
  }

  /**
   * @param options those of the write, beside the table's own
   */
  public void insert(Command.Target target, Relation query, Map<String, String> options) {
    TableInfo table = tables.table(target.name());
    PartitionSpec spec = new PartitionSpec(table, target.partition(), session.environment());
    List<String> names =
        target.columns() != null && target.columns().isEmpty()
            ? List.of(query.schema().fieldNames())
            : target.columns();
    Relation rows = new Assignment(table, session).of(query, names, spec);
    SaveMode mode = target.overwrites() ? SaveMode.Overwrite : SaveMode.Append;
    if (table.content() instanceof TableInfo.InDatabase database) {
      toDatabase(
          rows, overlaid(overlaid(database.options(), options), Map.of("truncate", "true")), mode);
      return;
    }
    TableInfo.InFiles files = CatalogErrors.filesOf(table, "INSERT");
    if (Listing.isPattern(files.location()) && tables.storage().find(files.location()) == null) {
      throw SqlErrors.analysis(
          "UNSUPPORTED_INSERT.MULTI_PATH",
          "The location of %s is the pattern %s, and rows can only go to a folder. Write them by path.",
          table.name(),
          files.location());
    }
    // What decides how the table's files are read also decides how they are written.
    Map<String, String> given = overlaid(options, files.options());
    if (files.partitionColumns() == 0) {
      write(rows, table, given, files.location(), mode, Registration.BY_PATH);
      return;
    }
    List<PartitionInfo> known = tables.metastore().partitions(table.name());
    if (target.ifAbsent() && spec.isWhole() && Lists.any(known, spec::matches)) {
      return;
    }
    boolean isDynamic =
        tables
            .options(given)
            .get(OVERWRITE_MODE, FileSettings.PARTITION_OVERWRITE_MODE)
            .equalsIgnoreCase("dynamic");
    List<String> cleared =
        target.overwrites() && (spec.isWhole() || !isDynamic)
            ? Lists.map(Lists.filter(known, spec::matches), PartitionInfo::name)
            : List.of();
    write(
        rows,
        table,
        overlaid(given, Map.of(OVERWRITE_MODE, "dynamic")),
        files.location(),
        mode,
        new Insertion(table, known, cleared, spec.isWhole() ? List.of(spec.name()) : List.of()));
  }

  /** Records the partitions of an insert into a partitioned table. */
  private final class Insertion implements Registration {
    private final TableInfo table;
    private final Map<String, PartitionInfo> known = new HashMap<>();
    private final List<String> cleared;
    private final List<String> named;

    /**
     * @param cleared the partitions that lose their rows, whether or not they get new ones
     * @param named the partitions that exist afterwards, even without rows
     */
    Insertion(
        TableInfo table, List<PartitionInfo> known, List<String> cleared, List<String> named) {
      this.table = table;
      known.forEach(partition -> this.known.put(partition.name(), partition));
      this.cleared = cleared;
      this.named = named;
    }

    @Override
    public @Nullable String locationOf(String partition) {
      return known.containsKey(partition) ? known.get(partition).location() : null;
    }

    @Override
    public Collection<String> replacedBy(List<String> written) {
      return new TreeSet<>(Lists.concat(cleared, written));
    }

    @Override
    public void record(List<String> written) {
      tables
          .metastore()
          .changePartitions(
              table.name(),
              cleared,
              Lists.map(
                  Lists.concat(written, named), name -> new PartitionInfo(name, locationOf(name))));
    }
  }

  /** What saveAsTable and CREATE TABLE AS do. */
  public void save(List<String> path, SaveMode mode, Command.Clauses clauses, Relation query) {
    TableName name = tables.nameOf(path);
    TableInfo old = tables.metastore().table(name);
    if (old != null && mode == SaveMode.ErrorIfExists) {
      throw CatalogErrors.tableExists(name);
    } else if (old != null && mode == SaveMode.Append) {
      checkSameLayout(old, clauses);
      insert(
          new Command.Target(
              List.of(name.database(), name.table()), List.of(), false, false, List.of()),
          query,
          clauses.options());
    } else if (old == null || mode == SaveMode.Overwrite) {
      create(name, old, mode, clauses, query);
    }
  }

  private void checkSameLayout(TableInfo table, Command.Clauses clauses) {
    Environment environment = session.environment();
    List<String> partitionBy =
        Lists.map(table.partitionColumns(), column -> environment.key(column.name()));
    String format = table.content() instanceof TableInfo.InFiles files ? files.format() : "jdbc";
    if ((clauses.format() != null
            && !Formats.keyOf(clauses.format(), session.settings()).equals(format))
        || (!clauses.partitionBy().isEmpty()
            && !Lists.map(clauses.partitionBy(), environment::key).equals(partitionBy))) {
      throw SqlErrors.analysis(
          "_LEGACY_ERROR_TEMP_1160",
          "The table %s is %s, partitioned by %s. Append in that format and with those columns, or name neither.",
          table.name(),
          format,
          partitionBy);
    }
  }

  private void create(
      TableName name,
      @Nullable TableInfo old,
      SaveMode mode,
      Command.Clauses clauses,
      Relation query) {
    NewTables newTables = new NewTables(session);
    TableInfo table = newTables.define(name, query.schema(), clauses);
    TableInfo.InFiles files = CatalogErrors.filesOf(table, "A new table with rows");
    Relation rows =
        new Assignment(table, session)
            .of(
                query,
                List.of(query.schema().fieldNames()),
                new PartitionSpec(table, List.of(), session.environment()));
    TableInfo.InFiles oldFiles = old == null ? null : CatalogErrors.filesOf(old, "An overwrite");
    boolean staysInPlace = oldFiles != null && oldFiles.location().equals(files.location());
    Map<String, String> wholly = Map.of(OVERWRITE_MODE, "static");
    if (!staysInPlace
        && (files.isManaged() || mode == SaveMode.ErrorIfExists || mode == SaveMode.Ignore)) {
      newTables.checkEmpty(name, files.location());
    }
    Consumer<List<String>> register =
        written -> {
          if (!tables
              .metastore()
              .createTable(
                  table,
                  files.partitionColumns() == 0
                      ? List.of()
                      : Lists.map(written, partition -> new PartitionInfo(partition, null)),
                  mode == SaveMode.Overwrite)) {
            throw CatalogErrors.tableExists(name);
          }
        };
    if (staysInPlace || !files.isManaged()) {
      write(
          rows,
          table,
          staysInPlace ? wholly : Map.of(),
          files.location(),
          mode == SaveMode.Overwrite ? mode : SaveMode.Append,
          Registration.of(register));
      if (!staysInPlace && files.partitionColumns() > 0) {
        new PartitionChanges(session)
            .run(new Command.Repair(List.of(name.database(), name.table()), true, false));
      }
    } else {
      writeAside(rows, table, files.location(), register);
    }
    if (old != null
        && oldFiles != null
        && !Locations.isWithin(files.location(), oldFiles.location())) {
      new Definitions(session).removeFiles(old);
    }
  }

  /**
   * The folder gets its name only once it is whole, so a job that dies does not block the next one.
   */
  private void writeAside(
      Relation rows, TableInfo table, String location, Consumer<List<String>> register) {
    Storage storage = tables.storage();
    String aside =
        Locations.child(Locations.parentOf(location), "_spindle-new-" + UUID.randomUUID());
    List<String> partitions = new ArrayList<>();
    try {
      write(
          rows,
          table,
          Map.of(),
          aside,
          SaveMode.ErrorIfExists,
          Registration.of(partitions::addAll));
      new NewTables(session).checkEmpty(table.name(), location);
      storage.deleteIfEmpty(location);
      storage.move(aside, location);
      try {
        register.accept(partitions);
      } catch (Exception failure) {
        storage.move(location, aside);
        throw failure;
      }
    } finally {
      storage.delete(aside);
    }
    tables.changed(location);
  }

  public void truncate(Command.Truncate truncate) {
    TableInfo table = tables.table(truncate.name());
    TableInfo.InFiles files = CatalogErrors.filesOf(table, "TRUNCATE TABLE");
    if (!files.isManaged()) {
      throw SqlErrors.analysis(
          "UNSUPPORTED_FEATURE.TRUNCATE_EXTERNAL_TABLE",
          "%s is external, and its files are not the catalog's to remove. Use INSERT OVERWRITE.",
          table.name());
    }
    List<PartitionInfo> emptied =
        new PartitionChanges(session)
            .matching(table, truncate.partition(), truncate.partition().isEmpty());
    List<String> names = Lists.map(emptied, PartitionInfo::name);
    Relation none = session.local(table.schema(), List.of());
    write(
        none,
        table,
        Map.of(OVERWRITE_MODE, "dynamic"),
        files.location(),
        SaveMode.Overwrite,
        files.partitionColumns() == 0
            ? Registration.BY_PATH
            : new Insertion(table, emptied, names, names));
  }
}
