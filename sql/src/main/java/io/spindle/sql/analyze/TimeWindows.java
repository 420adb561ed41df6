package io.spindle.sql.analyze;

import io.spindle.sql.expr.Expr;
import io.spindle.sql.plan.Lists;
import io.spindle.sql.plan.Project;
import io.spindle.sql.syntax.SelectList;
import io.spindle.sql.syntax.Term;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.apache.spark.sql.AnalysisException;

/**
 * The function {@code window}, which repeats each row once for each span of time that it lies in.
 * The span is computed before the SELECT that calls it, as a hidden column.
 */
final class TimeWindows {
  static final String NAME = "window";

  private TimeWindows() {}

  static Relation expand(Context context, Relation from, SelectList list) {
    List<Term.Apply> calls =
        callsIn(
            list.groupBy() == null
                ? list.items()
                : Lists.concat(list.groupBy().keys(), list.items()));
    if (calls.isEmpty() || context.environment().catalog().function(NAME) != null) {
      return from;
    } else if (calls.stream().map(ResultNames::describe).distinct().count() > 1) {
      throw AnalysisException.raise(
          "UNSUPPORTED_FEATURE",
          "One SELECT can have only one time window. Compute the others in subqueries.");
    }
    Term.Apply call = calls.get(0);
    Term spans =
        new Term.Apply("time windows", call.arguments(), call.modifiers(), call.position());
    Relation expanded =
        Selection.append(
            context, from, List.of(Term.Alias.of(Term.Apply.of("explode", spans), NAME)));
    return Relation.joined(
        new Project(expanded.plan(), List.of(), from.attributes()),
        from.columns(),
        Lists.concat(List.of(expanded.columns().get(from.columns().size())), from.hidden()),
        List.of(from));
  }

  static Expr resolve(Term.Apply call, Resolver resolver, Environment environment) {
    List<Slot> spans = resolver.input().relation().hidden().named(NAME, environment);
    if (spans.isEmpty()) {
      throw AnalysisException.raise(
          "UNSUPPORTED_EXPR_FOR_OPERATOR",
          "A time window can only be selected or grouped by. Select it first, then use its column.");
    }
    resolver.readAs(call, Term.Name.of(NAME));
    return resolver.resolve(new Selection.Exactly(spans.get(0)));
  }

  private static List<Term.Apply> callsIn(List<Term> terms) {
    List<Term.Apply> calls = new ArrayList<>();
    Deque<Term> pending = new ArrayDeque<>(terms);
    while (!pending.isEmpty()) {
      Term term = pending.pop();
      if (term instanceof Term.Apply call && call.function().equals(NAME)) {
        calls.add(call);
      } else {
        pending.addAll(term.parts());
      }
    }
    return calls;
  }
}
