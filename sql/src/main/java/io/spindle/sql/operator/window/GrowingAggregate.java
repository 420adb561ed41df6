package io.spindle.sql.operator.window;

import io.spindle.sql.expr.AggregateFunction;
import io.spindle.sql.expr.GroupStates;
import io.spindle.sql.expr.RunningStates;
import io.spindle.sql.vector.Batch;
import io.spindle.sql.vector.Selections;
import io.spindle.sql.vector.Vector;
import io.spindle.sql.vector.VectorBuilder;
import java.util.Arrays;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * An aggregate of frames that begin with their partition. Each row is added once, in order, and the
 * result is read wherever a frame ends.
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
    int[] firstRows = firstRowsOfPartitions(starts);
    int[] reached = Selections.gather(starts, firstRows);
    GroupStates states = function.newStates();
    states.grow(firstRows.length);
    if (carried != null && carriedStart == starts[0]) {
      states.merge(new int[1], carried);
      reached[0] = carriedEnd;
    }
    Vector results =
        states instanceof RunningStates running
            ? inOnePass(running, bounds.ends(), firstRows, reached)
            : inSteps(states, bounds, firstRows, reached);
    carried = states.state(new int[] {firstRows.length - 1});
    carriedStart = starts[starts.length - 1];
    carriedEnd = bounds.ends()[starts.length - 1];
    return results;
  }

  /** Adds all the rows that the page's frames gain, and keeps the states at which frames end. */
  private Vector inOnePass(RunningStates states, int[] ends, int[] firstRows, int[] reached) {
    int[] lastEnds = new int[firstRows.length];
    // For each row of the page: its frame's last row among those added, or else its partition.
    int[] lastAdded = new int[ends.length];
    boolean[] gainsNothing = new boolean[ends.length];
    for (int group = 0, added = 0; group < firstRows.length; group++) {
      int end = group + 1 < firstRows.length ? firstRows[group + 1] : ends.length;
      for (int row = firstRows[group]; row < end; row++) {
        gainsNothing[row] = ends[row] == reached[group];
        lastAdded[row] = gainsNothing[row] ? group : added + ends[row] - reached[group] - 1;
      }
      lastEnds[group] = ends[end - 1];
      added += lastEnds[group] - reached[group];
    }
    GroupStates results = function.newStates();
    results.grow(ends.length);
    int[] unchanged = Selections.where(gainsNothing, true, ends.length);
    results.merge(unchanged, states.state(Selections.gather(lastAdded, unchanged)));

    int[] waiting = Selections.where(gainsNothing, false, ends.length);
    arguments.readRanges(
        Selections.range(0, firstRows.length),
        reached,
        lastEnds,
        new BiConsumer<>() {
          private int added;
          private int served;

          @Override
          public void accept(int[] groups, Vector[] values) {
            Vector[] after = states.addEach(groups, values);
            int from = served;
            while (served < waiting.length && lastAdded[waiting[served]] < added + groups.length) {
              served++;
            }
            int[] rows = Arrays.copyOfRange(waiting, from, served);
            int[] places = new int[rows.length];
            for (int i = 0; i < rows.length; i++) {
              places[i] = lastAdded[rows[i]] - added;
            }
            results.merge(rows, Batch.of(groups.length, after).gather(places).columns());
            added += groups.length;
          }
        });
    return results.result(Selections.range(0, ends.length));
  }

  /** Goes from one frame's end to the next. The page's partitions take each such step together. */
  private Vector inSteps(GroupStates states, Runs.Bounds bounds, int[] nextRows, int[] reached) {
    int[] starts = bounds.starts();
    int[] ends = bounds.ends();
    VectorBuilder results = VectorBuilder.of(function.type(), starts.length);
    int[] places = new int[starts.length];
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
