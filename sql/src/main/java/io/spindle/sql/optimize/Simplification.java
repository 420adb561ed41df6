package io.spindle.sql.optimize;

import io.spindle.sql.eval.ExprCompiler;
import io.spindle.sql.expr.And;
import io.spindle.sql.expr.Call;
import io.spindle.sql.expr.Case;
import io.spindle.sql.expr.Coalesce;
import io.spindle.sql.expr.Comparison;
import io.spindle.sql.expr.Comparison.Kind;
import io.spindle.sql.expr.Condition;
import io.spindle.sql.expr.Expr;
import io.spindle.sql.expr.Exprs;
import io.spindle.sql.expr.InList;
import io.spindle.sql.expr.Lambda;
import io.spindle.sql.expr.Literal;
import io.spindle.sql.expr.Not;
import io.spindle.sql.expr.Or;
import io.spindle.sql.plan.Let;
import io.spindle.sql.support.Lists;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DecimalType;
import org.apache.spark.sql.types.IntegralType;

/** Folds constants, and brings conditions into the forms that other rules and scans look for. */
public final class Simplification {
  private Simplification() {}

  public static Expr apply(Expr expr) {
    return Exprs.transformUp(expr, Simplification::simplify);
  }

  private static Expr simplify(Expr expr) {
    if (isConstant(expr)) {
      return fold(expr);
    } else if (EarlyTest.isNeedless(expr)) {
      return EarlyTest.original(expr);
    } else if (expr instanceof Call let
        && let.operation() instanceof Let
        && let.arguments().get(0) instanceof Literal value) {
      Lambda body = Let.bodyOf(let);
      return apply(Exprs.substitute(body.body(), Map.of(body.parameters().get(0), value)));
    } else if (expr instanceof Comparison comparison
        && comparison.nullable()
        && Lists.any(
            comparison.children(), side -> side instanceof Literal value && value.isNull())) {
      return Literal.ofNull(comparison.type());
    } else if (expr instanceof Comparison comparison) {
      Comparison bare =
          new Comparison(
              comparison.kind(),
              withoutWidening(comparison.left()),
              withoutWidening(comparison.right()));
      return bare.left() instanceof Literal ? bare.flip() : bare;
    } else if (expr instanceof InList in) {
      Expr value = withoutWidening(in.value());
      return in.options().size() == 1
          ? Comparison.equal(value, in.options().get(0))
          : new InList(value, in.options());
    } else if (expr instanceof Not not) {
      return negate(not.child());
    } else if (expr instanceof And and) {
      return and.children().contains(Literal.FALSE)
          ? Literal.FALSE
          : And.of(withoutRepeats(and.children()));
    } else if (expr instanceof Or or) {
      return or.children().contains(Literal.TRUE)
          ? Literal.TRUE
          : factor(Or.termsOf(Or.of(withoutRepeats(or.children()))));
    }
    return expr;
  }

  private static boolean isConstant(Expr expr) {
    boolean evaluable =
        expr instanceof Call call
            ? call.operation().isFoldable()
            : expr instanceof Condition || expr instanceof Case || expr instanceof Coalesce;
    return evaluable && Lists.all(expr.children(), Literal.class::isInstance);
  }

  private static Expr fold(Expr constant) {
    try {
      return ExprCompiler.fold(constant);
    } catch (Exception e) {
      return constant; // It fails when a row reaches it, and perhaps none does.
    }
  }

  /**
   * Drops a cast that leaves every value's vector as it is, which comparisons cannot tell from it.
   */
  private static Expr withoutWidening(Expr expr) {
    if (!(expr instanceof Call call && call.operation().name().equals("cast"))) {
      return expr;
    }
    DataType from = call.arguments().get(0).type();
    DataType to = call.type();
    boolean widens =
        (from instanceof DecimalType narrow && to instanceof DecimalType wide)
            ? narrow.scale() == wide.scale() && narrow.precision() <= wide.precision()
            : from instanceof IntegralType
                && to instanceof IntegralType
                && from.defaultSize() <= to.defaultSize();
    return widens ? withoutWidening(call.arguments().get(0)) : expr;
  }

  private static Expr negate(Expr condition) {
    if (condition instanceof Not not) {
      return not.child();
    } else if (condition instanceof And and) {
      return Or.of(Lists.map(and.children(), Simplification::negate));
    } else if (condition instanceof Or or) {
      return And.of(Lists.map(or.children(), Simplification::negate));
    } else if (condition instanceof Comparison comparison
        && comparison.kind() != Kind.NULL_SAFE_EQUAL) {
      Kind opposite =
          switch (comparison.kind()) {
            case LESS -> Kind.AT_LEAST;
            case AT_LEAST -> Kind.LESS;
            case GREATER -> Kind.AT_MOST;
            case AT_MOST -> Kind.GREATER;
            case NOT_EQUAL -> Kind.EQUAL;
            default -> Kind.NOT_EQUAL;
          };
      return new Comparison(opposite, comparison.left(), comparison.right());
    }
    return new Not(condition);
  }

  static List<Expr> withoutRepeats(List<Expr> terms) {
    Set<Expr> seen = new HashSet<>();
    return Lists.filter(terms, term -> seen.add(term) || !Exprs.isDeterministic(term));
  }

  /** Turns (a AND b) OR (a AND c) into a AND (b OR c), which may bare a join's keys. */
  private static Expr factor(List<Expr> alternatives) {
    if (alternatives.size() < 2) {
      return Or.of(alternatives);
    }
    List<Expr> common =
        Lists.filter(
            And.termsOf(alternatives.get(0)),
            term -> Exprs.isDeterministic(term) && !Exprs.canFail(term));
    for (int i = 1; i < alternatives.size() && !common.isEmpty(); i++) {
      common.retainAll(And.termsOf(alternatives.get(i)));
    }
    if (common.isEmpty()) {
      return Or.of(alternatives);
    }
    List<Expr> rests =
        Lists.map(
            alternatives,
            each -> And.of(Lists.filter(And.termsOf(each), term -> !common.contains(term))));
    return And.of(And.of(common), rests.contains(Literal.TRUE) ? Literal.TRUE : Or.of(rests));
  }
}
