package io.spindle.sql.operator.window;

import io.spindle.sql.expr.Evaluator;
import io.spindle.sql.expr.WindowFunction;
import io.spindle.sql.plan.Frame;
import io.spindle.sql.plan.WindowCall;
import io.spindle.sql.vector.Batch;
import io.spindle.sql.vector.FixedVector;
import io.spindle.sql.vector.Selections;
import io.spindle.sql.vector.Vector;
import io.spindle.sql.vector.VectorBuilder;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.apache.spark.sql.types.DataTypes;
import org.jspecify.annotations.Nullable;

/** Lead, lag and nth value: the functions that fetch the value of another row. */
final class Navigation implements Function<Page, Vector> {
  private final WindowCall call;
  private final FrameFinder frames;
  private final @Nullable Evaluator fallback;

  /** The values that count: all of them, or those that are not null. */
  private final Tape values;

  /** If nulls are ignored, how many values that count come before each position and the end. */
  private final @Nullable Tape countsBefore;

  Navigation(WindowCall call, Stretch stretch) {
    Tape all = stretch.evaluate(call.arguments().subList(0, 1));
    boolean ignoreNulls =
        call.function() instanceof WindowFunction.Shift shift
            ? shift.ignoreNulls() && shift.offset() != 0
            : ((WindowFunction.Nth) call.function()).ignoreNulls();
    boolean shifts = call.function() instanceof WindowFunction.Shift;
    this.call = call;
    this.frames = new FrameFinder(shifts ? Frame.wholePartition() : call.frame(), stretch);
    this.fallback =
        shifts && call.arguments().size() > 1
            ? stretch.compiler().compile(call.arguments().get(1))
            : null;
    this.values = ignoreNulls ? all.sibling(List.of(call.arguments().get(0).type())) : all;
    this.countsBefore = ignoreNulls ? dropNulls(all, values) : null;
  }

  private static Tape dropNulls(Tape all, Tape present) {
    Tape counts = all.sibling(List.of(DataTypes.IntegerType));
    for (int number = 0; number < all.pageCount(); number++) {
      Batch page = all.page(number);
      long[] before = new long[page.size()];
      for (int row = 0, count = present.size(); row < before.length; row++) {
        before[row] = count;
        count += page.column(0).isNull(row) ? 0 : 1;
      }
      counts.append(Batch.of(before.length, FixedVector.of(before)));
      Batch kept = page.select(Selections.where(page.column(0).nulls(), false, page.size()));
      if (kept.size() > 0) {
        present.append(kept);
      }
    }
    counts.append(Batch.of(1, FixedVector.of(present.size())));
    return counts;
  }

  /** Translates positions in the stretch to positions among the values that count. */
  private int[] translate(int[] positions) {
    if (countsBefore == null) {
      return positions;
    }
    long[] counts = countsBefore.gather(positions).column(0).asFixed().values();
    int[] translated = new int[positions.length];
    Arrays.setAll(translated, i -> (int) counts[i]);
    return translated;
  }

  @Override
  public Vector apply(Page page) {
    Runs.Bounds bounds = frames.framesOf(page);
    int[] starts = translate(bounds.starts());
    int[] ends = translate(bounds.ends());
    int[] origins = starts;
    long steps;
    if (call.function() instanceof WindowFunction.Shift shift) {
      int skipsSelf = shift.offset() > 0 ? 1 : 0;
      origins =
          translate(
              Selections.range(page.first() + skipsSelf, page.first() + page.size() + skipsSelf));
      steps = (long) shift.offset() - skipsSelf;
    } else {
      steps = ((WindowFunction.Nth) call.function()).position() - 1L;
    }
    int[] targets = new int[page.size()];
    for (int row = 0; row < targets.length; row++) {
      long target = origins[row] + steps;
      targets[row] = target >= starts[row] && target < ends[row] ? (int) target : -1;
    }
    Vector found = values.gatherOrNull(targets);
    return fallback == null ? found : withFallback(found, targets, fallback.evaluate(page.rows()));
  }

  private Vector withFallback(Vector found, int[] targets, Vector defaults) {
    VectorBuilder both = VectorBuilder.of(call.output().type(), 2 * targets.length);
    both.addAll(found);
    both.addAll(defaults);
    int[] places = new int[targets.length];
    Arrays.setAll(places, row -> targets[row] < 0 ? targets.length + row : row);
    return both.build().gather(places);
  }
}
