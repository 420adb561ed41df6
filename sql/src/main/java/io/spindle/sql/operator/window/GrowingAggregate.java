package io.spindle.sql.operator.window;

import io.spindle.sql.expr.AggregateFunction;
import io.spindle.sql.expr.GroupStates;
import io.spindle.sql.vector.Selections;
import io.spindle.sql.vector.Vector;
import io.spindle.sql.vector.VectorBuilder;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * An aggregate of frames that begin with their partition. Each row is added once, in order, and the
 * result is read wherever a frame ends. A page's partitions take each such step together.
 */
final class GrowingAggregate implements Function<Page, Vector> {
  private final AggregateFunction function;
  private final Tape arguments;
  private final FrameFinder frames;

  /** The state of the last page's last partition, and where that partition began and has got to. */
  private Vector @Nullable [] carried;

  private int carriedStart;
  private int carriedEnd;

  GrowingAggregate(AggregateFunction function, Tape arguments, FrameFinder frames) {
    this.function = function;
    this.arguments = arguments;
    this.frames = frames;
  }

  @Override
  public Vector apply(Page page) {
    Runs.Bounds bounds = frames.framesOf(page);
    int[] starts = bounds.starts();
    int[] ends = bounds.ends();
    int[] nextRows = firstRowsOfPartitions(starts);
    int[] reached = Selections.gather(starts, nextRows);
    GroupStates states = function.newStates();
    states.grow(nextRows.length);
    if (carried != null && carriedStart == starts[0]) {
      states.merge(new int[1], carried);
      reached[0] = carriedEnd;
    }
    VectorBuilder results = VectorBuilder.of(function.type(), page.size());
    int[] places = new int[page.size()];
    for (int[] active = Selections.range(0, nextRows.length); active.length > 0; ) {
      int[] stepEnds = Selections.gather(ends, Selections.gather(nextRows, active));
      arguments.readRanges(active, Selections.gather(reached, active), stepEnds, states::add);
      int first = results.size();
      results.addAll(states.result(active));
      int stillActive = 0;
      for (int i = 0; i < active.length; i++) {
        int group = active[i];
        int row = nextRows[group];
        int start = starts[row];
        for (; row < places.length && starts[row] == start && ends[row] == stepEnds[i]; row++) {
          places[row] = first + i;
        }
        nextRows[group] = row;
        reached[group] = stepEnds[i];
        active[stillActive] = group;
        stillActive += row < places.length && starts[row] == start ? 1 : 0;
      }
      active = Selections.trim(active, stillActive);
    }
    carried = states.state(new int[] {nextRows.length - 1});
    carriedStart = starts[starts.length - 1];
    carriedEnd = reached[reached.length - 1];
    return results.build().gather(places);
  }

  private static int[] firstRowsOfPartitions(int[] starts) {
    int[] rows = new int[starts.length];
    int count = 0;
    for (int row = 0; row < starts.length; row++) {
      rows[count] = row;
      count += row == 0 || starts[row] != starts[row - 1] ? 1 : 0;
    }
    return Selections.trim(rows, count);
  }
}
