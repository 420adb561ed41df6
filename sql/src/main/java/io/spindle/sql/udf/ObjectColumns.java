package io.spindle.sql.udf;

import io.spindle.conf.Settings;
import io.spindle.sql.row.RowReader;
import io.spindle.sql.vector.Vector;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;

/** Reads columns as users' objects. Equal readers give the same objects. */
record ObjectColumns(boolean javaTime) implements Serializable {
  ObjectColumns(Settings settings) {
    this(settings.get(RowReader.JAVA_TIME));
  }

  /** For each column, the object of a row. */
  List<IntFunction<@Nullable Object>> read(Vector[] columns, List<DataType> types) {
    RowReader reader = new RowReader(new StructType(), javaTime);
    List<IntFunction<@Nullable Object>> objects = new ArrayList<>();
    for (int i = 0; i < columns.length; i++) {
      objects.add(reader.byRow(columns[i], types.get(i)));
    }
    return objects;
  }
}
