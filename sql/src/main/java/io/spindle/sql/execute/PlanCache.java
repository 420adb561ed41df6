package io.spindle.sql.execute;

import io.spindle.application.NodeCatalog;
import io.spindle.lineage.Node;
import io.spindle.sql.expr.AttributeIds;
import io.spindle.sql.expr.Exprs;
import io.spindle.sql.plan.Plan;
import io.spindle.sql.plan.Plans;
import io.spindle.sql.plan.Rewriter;
import io.spindle.sql.plan.Scan;
import io.spindle.sql.plan.Subquery;
import io.spindle.sql.source.QueryContext;
import io.spindle.sql.source.Table;
import io.spindle.sql.support.Lists;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.apache.spark.storage.StorageLevel;
import org.jspecify.annotations.Nullable;

/**
 * The plans that a program has asked to cache. Any query that contains one reads its rows instead.
 * Thread-safe.
 */
final class PlanCache {
  private final NodeCatalog nodes;
  private final AttributeIds ids;
  private final List<Entry> entries = new ArrayList<>();

  private record Entry(
      Plan plan,
      int shape,
      Plan canonical,
      StorageLevel level,
      QueryContext context,
      StoredTable table) {}

  PlanCache(NodeCatalog nodes, AttributeIds ids) {
    this.nodes = nodes;
    this.ids = ids;
  }

  synchronized void add(Plan plan, StorageLevel level, QueryContext context) {
    if (find(plan) == null && level.isValid()) {
      StoredTable table =
          new StoredTable(
              "cached rows",
              plan.output(),
              () -> new Query(substituteBelow(plan), context, ids),
              node -> nodes.persist(node, level, false),
              context.batchSize());
      entries.add(new Entry(plan, shapeOf(plan), Plans.canonical(plan), level, context, table));
    }
  }

  synchronized StorageLevel levelOf(Plan plan) {
    Entry entry = find(plan);
    return entry == null ? StorageLevel.NONE() : entry.level;
  }

  void remove(Plan plan, boolean blocking) {
    Entry found = find(plan);
    removeIf(entry -> found != null && entry.table.equals(found.table), blocking);
  }

  void clear() {
    removeIf(entry -> true, false);
  }

  /** Forgets the rows that came from changed tables. They are cached again when next read. */
  void refresh(Predicate<Table> changed) {
    removeIf(entry -> reads(entry.plan, changed), false)
        .forEach(entry -> add(entry.plan, entry.level, entry.context));
  }

  private static boolean reads(Plan plan, Predicate<Table> tables) {
    return Plans.anyMatchDeeply(
        plan,
        node ->
            node instanceof Scan scan
                && (scan.table() instanceof RecursiveTable recursive
                    ? reads(recursive.anchor(), tables) || reads(recursive.step(), tables)
                    : tables.test(scan.table())));
  }

  private List<Entry> removeIf(Predicate<Entry> which, boolean blocking) {
    List<Entry> removed;
    synchronized (this) {
      removed = Lists.filter(entries, which);
      entries.removeIf(which);
    }
    for (Entry entry : removed) {
      Node<byte[]> node = entry.table.nodeIfPlanned();
      if (node != null) {
        nodes.unpersist(node, blocking);
      }
    }
    return removed;
  }

  /** The plan with its largest cached parts replaced by scans. */
  Plan substitute(Plan plan) {
    synchronized (this) {
      if (entries.isEmpty()) {
        return plan;
      }
    }
    return substitute(plan, new IdentityHashMap<>());
  }

  private Plan substitute(Plan plan, Map<Plan, Integer> shapes) {
    Entry entry = find(plan, shapeOf(plan, shapes));
    return entry != null ? Scan.of(entry.table, plan.output()) : substituteBelow(plan, shapes);
  }

  private Plan substituteBelow(Plan plan) {
    return substituteBelow(plan, new IdentityHashMap<>());
  }

  private Plan substituteBelow(Plan plan, Map<Plan, Integer> shapes) {
    return plan.rewrite(
        new Rewriter(
            child -> substitute(child, shapes),
            expr ->
                Exprs.transformUp(
                    expr,
                    part ->
                        part instanceof Subquery subquery
                            ? subquery.withPlan(substitute(subquery.plan(), shapes))
                            : part),
            UnaryOperator.identity()));
  }

  private @Nullable Entry find(Plan plan) {
    return find(plan, shapeOf(plan));
  }

  private synchronized @Nullable Entry find(Plan plan, int shape) {
    List<Entry> alike = Lists.filter(entries, entry -> entry.shape == shape);
    Plan canonical = alike.isEmpty() ? plan : Plans.canonical(plan);
    return alike.stream()
        .filter(entry -> entry.canonical.equals(canonical))
        .findFirst()
        .orElse(null);
  }

  private static int shapeOf(Plan plan) {
    return shapeOf(plan, new IdentityHashMap<>());
  }

  /**
   * A hash of the kinds of nodes and their tables, which rules out most plans without a closer
   * look.
   */
  private static int shapeOf(Plan plan, Map<Plan, Integer> shapes) {
    Integer shape = shapes.get(plan);
    if (shape == null) {
      shape =
          plan instanceof Scan scan
              ? scan.table().hashCode()
              : 31 * plan.getClass().hashCode()
                  + Lists.map(plan.children(), child -> shapeOf(child, shapes)).hashCode() * 961;
      shapes.put(plan, shape);
    }
    return shape;
  }
}
