package io.spindle.sql.optimize;

import static java.util.Objects.requireNonNull;

import io.spindle.sql.aggregate.InTwoSteps;
import io.spindle.sql.expr.AggregateFunction;
import io.spindle.sql.expr.And;
import io.spindle.sql.expr.Attribute;
import io.spindle.sql.expr.AttributeIds;
import io.spindle.sql.expr.Case;
import io.spindle.sql.expr.Comparison;
import io.spindle.sql.expr.Expr;
import io.spindle.sql.expr.Literal;
import io.spindle.sql.plan.Aggregate;
import io.spindle.sql.plan.AggregateCall;
import io.spindle.sql.plan.Expand;
import io.spindle.sql.plan.Plan;
import io.spindle.sql.plan.Plans;
import io.spindle.sql.support.Lists;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import org.apache.spark.sql.types.DataTypes;

/**
 * Computes DISTINCT aggregates with two plain ones: the first also groups by their arguments, and
 * so leaves each combination once. Several lists of arguments each get a copy of the rows, in which
 * the other lists are null.
 */
final class DistinctAggregates {
  private final AttributeIds ids;

  DistinctAggregates(AttributeIds ids) {
    this.ids = ids;
  }

  Plan apply(Plan plan) {
    return Plans.transformUp(
        plan,
        node ->
            node instanceof Aggregate aggregate
                    && Lists.any(aggregate.calls(), AggregateCall::distinct)
                ? split(aggregate)
                : node);
  }

  /** What a call must see once: its filter's outcome, and its arguments where that is true. */
  private static List<Expr> inputsOf(AggregateCall call) {
    return call.filter().equals(Literal.TRUE)
        ? call.arguments()
        : Lists.concat(
            Lists.map(
                call.arguments(),
                argument -> Case.of(call.filter(), argument, Literal.ofNull(argument.type()))),
            List.of(call.filter()));
  }

  private Plan split(Aggregate aggregate) {
    Map<List<Expr>, List<Attribute>> lists = new LinkedHashMap<>();
    for (AggregateCall call : Lists.filter(aggregate.calls(), AggregateCall::distinct)) {
      lists.computeIfAbsent(
          inputsOf(call),
          inputs -> Lists.map(inputs, input -> ids.fresh("distinct", input.type(), true)));
    }
    List<List<Expr>> inputLists = List.copyOf(lists.keySet());
    Attribute copy = ids.fresh("copy", DataTypes.IntegerType, false);
    List<Attribute> added = new ArrayList<>(inputLists.size() > 1 ? List.of(copy) : List.of());
    lists.values().forEach(added::addAll);
    IntFunction<Expr> isCopy =
        number ->
            inputLists.size() > 1
                ? Comparison.equal(copy, Literal.ofLong(number, copy.type()))
                : Literal.TRUE;

    List<AggregateCall> first = new ArrayList<>();
    List<AggregateCall> second = new ArrayList<>();
    for (AggregateCall call : aggregate.calls()) {
      if (call.distinct()) {
        List<Expr> inputs = List.copyOf(requireNonNull(lists.get(inputsOf(call))));
        int count = call.arguments().size();
        Expr filter =
            And.of(
                isCopy.apply(inputLists.indexOf(inputsOf(call))),
                And.of(inputs.subList(count, inputs.size())));
        second.add(
            new AggregateCall(
                call.output(),
                call.function(),
                List.copyOf(inputs.subList(0, count)),
                false,
                filter));
      } else {
        AggregateFunction partial = new InTwoSteps(call.function(), true);
        Attribute state = ids.fresh(partial.name(), partial.type(), false);
        first.add(
            new AggregateCall(
                state, partial, call.arguments(), false, And.of(isCopy.apply(0), call.filter())));
        second.add(
            new AggregateCall(
                call.output(),
                new InTwoSteps(call.function(), false),
                List.of(state),
                false,
                Literal.TRUE));
      }
    }
    Plan copies = new Expand(aggregate.child(), variantsOf(inputLists), added);
    return new Aggregate(
        new Aggregate(copies, Lists.concat(aggregate.keys(), added), first),
        aggregate.keys(),
        second);
  }

  private static List<List<Expr>> variantsOf(List<List<Expr>> inputLists) {
    List<List<Expr>> variants = new ArrayList<>();
    for (List<Expr> own : inputLists) {
      List<Expr> variant = new ArrayList<>();
      if (inputLists.size() > 1) {
        variant.add(Literal.ofLong(variants.size(), DataTypes.IntegerType));
      }
      for (List<Expr> inputs : inputLists) {
        variant.addAll(
            inputs.equals(own) ? inputs : Lists.map(inputs, input -> Literal.ofNull(input.type())));
      }
      variants.add(variant);
    }
    return variants;
  }
}
