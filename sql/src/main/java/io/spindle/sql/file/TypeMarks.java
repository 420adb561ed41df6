package io.spindle.sql.file;

import io.spindle.sql.support.Lists;
import io.spindle.sql.type.Types;
import io.spindle.storage.Entry;
import io.spindle.storage.Locations;
import io.spindle.storage.Storage;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.spark.sql.types.BinaryType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DecimalType;
import org.apache.spark.sql.types.StringType;
import org.jspecify.annotations.Nullable;

/**
 * Records the type of a partition column whose values look like another type's, as the name of an
 * empty file such as {@code .spindle-type.zip=string}. Other engines pass over it.
 */
public final class TypeMarks {
  private static final String PREFIX = ".spindle-type.";
  private static final Pattern DECIMAL = Pattern.compile("decimal\\(\\d{1,2},\\d{1,2}\\)");

  private TypeMarks() {}

  /**
   * The name of the mark that some partitions need for one of their columns, or null.
   *
   * @param names such as day=1/hour=2
   */
  public static @Nullable String of(
      String column, DataType type, List<String> names, int position) {
    boolean mayMislead =
        (type instanceof StringType || type instanceof BinaryType || type instanceof DecimalType)
            && PartitionValues.textsOf(names, position).stream()
                .anyMatch(
                    text -> text != null && !PartitionTypes.typeOf(text).equals(Types.STRING));
    return mayMislead
        ? PREFIX
            + PartitionNames.of(
                column, type instanceof DecimalType ? type.simpleString() : "string")
        : null;
  }

  /** The types that writes to a folder, or to one above it, have recorded for a column. */
  static List<DataType> find(String column, String folder, String table, Storage storage) {
    List<DataType> types = new ArrayList<>();
    for (String at = folder; ; at = Locations.parentOf(at)) {
      for (String name : Lists.map(storage.listIfPresent(at), Entry::name)) {
        String mark = name.startsWith(PREFIX) ? name.substring(PREFIX.length()) : "";
        if (PartitionNames.isPartition(mark) && PartitionNames.columnOf(mark).equals(column)) {
          String type = String.valueOf(PartitionNames.valueOf(mark));
          types.add(DECIMAL.matcher(type).matches() ? DataType.fromDDL(type) : Types.STRING);
        }
      }
      // A read may start at one partition of a table.
      if (Locations.isWithin(table, at) && !PartitionNames.isPartition(Locations.nameOf(at))) {
        return types;
      }
    }
  }
}
