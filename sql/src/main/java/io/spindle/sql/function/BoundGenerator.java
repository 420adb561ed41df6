package io.spindle.sql.function;

import io.spindle.sql.expr.Expr;
import io.spindle.sql.function.collection.Fields;
import io.spindle.sql.vector.Layout;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.spark.sql.types.StructType;

/**
 * A function that gives a row for each element of a collection.
 *
 * @param positioned whether the element's position is the first column
 * @param flattened whether the element is a struct whose fields are the other columns
 */
public record BoundGenerator(
    Expr collection, boolean outer, boolean positioned, boolean flattened) {
  /** The columns' names unless the query gives others. */
  public List<String> names() {
    List<String> names = new ArrayList<>(positioned ? List.of("pos") : List.of());
    names.addAll(
        flattened
            ? List.of(((StructType) Layout.elementOf(collection.type())).fieldNames())
            : List.of("col"));
    return names;
  }

  public List<Expr> columns(Expr position, Expr element) {
    List<Expr> columns = new ArrayList<>(positioned ? List.of(position) : List.of());
    columns.addAll(
        flattened
            ? IntStream.range(0, ((StructType) element.type()).length())
                .mapToObj(i -> Fields.at(element, i))
                .toList()
            : List.of(element));
    return columns;
  }
}
