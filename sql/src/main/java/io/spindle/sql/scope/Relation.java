package io.spindle.sql.scope;

import static java.util.Objects.requireNonNull;

import io.spindle.sql.expr.Attribute;
import io.spindle.sql.expr.AttributeIds;
import io.spindle.sql.plan.Plan;
import io.spindle.sql.plan.Plans;
import io.spindle.sql.plan.Scan;
import io.spindle.sql.source.Table;
import io.spindle.sql.support.DeepStack;
import io.spindle.sql.support.Lists;
import io.spindle.sql.syntax.SelectList;
import io.spindle.sql.syntax.Term;
import io.spindle.sql.type.Types;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;

/** A plan, with what the next step needs in order to resolve names against it. */
public final class Relation {
  private final Plan plan;
  private final Slots columns;
  private final Slots hidden;
  private final List<Relation> sources;
  private final boolean seeThrough;
  private final @Nullable Recipe grouping;
  private final int height;

  /** How an aggregated relation was made. */
  public record Recipe(Relation input, SelectList list) {}

  private Relation(
      Plan plan,
      List<Slot> columns,
      List<Slot> hidden,
      List<Relation> sources,
      boolean seeThrough,
      @Nullable Recipe grouping) {
    this.plan = plan;
    this.columns = Slots.of(columns);
    this.hidden = Slots.of(hidden);
    this.sources = sources;
    this.seeThrough = seeThrough;
    this.grouping = grouping;
    int below = 0;
    for (Relation source : sources) {
      below = Math.max(below, source.height);
    }
    height = below + 1;
  }

  public static Relation of(Table table, AttributeIds ids) {
    Scan scan = Scan.of(table, ids);
    StructField[] fields = table.schema().fields();
    return new Relation(
        scan,
        Lists.map(scan.columns(), i -> Slot.of(scan.output().get(i)).with(fields[i].metadata())),
        List.of(),
        List.of(),
        false,
        null);
  }

  /** A relation that shows nothing but its own columns. */
  public static Relation opaque(Plan plan, List<Slot> columns, List<Relation> sources) {
    return new Relation(plan, columns, List.of(), sources, false, null);
  }

  public static Relation joined(
      Plan plan, List<Slot> columns, List<Slot> hidden, List<Relation> sources) {
    return new Relation(plan, columns, hidden, sources, false, null);
  }

  /**
   * The next step, with other columns. A filter or a sort of it may still use those of this one.
   */
  public Relation then(Plan next, List<Slot> nextColumns) {
    return new Relation(next, nextColumns, hidden, List.of(this), true, null);
  }

  /** The next step, with the same columns. */
  public Relation then(Plan next) {
    return then(next, columns);
  }

  /**
   * The result of aggregating this relation, which a filter or a sort may ask for more aggregates.
   */
  public Relation grouped(Plan next, List<Slot> nextColumns, Recipe recipe) {
    return new Relation(next, nextColumns, List.of(), List.of(this), false, recipe);
  }

  /** The same columns, computed by another plan from which nothing else can be had. */
  public Relation replacedBy(Plan other) {
    List<Attribute> output = other.output();
    List<Slot> slots = new ArrayList<>();
    for (Slot slot : columns) {
      slots.add(slot.with(output.get(slots.size())));
    }
    return opaque(other, slots, List.of(this));
  }

  /** The relation of an unrelated plan. */
  public static Relation of(Plan plan, Relation source) {
    return opaque(plan, Lists.map(plan.output(), Slot::of), List.of(source));
  }

  /** Its output is the columns, with their names. */
  public Plan plan() {
    return plan;
  }

  public List<Slot> columns() {
    return columns;
  }

  public List<Attribute> attributes() {
    return columns.attributes();
  }

  /** A term for each column. */
  public List<Term> terms() {
    return Lists.map(columns, slot -> new ColumnOf(this, slot));
  }

  public StructType schema() {
    return Types.struct(
        Lists.map(
            columns,
            slot ->
                new StructField(
                    slot.name(), slot.type(), slot.attribute().nullable(), slot.metadata())));
  }

  public Slots slots() {
    return columns;
  }

  /** The join keys that USING merged. They are not in the plan's output, but can still be named. */
  public Slots hidden() {
    return hidden;
  }

  /** The step before, if columns that only it has can be brought up to this one. */
  @Nullable Relation beneath() {
    return seeThrough ? sources.get(0) : null;
  }

  public @Nullable Recipe grouping() {
    return grouping;
  }

  /** How many steps led here. */
  int height() {
    return height;
  }

  boolean derivesFrom(Relation ancestor) {
    Set<Relation> seen = new HashSet<>(List.of(this));
    Deque<Relation> pending = new ArrayDeque<>(seen);
    while (!pending.isEmpty() && !seen.contains(ancestor)) {
      pending.addAll(
          Lists.filter(
              pending.pop().sources,
              source -> source.height >= ancestor.height && seen.add(source)));
    }
    return seen.contains(ancestor);
  }

  /** A copy that shares no attribute with any other plan, so that both can be in one query. */
  public Relation instance(AttributeIds ids) {
    Map<Attribute, Attribute> renamed = new HashMap<>();
    Plan copy =
        DeepStack.callIf(height > DeepStack.SHALLOW, () -> Plans.freshCopy(plan, ids, renamed));
    Function<Slot, Slot> move =
        slot ->
            slot.with(
                new Attribute(
                    requireNonNull(renamed.get(slot.attribute())).id(),
                    slot.name(),
                    slot.type(),
                    slot.attribute().nullable()));
    return joined(copy, Lists.map(columns, move), Lists.map(hidden, move), List.of(this));
  }

  /** This relation as the only table that its columns belong to. */
  public Relation named(List<String> qualifier) {
    return opaque(plan, Lists.map(columns, slot -> slot.qualifiedBy(qualifier)), List.of(this));
  }
}
