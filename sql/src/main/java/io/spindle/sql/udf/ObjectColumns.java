package io.spindle.sql.udf;

import io.spindle.conf.Settings;
import io.spindle.sql.row.RowReader;
import io.spindle.sql.vector.Vector;
import java.io.Serializable;
import java.util.Arrays;
import java.util.List;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;

/** Reads columns as users' objects. Equal readers give the same objects. */
record ObjectColumns(boolean javaTime) implements Serializable {
  ObjectColumns(Settings settings) {
    this(settings.get(RowReader.JAVA_TIME));
  }

  @Nullable Object[][] read(Vector[] columns, List<DataType> types) {
    RowReader reader = new RowReader(new StructType(), javaTime);
    @Nullable Object[][] objects = new Object[columns.length][];
    Arrays.setAll(objects, i -> reader.objects(columns[i], types.get(i)));
    return objects;
  }
}
