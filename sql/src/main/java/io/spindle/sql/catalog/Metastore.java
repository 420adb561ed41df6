package io.spindle.sql.catalog;

import java.util.Collection;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The definitions of databases, tables and partitions, which several applications may share. Each
 * change is atomic and durable. A method that names a database or a table that is not there throws
 * what {@link CatalogErrors} makes, unless it says otherwise. Thread-safe.
 */
public interface Metastore {
  /** In the order of their names. */
  List<DatabaseInfo> databases();

  /** False if one of that name exists. */
  boolean createDatabase(DatabaseInfo database);

  /**
   * @param cascades whether its tables go with it; otherwise it must be empty
   * @return the tables that went
   */
  List<TableInfo> dropDatabase(String name, boolean cascades);

  /** The tables and views of a database, in order. */
  List<String> tableNames(String database);

  /** Null if it, or its database, is not there. */
  @Nullable TableInfo table(TableName name);

  /** False if one of that name exists and is not to be replaced. */
  boolean createTable(TableInfo table, Collection<PartitionInfo> partitions, boolean replaces);

  /**
   * @param change may give another name, which must be free. It may be called more than once
   */
  void alterTable(TableName name, UnaryOperator<TableInfo> change);

  /** The table that went, or null if there was none. */
  @Nullable TableInfo dropTable(TableName name);

  /** In the order of their names. */
  List<PartitionInfo> partitions(TableName table);

  /**
   * Drops some partitions by name, if they are there, and then adds those of some others that are
   * not.
   */
  void changePartitions(
      TableName table, Collection<String> dropped, Collection<PartitionInfo> added);
}
