package io.spindle.sql.optimize;

import io.spindle.sql.expr.Attribute;
import io.spindle.sql.plan.Definition;
import io.spindle.sql.plan.Plan;
import io.spindle.sql.plan.Project;
import io.spindle.sql.plan.Union;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** Makes one node of a chain of projections, in time linear in its length, and of nested unions. */
final class Flattening {
  private Flattening() {}

  static Plan apply(Plan plan) {
    if (plan instanceof Project project) {
      return flatten(project);
    } else if (plan instanceof Union union) {
      List<Plan> branches = new ArrayList<>();
      addBranches(union, branches);
      return new Union(branches, union.output());
    }
    return plan.mapChildren(Flattening::apply);
  }

  private static Plan flatten(Project top) {
    Deque<List<Definition>> layers = new ArrayDeque<>();
    Plan bottom = top;
    while (bottom instanceof Project project) {
      layers.push(project.definitions());
      bottom = project.child();
    }
    List<Definition> definitions = new ArrayList<>();
    layers.forEach(definitions::addAll);
    List<Attribute> output = List.copyOf(top.output());
    return definitions.isEmpty()
        ? Project.keep(apply(bottom), output)
        : new Project(apply(bottom), definitions, output);
  }

  private static void addBranches(Union union, List<Plan> branches) {
    for (Plan child : union.children()) {
      if (child instanceof Union nested) {
        addBranches(nested, branches);
      } else {
        branches.add(apply(child));
      }
    }
  }
}
