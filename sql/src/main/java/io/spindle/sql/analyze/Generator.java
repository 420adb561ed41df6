package io.spindle.sql.analyze;

import io.spindle.sql.expr.Attribute;
import io.spindle.sql.expr.AttributeIds;
import io.spindle.sql.expr.Expr;
import io.spindle.sql.function.BoundGenerator;
import io.spindle.sql.function.Functions;
import io.spindle.sql.plan.Definition;
import io.spindle.sql.plan.Explode;
import io.spindle.sql.plan.Plan;
import io.spindle.sql.plan.Project;
import io.spindle.sql.scope.Environment;
import io.spindle.sql.scope.Input;
import io.spindle.sql.scope.Messages;
import io.spindle.sql.scope.Relation;
import io.spindle.sql.scope.Slot;
import io.spindle.sql.scope.Slots;
import io.spindle.sql.support.Lists;
import io.spindle.sql.syntax.Term;
import io.spindle.sql.type.Types;
import io.spindle.sql.vector.Layout;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.apache.spark.sql.AnalysisException;
import org.apache.spark.sql.types.ArrayType;
import org.apache.spark.sql.types.DataType;

/**
 * One call of a function that gives several rows.
 *
 * @param columns its results, in terms of the position and the element
 */
record Generator(
    Expr collection,
    boolean outer,
    Attribute position,
    Attribute element,
    List<String> names,
    List<Expr> columns) {
  static boolean isCalledBy(Term term, Environment environment) {
    return term instanceof Term.Apply call
        && Functions.kindOf(call.function()) == Functions.Kind.GENERATOR
        && environment.catalog().function(call.function()) == null;
  }

  /**
   * @param aliases a name for each column, or none
   */
  static Generator of(
      Term.Apply call,
      boolean alwaysOuter,
      List<String> aliases,
      Resolver resolver,
      Environment environment) {
    return Messages.at(
        call.position(),
        () -> {
          BoundGenerator bound =
              Functions.generator(
                  call.function(), resolver.calls().arguments(call), environment.semantics());
          if (!aliases.isEmpty() && aliases.size() != bound.names().size()) {
            throw AnalysisException.raise(
                "UDTF_ALIAS_NUMBER_MISMATCH",
                "%s gives the columns %s, which cannot be named %s."
                    .formatted(call.function(), bound.names(), aliases));
          }
          boolean outer = alwaysOuter || bound.outer();
          Attribute position = environment.ids().fresh("position", Types.INT, outer);
          DataType type = bound.collection().type();
          Attribute element =
              environment
                  .ids()
                  .fresh(
                      "element",
                      Layout.elementOf(type),
                      outer || (type instanceof ArrayType array && array.containsNull()));
          return new Generator(
              bound.collection(),
              outer,
              position,
              element,
              aliases.isEmpty() ? bound.names() : aliases,
              bound.columns(position, element));
        });
  }

  Plan plan(Plan rows, UnaryOperator<Expr> restate, AttributeIds ids) {
    List<Definition> before = new ArrayList<>();
    Expr lifted = Subqueries.lift(restate.apply(collection), before, ids);
    return new Explode(Project.extend(rows, before), lifted, outer, position, element);
  }

  /** The input's columns followed by the generator's. */
  Relation beside(Input input, List<String> qualifier, AttributeIds ids) {
    List<Definition> definitions = new ArrayList<>();
    for (Expr column : columns) {
      definitions.add(new Definition(ids.fresh(names.get(definitions.size()), column), column));
    }
    Slots slots =
        input
            .relation()
            .slots()
            .plus(
                Lists.map(
                    definitions,
                    definition -> Slot.of(definition.attribute()).qualifiedBy(qualifier)));
    return input
        .relation()
        .then(
            new Project(plan(input.plan(), expr -> expr, ids), definitions, slots.attributes()),
            slots);
  }
}
