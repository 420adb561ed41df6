package io.spindle.sql.execute;

import io.spindle.conf.Setting;
import io.spindle.lineage.Node;
import io.spindle.sql.plan.Limit;
import io.spindle.sql.plan.Plan;
import io.spindle.sql.plan.Plans;
import io.spindle.sql.plan.Scan;
import io.spindle.sql.source.LocalTable;
import io.spindle.sql.source.QueryContext;
import io.spindle.sql.source.ScanRequest;
import io.spindle.sql.source.Table;
import io.spindle.sql.source.TableStatistics;
import io.spindle.sql.type.SqlErrors;
import io.spindle.sql.type.Types;
import io.spindle.sql.vector.Batch;
import io.spindle.sql.vector.StructBuilder;
import io.spindle.sql.vector.StructVector;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import org.apache.spark.sql.types.StructType;

/**
 * WITH RECURSIVE. Each level is a query of its own, whose rows pass through the driver.
 *
 * @param previous what {@code step} reads as the rows of the level before
 * @param enoughRows after how many rows no further level is computed
 */
public record RecursiveTable(String name, Plan anchor, Plan step, Table previous, long enoughRows)
    implements Table {
  public static final Setting<Integer> LEVEL_LIMIT =
      Setting.integer("spark.sql.cteRecursionLevelLimit")
          .doc("The most levels of a recursive query, or -1 for no limit.")
          .defaultValue("100");
  public static final Setting<Integer> ROW_LIMIT =
      Setting.integer("spark.sql.cteRecursionRowLimit")
          .doc("The most rows of a recursive query, which the driver holds, or -1 for no limit.")
          .defaultValue("1000000");

  private static final double ASSUMED_ROWS = 10_000;

  public RecursiveTable(String name, Plan anchor, Plan step, Table previous) {
    this(name, anchor, step, previous, Limit.ALL);
  }

  @Override
  public Table firstRows(long count) {
    return new RecursiveTable(name, anchor, step, previous, Math.min(count, enoughRows));
  }

  @Override
  public String describe() {
    return "recursive " + name;
  }

  @Override
  public StructType schema() {
    return previous.schema();
  }

  @Override
  public boolean isRepeatable() {
    return false;
  }

  @Override
  public TableStatistics statistics(ScanRequest request, QueryContext context) {
    return TableStatistics.ofRows(ASSUMED_ROWS, request);
  }

  @Override
  public Node<Batch> scan(ScanRequest request, QueryContext context) {
    QueryEngine engine = new QueryEngine(context.application());
    List<Batch> all = new ArrayList<>();
    long rows = 0;
    Plan next = anchor;
    for (int level = 1; rows < enoughRows; level++) {
      Batch found =
          join(
              engine.collect(
                  Plans.freshCopy(next, engine.ids(), new HashMap<>()), context.settings()));
      if (found.size() == 0) {
        break;
      }
      all.add(found);
      rows += found.size();
      check(level, LEVEL_LIMIT, "RECURSION_LEVEL_LIMIT_EXCEEDED", context);
      check(rows, ROW_LIMIT, "RECURSION_ROW_LIMIT_EXCEEDED", context);
      next = reading(step, new LocalTable(schema(), found));
    }
    return new LocalTable(schema(), join(all)).scan(request, context);
  }

  private Plan reading(Plan plan, Table rows) {
    return Plans.transformDeeply(
        plan,
        node ->
            node instanceof Scan scan && scan.table().equals(previous)
                ? new Scan(rows, scan.columns(), scan.output())
                : node);
  }

  private Batch join(List<Batch> batches) {
    StructBuilder rows = new StructBuilder(Types.parts(schema()), 0);
    batches.forEach(batch -> rows.addAll(new StructVector(batch.size(), batch.columns(), null)));
    return rows.buildBatch();
  }

  private void check(
      long reached, Setting<Integer> setting, String condition, QueryContext context) {
    int limit = context.settings().get(setting);
    if (limit >= 0 && reached > limit) {
      throw SqlErrors.runtime(
          condition,
          "The recursion of %s has passed %s, which is %d. Give it a condition that ends it, or raise the limit.",
          name,
          setting.key(),
          limit);
    }
  }
}
