package io.spindle.sql.scope;

import io.spindle.sql.expr.Attribute;
import io.spindle.sql.plan.Aggregate;
import io.spindle.sql.plan.Join;
import io.spindle.sql.plan.Plan;
import io.spindle.sql.plan.Project;
import io.spindle.sql.plan.Scan;
import io.spindle.sql.plan.Transform;
import io.spindle.sql.plan.Union;
import io.spindle.sql.support.DeepStack;
import io.spindle.sql.support.Lists;
import io.spindle.sql.syntax.Term;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The rows that one step's expressions read. It notes the columns they use, and fetches those that
 * the plan has dropped.
 */
public final class Input {
  private final Relation relation;
  private final Environment environment;
  private final Set<Attribute> used = new LinkedHashSet<>();
  private final Set<Attribute> dropped = new LinkedHashSet<>();
  private final boolean looksBeneath;
  private final HiddenColumns hiddenColumns;

  /**
   * @param looksBeneath whether the columns of earlier steps count too, as they do for filters and
   *     sorts
   */
  public Input(Relation relation, Environment environment, boolean looksBeneath) {
    this.relation = relation;
    this.environment = environment;
    this.looksBeneath = looksBeneath;
    this.hiddenColumns = new HiddenColumns(relation, environment);
  }

  public Relation relation() {
    return relation;
  }

  public @Nullable Match find(Term reference) {
    Match match = Match.find(reference, relation.slots(), environment);
    if (match == null) {
      match = Match.find(reference, relation.hidden(), environment);
      for (Relation step = relation.beneath();
          match == null && looksBeneath && step != null;
          step = step.beneath()) {
        match = Match.find(reference, step.slots(), environment);
      }
      if (match == null) {
        match = hiddenColumns.find(reference);
      }
      if (match != null) {
        dropped.add(match.slot().attribute());
      }
    }
    if (match != null) {
      used.add(match.slot().attribute());
    }
    return match;
  }

  /** Notes the use of a column that was not found by name. */
  public Match use(Slot slot) {
    used.add(slot.attribute());
    if (relation.hidden().descendedFrom(slot.identity()).contains(slot)) {
      dropped.add(slot.attribute());
    }
    return new Match(slot, List.of(slot.name()));
  }

  public boolean provides(Attribute attribute) {
    return used.contains(attribute);
  }

  /** The relation's plan, with every column that was used. */
  public Plan plan() {
    return exposeAll(relation.plan(), dropped);
  }

  /** A projection of the relation, with every column that was used beside its own. */
  public Plan exposedIn(Project projection) {
    return exposeAll(projection, used);
  }

  /** The join of the relation's two sides, with the hidden columns that its condition used. */
  public Join exposedIn(Join join) {
    return (Join) join.mapChildren(side -> exposeAll(side, dropped));
  }

  /** Brings up those of the columns that the plan has somewhere below. */
  private Plan exposeAll(Plan original, Set<Attribute> columns) {
    return DeepStack.callIf(
        !columns.isEmpty() && relation.height() > DeepStack.SHALLOW,
        () -> {
          Plan plan = original;
          for (Attribute attribute : columns) {
            plan = Objects.requireNonNullElse(expose(plan, attribute), plan);
          }
          return plan;
        });
  }

  public Set<Attribute> used() {
    return used;
  }

  /** The relation after a step that passes on the columns of {@link #plan()}. */
  public Relation after(Plan step) {
    return relation.then(
        dropped.isEmpty() ? step : new Project(step, List.of(), relation.attributes()));
  }

  private @Nullable Plan expose(Plan plan, Attribute attribute) {
    if (plan instanceof Scan scan && hiddenColumns.isMissingFrom(scan, attribute)) {
      return HiddenColumns.added(scan, attribute);
    } else if (plan instanceof Project project && !project.output().contains(attribute)) {
      boolean defines =
          Lists.any(project.definitions(), definition -> definition.attribute().equals(attribute));
      Plan child = defines ? project.child() : expose(project.child(), attribute);
      return child == null
          ? null
          : new Project(
              child, project.definitions(), Lists.concat(project.output(), List.of(attribute)));
    } else if (!(plan instanceof Project
        || plan instanceof Aggregate
        || plan instanceof Union
        || plan instanceof Transform)) {
      for (Plan child : plan.children()) {
        Plan exposed = expose(child, attribute);
        if (exposed != null) {
          return exposed == child ? plan : plan.mapChildren(each -> each == child ? exposed : each);
        }
      }
    }
    return plan.output().contains(attribute) ? plan : null;
  }
}
