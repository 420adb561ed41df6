package io.spindle.sql.catalog;

import io.spindle.storage.commit.PreparedCommit;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * The catalog's part of a write. It holds if that write commits, and until that is known nothing
 * else may change the tables that it names.
 *
 * @param removed the tables that go
 * @param added the id of each new table's file
 */
record PendingChange(PreparedCommit commit, List<TableName> removed, Map<TableName, String> added) {
  Stream<TableName> names() {
    return Stream.concat(removed.stream(), added.keySet().stream());
  }
}
