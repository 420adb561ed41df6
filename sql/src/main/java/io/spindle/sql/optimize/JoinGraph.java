package io.spindle.sql.optimize;

import static java.util.Objects.requireNonNull;

import io.spindle.sql.expr.And;
import io.spindle.sql.expr.Attribute;
import io.spindle.sql.expr.Coalesce;
import io.spindle.sql.expr.Comparison;
import io.spindle.sql.expr.Expr;
import io.spindle.sql.expr.Exprs;
import io.spindle.sql.expr.Literal;
import io.spindle.sql.plan.Definition;
import io.spindle.sql.plan.Filter;
import io.spindle.sql.plan.Join;
import io.spindle.sql.plan.JoinCondition;
import io.spindle.sql.plan.JoinType;
import io.spindle.sql.plan.Plan;
import io.spindle.sql.plan.Project;
import io.spindle.sql.support.Lists;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A cluster of inner joins taken apart: its relations, its sets of equal columns, and its other
 * terms.
 */
final class JoinGraph {
  private final List<Attribute> output;
  private final List<Plan> relations = new ArrayList<>();
  private final List<Expr> terms = new ArrayList<>();
  private final List<Set<Attribute>> equalSets = new ArrayList<>();
  private final Map<Attribute, Expr> aliases = new LinkedHashMap<>();

  private final List<GuardedTerm> guarded = new ArrayList<>();
  private final Map<Attribute, Integer> owners = new HashMap<>();

  /** The relations that each term reads. Every set of relations here is a bit for each. */
  private final List<Long> links = new ArrayList<>();

  /** For each set of equal columns and each other comparison, the relations in it. */
  private final List<Long> edges = new ArrayList<>();

  /**
   * A term that can fail, and so waits for the relations that removed rows before it as the query
   * was written. If it was a key, its operands are computed for all the rows of their sides, and
   * each waits for relations of its own.
   */
  private record GuardedTerm(
      Expr term, long reads, long leftNeeds, long rightNeeds, boolean wasKey) {
    boolean isDueAt(long left, long right) {
      long needs = leftNeeds | rightNeeds;
      return contains(left | right, needs) && !contains(left, needs) && !contains(right, needs);
    }

    /** Whether it can be the join's condition as it stands, which makes a key of an equality. */
    boolean suits(long left, long right) {
      return wasKey
          ? (contains(left, leftNeeds) && contains(right, rightNeeds))
              || (contains(left, rightNeeds) && contains(right, leftNeeds))
          : !Guards.mayBeKey(term);
    }
  }

  private JoinGraph(List<Attribute> output) {
    this.output = output;
  }

  /** Null if the cluster has more relations than a set of them can hold. */
  static @Nullable JoinGraph of(Plan top) {
    if (countRelations(top) > Long.SIZE) {
      return null;
    }
    JoinGraph graph = new JoinGraph(top.output());
    graph.add(top);
    graph.equalSets.forEach(set -> graph.edges.add(graph.relationsWith(set)));
    for (Expr term : graph.terms) {
      long edge = graph.relationsWith(Exprs.references(term));
      if (term instanceof Comparison && Long.bitCount(edge) == 2) {
        graph.edges.add(edge);
      }
    }
    return graph;
  }

  private static int countRelations(Plan plan) {
    return isPart(plan) ? plan.children().stream().mapToInt(JoinGraph::countRelations).sum() : 1;
  }

  private static boolean contains(long set, long subset) {
    return (subset & ~set) == 0;
  }

  private static boolean isPart(Plan plan) {
    return plan instanceof Project project
        ? Lists.all(project.definitions(), definition -> definition.expr() instanceof Attribute)
            && isPart(project.child())
        : plan instanceof Join join
            && join.type() == JoinType.INNER
            && Exprs.isDeterministic(join.condition());
  }

  /** Returns the plan's relations. */
  private long add(Plan plan) {
    if (!isPart(plan)) {
      plan.output().forEach(column -> owners.put(column, relations.size()));
      relations.add(plan);
      return 1L << (relations.size() - 1);
    } else if (plan instanceof Project project) {
      long below = add(project.child());
      project
          .definitions()
          .forEach(each -> aliases.put(each.attribute(), Exprs.substitute(each.expr(), aliases)));
      return below;
    }
    Join join = (Join) plan;
    long left = add(join.left());
    long right = add(join.right());
    for (Expr term : And.termsOf(Exprs.substitute(join.condition(), aliases))) {
      if (Exprs.canFail(term)) {
        guarded.add(guard(term, left, right));
      } else {
        addTerm(term);
      }
      links.add(relationsWith(Exprs.references(term)));
    }
    return left | right;
  }

