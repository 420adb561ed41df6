package io.spindle.sql.catalog;

import io.spindle.storage.Locations;
import org.jspecify.annotations.Nullable;

/**
 * A partition.
 *
 * @param name its values, escaped as in the names of folders: day=1/hour=2
 * @param location null if it lies at its name below its table's folder
 */
public record PartitionInfo(String name, @Nullable String location) {
  public String locationIn(TableInfo.InFiles table) {
    return location != null ? location : Locations.child(table.location(), name);
  }

  /** The same partition after a folder has been moved. */
  PartitionInfo moved(String from, String to) {
    return location != null && Locations.isWithin(location, from)
        ? new PartitionInfo(name, to + location.substring(from.length()))
        : this;
  }
}
