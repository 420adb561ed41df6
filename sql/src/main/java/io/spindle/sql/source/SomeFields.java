package io.spindle.sql.source;

import io.spindle.lineage.Node;
import io.spindle.sql.expr.Attribute;
import io.spindle.sql.expr.Expr;
import io.spindle.sql.expr.Exprs;
import io.spindle.sql.vector.ArrayVector;
import io.spindle.sql.vector.Batch;
import io.spindle.sql.vector.Layout;
import io.spindle.sql.vector.StructVector;
import io.spindle.sql.vector.Vector;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.spark.sql.types.ArrayType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;

/**
 * A table of which some nested fields are not read. Columns keep their types, with nulls there.
 *
 * @param narrowed by position in the schema, the type to read instead
 */
public record SomeFields(Table whole, Map<Integer, DataType> narrowed) implements Table {
  @Override
  public String describe() {
    return whole.describe()
        + " reading "
        + narrowed.values().stream().map(DataType::simpleString).toList();
  }

  @Override
  public StructType schema() {
    return whole.schema();
  }

  @Override
  public boolean isRepeatable() {
    return whole.isRepeatable();
  }

  @Override
  public boolean isPartitionedBy(int column) {
    return whole.isPartitionedBy(column);
  }

  @Override
  public TableStatistics statistics(ScanRequest request, QueryContext context) {
    return whole.statistics(request, context);
  }

  @Override
  public Node<Batch> scan(ScanRequest request, QueryContext context) {
    List<Attribute> read = new ArrayList<>();
    Set<Attribute> changed = new HashSet<>();
    for (Attribute column : request.output()) {
      DataType type = narrowed.get(request.columns().get(read.size()));
      read.add(
          type == null
              ? column
              : new Attribute(column.id(), column.name(), type, column.nullable()));
      if (type != null) {
        changed.add(column);
      }
    }
    List<Expr> filters =
        request.filters().stream()
            .filter(filter -> Collections.disjoint(Exprs.references(filter), changed))
            .toList();
    List<DataType> from = Exprs.types(read);
    List<DataType> to = Exprs.types(request.output());
    return new MappedBatches(
        whole.scan(new ScanRequest(request.columns(), read, filters), context),
        batch ->
            Batch.lazy(
                batch.size(),
                batch.width(),
                (column, rows) ->
                    pad(batch.column(column, rows), from.get(column), to.get(column))));
  }

  private static Vector pad(Vector vector, DataType read, DataType declared) {
    if (read instanceof ArrayType array && vector instanceof ArrayVector arrays) {
      return arrays.withElements(
          pad(arrays.elements(), array.elementType(), Layout.elementOf(declared)));
    }
    if (!(read instanceof StructType some && vector instanceof StructVector structs)) {
      return vector;
    }
    StructField[] all = ((StructType) declared).fields();
    Vector[] fields = new Vector[all.length];
    for (int i = 0, next = 0; i < all.length; i++) {
      if (next < some.length() && some.apply(next).name().equals(all[i].name())) {
        fields[i] = pad(structs.field(next), some.apply(next++).dataType(), all[i].dataType());
      } else {
        fields[i] = Vector.ofNulls(all[i].dataType(), vector.size());
      }
    }
    return new StructVector(vector.size(), fields, vector.nulls());
  }
}