  private GuardedTerm guard(Expr term, long left, long right) {
    long reads = relationsWith(Exprs.references(term));
    Comparison key =
        Guards.mayBeKey(term)
            ? JoinCondition.across(term, columnsOf(left), columnsOf(right))
            : null;
    return key == null
        ? new GuardedTerm(term, reads, left, right, false)
        : new GuardedTerm(
            term, reads, needsOf(key.left(), left), needsOf(key.right(), right), true);
  }

  /** The relations of an operand and, if it can fail, those of its side that are joined to them. */
  private long needsOf(Expr operand, long side) {
    long needs = relationsWith(Exprs.references(operand));
    for (long before = Exprs.canFail(operand) ? 0 : needs; needs != before; ) {
      before = needs;
      for (long link : links) {
        needs |= contains(side, link) && (link & needs) != 0 ? link : 0;
      }
    }
    return needs;
  }

  private void addTerm(Expr term) {
    Set<Attribute> equal = new LinkedHashSet<>(Implications.equatedColumns(term));
    if (equal.isEmpty()) {
      terms.add(term);
      return;
    }
    List<Set<Attribute>> overlapping =
        Lists.filter(equalSets, set -> !Collections.disjoint(set, equal));
    equalSets.removeAll(overlapping);
    overlapping.forEach(equal::addAll);
    equalSets.add(equal);
  }

  private long relationsWith(Set<Attribute> columns) {
    long bits = 0;
    for (Attribute column : columns) {
      bits |= 1L << requireNonNull(owners.get(column));
    }
    return bits;
  }

  private Set<Attribute> columnsOf(long set) {
    Set<Attribute> columns = new HashSet<>();
    owners.forEach(
        (column, owner) -> {
          if (contains(set, 1L << owner)) {
            columns.add(column);
          }
        });
    return columns;
  }

  List<Plan> relations() {
    return relations;
  }

  /**
   * Whether joining two sets of relations would leave a key that can fail unable to serve as one.
   */
  boolean losesKey(long left, long right) {
    for (GuardedTerm each : guarded) {
      if (each.wasKey && each.isDueAt(left, right) && !each.suits(left, right)) {
        return true;
      }
    }
    return false;
  }

  /** Whether a comparison links two sets of relations, each given as bits. */
  boolean connects(long left, long right) {
    for (long edge : edges) {
      if ((edge & left) != 0 && (edge & right) != 0) {
        return true;
      }
    }
    for (GuardedTerm each : guarded) {
      if (each.term instanceof Comparison
          && (each.reads & left) != 0
          && (each.reads & right) != 0
          && each.isDueAt(left, right)
          && each.suits(left, right)) {
        return true;
      }
    }
    return false;
  }

  /** A relation, filtered by what the cluster demands of it alone. */
  Plan restrict(Plan relation) {
    List<Attribute> columns = relation.output();
    List<Expr> own = Lists.filter(terms, term -> columns.containsAll(Exprs.references(term)));
    for (Set<Attribute> set : equalSets) {
      List<Attribute> members = Lists.filter(set, columns::contains);
      for (int i = 1; i < members.size(); i++) {
        own.add(Comparison.equal(members.get(0), members.get(i)));
      }
    }
    return Filter.of(relation, own);
  }

  /** The terms that can first be tested when two sets of relations are joined. */
  Expr conditionBetween(long left, long right) {
    List<Expr> condition = new ArrayList<>();
    for (Set<Attribute> set : equalSets) {
      List<Attribute> onLeft =
          Lists.filter(set, column -> contains(left, relationsWith(Set.of(column))));
      List<Attribute> onRight =
          Lists.filter(set, column -> contains(right, relationsWith(Set.of(column))));
      if (!onLeft.isEmpty() && !onRight.isEmpty()) {
        condition.add(Comparison.equal(onLeft.get(0), onRight.get(0)));
      }
    }
    for (Expr term : terms) {
      long reads = relationsWith(Exprs.references(term));
      if (contains(left | right, reads) && !contains(left, reads) && !contains(right, reads)) {
        condition.add(term);
      }
    }
    for (GuardedTerm each : guarded) {
      if (each.isDueAt(left, right)) {
        // Inside a coalesce it keeps the same rows, but is not taken for a key.
        condition.add(
            each.suits(left, right)
                ? each.term
                : new Coalesce(List.of(each.term, Literal.FALSE), each.term.type()));
      }
    }
    return And.of(condition);
  }

  /** The joined relations, with the cluster's own output. */
  Plan finish(Plan joined) {
    return new Project(
        joined,
        Lists.map(aliases.entrySet(), alias -> new Definition(alias.getKey(), alias.getValue())),
        output);
  }
}
