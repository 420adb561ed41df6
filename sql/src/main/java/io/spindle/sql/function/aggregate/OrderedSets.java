package io.spindle.sql.function.aggregate;

import static io.spindle.sql.type.Types.INT;
import static io.spindle.sql.type.Types.STRING;

import io.spindle.sql.expr.AggregateFunction;
import io.spindle.sql.expr.Case;
import io.spindle.sql.expr.Expr;
import io.spindle.sql.expr.IsNull;
import io.spindle.sql.expr.Literal;
import io.spindle.sql.function.bind.Arguments;
import io.spindle.sql.function.bind.TypeClass;
import io.spindle.sql.function.collection.Fields;
import io.spindle.sql.plan.SortKey;
import io.spindle.sql.type.SqlErrors;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.apache.spark.sql.types.DataType;

/** The aggregates that take WITHIN GROUP. */
public final class OrderedSets {
  private OrderedSets() {}

  public static AggregateFunction bind(Arguments a, List<SortKey> order) {
    if (a.name().equals("listagg") || a.name().equals("string_agg")) {
      return listed(a, order);
    } else if (!List.of("mode", "percentile_cont", "percentile_disc").contains(a.name())) {
      throw SqlErrors.analysis(
          "INVALID_SQL_SYNTAX.FUNCTION_WITH_UNSUPPORTED_SYNTAX",
          "%s takes no WITHIN GROUP. Sort its result, as in sort_array(collect_list(x)).",
          a.name());
    } else if (order.size() != 1) {
      throw SqlErrors.analysis(
          "INVALID_WITHIN_GROUP_EXPRESSION.WRONG_NUM_ORDERINGS",
          "%s takes one key in WITHIN GROUP.",
          a.name());
    }
    SortKey key = order.get(0);
    if (a.name().equals("mode")) {
      a.count(0).add(key.expr());
      return mode(a, key.ascending());
    }
    a.add(a.count(1).get(0));
    a.set(0, key.expr());
    return Percentiles.exact(a, a.name().equals("percentile_cont"), key.ascending());
  }

  /**
   * @param prefersLeast among values that are equally common
   */
  static AggregateFunction mode(Arguments a, boolean prefersLeast) {
    return Finished.of(
        "mode",
        Aggregates.tally(a),
        entries -> a.call("commonest value", entries, Literal.of(prefersLeast)));
  }

  /** Of structs of a key and a value, the values that have the greatest or least keys. */
  static AggregateFunction best(Arguments a, long count) {
    if (count < 1) {
      throw a.mismatch("VALUE_OUT_OF_RANGE", "the number of values must be positive.");
    }
    Expr direction = Literal.ofString(a.name().equals("max_by") ? "-" : "+");
    return Finished.of(
        a.name(),
        new Collect(a.type(0), false),
        all -> {
          Expr values =
              Fields.at(
                  a.call(
                      "slice",
                      a.call("sort by fields", all, direction),
                      Literal.ofLong(1, INT),
                      Literal.ofLong(count, INT)),
                  1);
          return unlessEmpty(a, all, values);
        });
  }

  private static Expr unlessEmpty(Arguments a, Expr array, Expr result) {
    return Case.of(
        a.call(">", a.call("array_size", array), Literal.ofLong(0, INT)),
        result,
        Literal.ofNull(result.type()));
  }

  static AggregateFunction listed(Arguments a, List<SortKey> order) {
    DataType type = a.count(1, 2).as(0, TypeClass.STRING_OR_BINARY).type();
    Expr separator =
        a.size() == 2 && a.constant(1, TypeClass.STRING_OR_BINARY) != null
            ? a.cast(a.get(1), STRING)
            : Literal.ofString("");
    // Null keys get a field of their own, so that each field has one plain direction.
    List<Expr> fields = new ArrayList<>(List.of(a.keep(1).castTo(0, STRING)));
    StringBuilder directions = new StringBuilder(" ");
    for (SortKey key : order) {
      fields.addAll(List.of(new IsNull(key.expr()), key.expr()));
      directions.append(key.nullsFirst() ? '-' : '+').append(key.ascending() ? '+' : '-');
    }
    Expr entry = Fields.struct(Collections.nCopies(fields.size(), "field"), fields);
    a.set(0, Case.of(new IsNull(a.get(0)), Literal.ofNull(entry.type()), entry));
    return Finished.of(
        a.name(),
        new Collect(entry.type(), false),
        all ->
            unlessEmpty(
                a,
                all,
                a.cast(
                    a.call(
                        "array_join",
                        Fields.at(
                            order.isEmpty()
                                ? all
                                : a.call(
                                    "sort by fields", all, Literal.ofString(directions.toString())),
                            0),
                        separator),
                    type)));
  }
}
