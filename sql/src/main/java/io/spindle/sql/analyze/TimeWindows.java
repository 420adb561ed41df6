package io.spindle.sql.analyze;

import io.spindle.sql.expr.Expr;
import io.spindle.sql.plan.Project;
import io.spindle.sql.scope.Environment;
import io.spindle.sql.scope.Relation;
import io.spindle.sql.scope.Slot;
import io.spindle.sql.support.Lists;
import io.spindle.sql.syntax.SelectList;
import io.spindle.sql.syntax.Term;
import io.spindle.sql.syntax.Term.Apply;
import io.spindle.sql.syntax.WindowClause;
import io.spindle.sql.syntax.WindowClause.Edge;
import io.spindle.sql.syntax.WindowClause.Extent;
import io.spindle.sql.syntax.WindowClause.Side;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.apache.spark.sql.AnalysisException;

/**
 * The functions {@code window}, which repeats each row once for each span of time that it lies in,
 * and {@code session_window}, whose spans depend on the other rows of the group. The span is
 * computed before the SELECT that calls either, as a hidden column.
 */
final class TimeWindows {
  static final String FIXED = "window";
  static final String SESSION = "session_window";

  private final Context context;
  private Relation rows;

  private TimeWindows(Context context, Relation rows) {
    this.context = context;
    this.rows = rows;
  }

  static Relation expand(Context context, Relation from, SelectList list) {
    List<Term> keys = list.groupBy() == null ? List.of() : list.groupBy().keys();
    List<Apply> calls = callsIn(Lists.concat(keys, list.items()));
    if (calls.isEmpty()
        || context.environment().catalog().function(calls.get(0).function()) != null) {
      return from;
    } else if (calls.stream().map(ResultNames::describe).distinct().count() > 1) {
      throw AnalysisException.raise(
          "UNSUPPORTED_FEATURE",
          "One SELECT can have only one time window. Compute the others in subqueries.");
    }
    Apply call = calls.get(0);
    TimeWindows windows = new TimeWindows(context, from);
    Term span =
        call.function().equals(FIXED)
            ? Apply.of(
                "explode",
                new Apply("time windows", call.arguments(), call.modifiers(), call.position()))
            : windows.session(call, Lists.filter(keys, key -> callsIn(List.of(key)).isEmpty()));
    Slot slot = windows.add(span, call.function()).slot();
    return Relation.joined(
        new Project(windows.rows.plan(), List.of(), from.attributes()),
        from.columns(),
        Lists.concat(List.of(slot), from.hidden()),
        List.of(from));
  }

  static Expr resolve(Apply call, Resolver resolver, Environment environment) {
    List<Slot> spans = resolver.input().relation().hidden().named(call.function(), environment);
    if (spans.isEmpty()) {
      throw AnalysisException.raise(
          "UNSUPPORTED_EXPR_FOR_OPERATOR",
          "A time window can only be selected or grouped by. Select it first, then use its column.");
    }
    resolver.readAs(call, Term.Name.of(call.function()));
    return resolver.resolve(new Selection.Exactly(spans.get(0)));
  }

  /** A row starts a new session if it comes after the gaps of all the rows before it. */
  private Term session(Apply call, List<Term> keys) {
    Term own =
        add(new Apply("session span", call.arguments(), call.modifiers(), call.position()), "");
    Term start = new Term.Extract(own, Term.Constant.of("start"));
    Term end = new Term.Extract(own, Term.Constant.of("end"));
    rows = new Steps(context).filter(rows, Apply.of("<", start, end));
    List<Term.Order> order = List.of(Term.Order.of(start));
    Term reached =
        add(
            new Term.Over(
                Apply.of("max", end),
                new WindowClause(
                    null,
                    keys,
                    order,
                    new Extent(true, Edge.FIRST, new Edge(Side.PRECEDING, Term.Constant.of(1))))),
            "");
    Term number =
        add(
            new Term.Over(
                Apply.of("count_if", Apply.of(">", start, reached)),
                new WindowClause(null, keys, order, null)),
            "");
    WindowClause whole =
        new WindowClause(null, Lists.concat(keys, List.of(number)), List.of(), null);
    return Apply.of(
        "struct",
        Term.Alias.of(new Term.Over(Apply.of("min", start), whole), "start"),
        Term.Alias.of(new Term.Over(Apply.of("max", end), whole), "end"));
  }

  private Selection.Exactly add(Term value, String name) {
    rows = Selection.append(context, rows, List.of(Term.Alias.of(value, name)));
    return new Selection.Exactly(rows.columns().get(rows.columns().size() - 1));
  }

  private static List<Apply> callsIn(List<Term> terms) {
    List<Apply> calls = new ArrayList<>();
    Deque<Term> pending = new ArrayDeque<>(terms);
    while (!pending.isEmpty()) {
      Term term = pending.pop();
      if (term instanceof Apply call
          && (call.function().equals(FIXED) || call.function().equals(SESSION))) {
        calls.add(call);
      } else {
        pending.addAll(term.parts());
      }
    }
    return calls;
  }
}
