package io.spindle.sql.optimize;

import io.spindle.sql.expr.And;
import io.spindle.sql.expr.Attribute;
import io.spindle.sql.expr.Comparison;
import io.spindle.sql.expr.Expr;
import io.spindle.sql.expr.Exprs;
import io.spindle.sql.plan.Definition;
import io.spindle.sql.plan.Filter;
import io.spindle.sql.plan.Join;
import io.spindle.sql.plan.JoinType;
import io.spindle.sql.plan.Plan;
import io.spindle.sql.plan.Project;
import io.spindle.sql.support.Lists;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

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

  /** For each set of equal columns and each other equality, a bit for every relation in it. */
  private final List<Integer> edges = new ArrayList<>();

  private JoinGraph(List<Attribute> output) {
    this.output = output;
  }

  static JoinGraph of(Plan top) {
    JoinGraph graph = new JoinGraph(top.output());
    graph.add(top);
    graph.equalSets.forEach(set -> graph.edges.add(graph.relationsWith(set)));
    for (Expr term : graph.terms) {
      int edge = graph.relationsWith(Exprs.references(term));
      if (term instanceof Comparison && Integer.bitCount(edge) == 2) {
        graph.edges.add(edge);
      }
    }
    return graph;
  }

  private static boolean isPart(Plan plan) {
    return plan instanceof Project project
        ? Lists.all(project.definitions(), definition -> definition.expr() instanceof Attribute)
            && isPart(project.child())
        : plan instanceof Join join
            && join.type() == JoinType.INNER
            && Exprs.isDeterministic(join.condition());
  }

  private void add(Plan plan) {
    if (!isPart(plan)) {
      relations.add(plan);
      return;
    }
    plan.children().forEach(this::add);
    if (plan instanceof Project project) {
      project
          .definitions()
          .forEach(each -> aliases.put(each.attribute(), Exprs.substitute(each.expr(), aliases)));
    } else {
      And.termsOf(Exprs.substitute(((Join) plan).condition(), aliases)).forEach(this::addTerm);
    }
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

  private int relationsWith(Set<Attribute> columns) {
    int bits = 0;
    for (int i = 0; i < Math.min(relations.size(), Integer.SIZE); i++) {
      bits |= Lists.any(relations.get(i).output(), columns::contains) ? 1 << i : 0;
    }
    return bits;
  }

  List<Plan> relations() {
    return relations;
  }

  /** Whether a comparison links two sets of relations, each given as bits. */
  boolean connects(int left, int right) {
    for (int edge : edges) {
      if ((edge & left) != 0 && (edge & right) != 0) {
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

  /** The terms that can first be tested when two sides with these columns are joined. */
  Expr conditionBetween(Set<Attribute> left, Set<Attribute> right) {
    List<Expr> condition = new ArrayList<>();
    for (Set<Attribute> set : equalSets) {
      List<Attribute> onLeft = Lists.filter(set, left::contains);
      List<Attribute> onRight = Lists.filter(set, right::contains);
      if (!onLeft.isEmpty() && !onRight.isEmpty()) {
        condition.add(Comparison.equal(onLeft.get(0), onRight.get(0)));
      }
    }
    for (Expr term : terms) {
      Set<Attribute> read = Exprs.references(term);
      if (!left.containsAll(read)
          && !right.containsAll(read)
          && Lists.all(read, column -> left.contains(column) || right.contains(column))) {
        condition.add(term);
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
