package io.spindle.sql.catalog;

import io.spindle.sql.support.Lists;
import io.spindle.storage.commit.PreparedCommit;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** The next state of a catalog, while it is being worked out. */
final class Draft {
  final Map<String, DatabaseInfo> databases;
  final Map<TableName, String> tables;

  private final VersionLog log;
  private final CatalogJson.Version base;
  private final List<PendingChange> pending;

  /** The files of tables that were written for this draft. */
  private final List<String> written = new ArrayList<>();

  Draft(VersionLog log, CatalogJson.Version base) {
    this.log = log;
    this.base = base;
    this.databases = new TreeMap<>(base.databases());
    this.tables = new LinkedHashMap<>(base.tables());
    this.pending = new ArrayList<>(base.pending());
  }

  CatalogJson.StoredTable get(TableName name) {
    String id = tables.get(name);
    if (id == null) {
      throw CatalogErrors.noTable(name);
    }
    return log.table(id);
  }

  CatalogJson.StoredTable remove(TableName name) {
    CatalogJson.StoredTable old = get(name);
    tables.remove(name);
    return old;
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
    written.add(id);
    tables.put(table.name(), id);
  }

  void resolve(PendingChange change, PreparedCommit.Outcome outcome) {
    if (outcome != PreparedCommit.Outcome.UNDECIDED) {
      pending.remove(change);
    }
    if (outcome == PreparedCommit.Outcome.COMMITTED) {
      change.removed().forEach(tables::remove);
      tables.putAll(change.added());
    }
  }

  /** Has what became of the tables since they were {@code before} wait for a commit. */
  void defer(Map<TableName, String> before, PreparedCommit commit) {
    Map<TableName, String> added = new LinkedHashMap<>(tables);
    added.entrySet().removeAll(before.entrySet());
    pending.add(
        new PendingChange(
            commit,
            Lists.filter(before.keySet(), name -> !tables.containsKey(name)),
            Map.copyOf(added)));
    tables.clear();
    tables.putAll(before);
  }

  CatalogJson.Version version() {
    CatalogJson.Version next = new CatalogJson.Version(databases, tables, pending, List.of());
    Set<String> obsolete = base.ids();
    obsolete.removeAll(next.ids());
    return new CatalogJson.Version(databases, tables, pending, List.copyOf(obsolete));
  }

  /** For a draft that is known not to have been stored. */
  void discard() {
    written.forEach(log::removeTable);
  }
}
