package io.spindle.sql.catalog;

import io.spindle.sql.support.Lists;
import io.spindle.sql.type.SqlErrors;
import io.spindle.storage.Storage;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A metastore in the warehouse's folder. A change is worked out from the newest state, and again if
 * another application has got its own in first.
 */
public final class FileMetastore implements Metastore {
  private final VersionLog log;

  public FileMetastore(Storage storage, String warehouse) {
    log = new VersionLog(storage, warehouse);
  }

  /** The next state, while it is being worked out. */
  private final class Draft {
    final Map<String, DatabaseInfo> databases;
    final Map<TableName, String> tables;
    final List<String> added = new ArrayList<>();
    final List<String> obsolete = new ArrayList<>();

    Draft(CatalogJson.Version base) {
      databases = new TreeMap<>(base.databases());
      tables = new LinkedHashMap<>(base.tables());
    }

    CatalogJson.StoredTable remove(TableName name) {
      String id = tables.remove(name);
      if (id == null) {
        throw CatalogErrors.noTable(name);
      }
      obsolete.add(id);
      return log.table(id);
    }

    void add(TableInfo table, Collection<PartitionInfo> partitions) {
      if (!databases.containsKey(table.name().database())) {
        throw CatalogErrors.noDatabase(table.name().database());
      } else if (tables.containsKey(table.name())) {
        throw CatalogErrors.tableExists(table.name());
      }
      String id =
          log.addTable(
              new CatalogJson.StoredTable(
                  table,
                  partitions.stream().sorted(Comparator.comparing(PartitionInfo::name)).toList()));
      added.add(id);
      tables.put(table.name(), id);
    }
  }

  private synchronized <T> T change(Function<Draft, T> work) {
    while (true) {
      VersionLog.Snapshot base = log.latest();
      Draft draft = new Draft(base.version());
      T result = work.apply(draft);
      boolean isSame =
          draft.databases.equals(base.version().databases())
              && draft.tables.equals(base.version().tables());
      if (isSame
          || log.append(
              base, new CatalogJson.Version(draft.databases, draft.tables, draft.obsolete))) {
        return result;
      }
      draft.added.forEach(log::removeTable);
    }
  }

  @Override
  public synchronized List<DatabaseInfo> databases() {
    return List.copyOf(log.latest().version().databases().values());
  }

  @Override
  public boolean createDatabase(DatabaseInfo database) {
    return change(draft -> draft.databases.putIfAbsent(database.name(), database) == null);
  }

  @Override
  public List<TableInfo> dropDatabase(String name, boolean cascades) {
    return change(
        draft -> {
          List<TableName> tables =
              Lists.filter(draft.tables.keySet(), table -> table.database().equals(name));
          if (draft.databases.remove(name) == null) {
            throw CatalogErrors.noDatabase(name);
          } else if (!cascades && !tables.isEmpty()) {
            throw SqlErrors.analysis(
                "SCHEMA_NOT_EMPTY",
                "The database `%s` has tables. Drop them first, or add CASCADE.",
                name);
          }
          return Lists.map(tables, table -> draft.remove(table).table());
        });
  }

  @Override
  public synchronized List<String> tableNames(String database) {
    CatalogJson.Version version = log.latest().version();
    if (!version.databases().containsKey(database)) {
      throw CatalogErrors.noDatabase(database);
    }
    return version.tables().keySet().stream()
        .filter(name -> name.database().equals(database))
        .map(TableName::table)
        .sorted()
        .toList();
  }

  @Override
  public synchronized @Nullable TableInfo table(TableName name) {
    String id = log.latest().version().tables().get(name);
    return id == null ? null : log.table(id).table();
  }

  @Override
  public boolean createTable(
      TableInfo table, Collection<PartitionInfo> partitions, boolean replaces) {
    return change(
        draft -> {
          if (draft.tables.containsKey(table.name())) {
            if (!replaces) {
              return false;
            }
            draft.remove(table.name());
          }
          draft.add(table, partitions);
          return true;
        });
  }

  @Override
  public void alterTable(TableName name, UnaryOperator<TableInfo> change) {
    change(
        draft -> {
          CatalogJson.StoredTable old = draft.remove(name);
          draft.add(change.apply(old.table()), old.partitions());
          return true;
        });
  }

  @Override
  public @Nullable TableInfo dropTable(TableName name) {
    return change(
            draft ->
                draft.tables.containsKey(name)
                    ? Optional.of(draft.remove(name).table())
                    : Optional.<TableInfo>empty())
        .orElse(null);
  }

  @Override
  public synchronized List<PartitionInfo> partitions(TableName table) {
    return partitionsIn(log.latest().version().tables(), table);
  }

  private List<PartitionInfo> partitionsIn(Map<TableName, String> tables, TableName table) {
    String id = tables.get(table);
    if (id == null) {
      throw CatalogErrors.noTable(table);
    }
    return log.table(id).partitions();
  }

  @Override
  public void changePartitions(
      TableName table, Collection<String> dropped, Collection<PartitionInfo> added) {
    change(
        draft -> {
          List<PartitionInfo> old = partitionsIn(draft.tables, table);
          Map<String, PartitionInfo> next = new TreeMap<>();
          old.forEach(partition -> next.put(partition.name(), partition));
          dropped.forEach(next::remove);
          added.forEach(partition -> next.putIfAbsent(partition.name(), partition));
          if (!old.equals(List.copyOf(next.values()))) {
            draft.add(draft.remove(table).table(), next.values());
          }
          return true;
        });
  }
}
