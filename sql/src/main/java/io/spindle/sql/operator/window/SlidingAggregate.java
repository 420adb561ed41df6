package io.spindle.sql.operator.window;

import io.spindle.sql.expr.AggregateFunction;
import io.spindle.sql.expr.GroupStates;
import io.spindle.sql.vector.Batch;
import io.spindle.sql.vector.Selections;
import io.spindle.sql.vector.Vector;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;

/**
 * An aggregate of frames whose both ends move. A narrow frame's rows are simply added. The middle
 * of a wide one is merged from the states of whole blocks of rows, and of blocks of blocks, so that
 * its cost is the logarithm of its width. Rows still count in their order.
 */
final class SlidingAggregate implements Function<Page, Vector> {
  private static final int BLOCK = 16;

  /** Up to this width even doubles are summed exactly as Spark sums them, one after another. */
  private static final int NARROW = 4 * BLOCK;

  private final AggregateFunction function;
  private final FrameFinder frames;

  /** The arguments, and then the states of each level's whole blocks, made when first needed. */
  private final List<Tape> levels = new ArrayList<>();

  SlidingAggregate(AggregateFunction function, Tape arguments, FrameFinder frames) {
    this.function = function;
    this.frames = frames;
    levels.add(arguments);
  }

  @Override
  public Vector apply(Page page) {
    Runs.Bounds bounds = frames.framesOf(page);
    int[] groups = Selections.range(0, page.size());
    GroupStates states = function.newStates();
    states.grow(groups.length);
    addRanges(0, groups, bounds.starts(), bounds.ends(), states);
    return states.result(groups);
  }

  private void addRanges(int level, int[] groups, int[] from, int[] to, GroupStates states) {
    int[] headEnds = to.clone();
    int[] tailStarts = to.clone();
    int[] firstBlocks = new int[groups.length];
    int[] endBlocks = new int[groups.length];
    boolean anyWide = false;
    for (int i = 0; i < groups.length; i++) {
      if (to[i] - from[i] > (level == 0 ? NARROW : 2 * BLOCK)) {
        firstBlocks[i] = (from[i] + BLOCK - 1) / BLOCK;
        endBlocks[i] = to[i] / BLOCK;
        headEnds[i] = firstBlocks[i] * BLOCK;
        tailStarts[i] = endBlocks[i] * BLOCK;
        anyWide = true;
      }
    }
    add(level, groups, from, headEnds, states);
    if (anyWide) {
      if (level + 1 == levels.size()) {
        levels.add(summarize(level));
      }
      addRanges(level + 1, groups, firstBlocks, endBlocks, states);
      add(level, groups, tailStarts, to, states);
    }
  }

  private void add(int level, int[] groups, int[] from, int[] to, GroupStates states) {
    levels.get(level).readRanges(groups, from, to, level == 0 ? states::add : states::merge);
  }

  private Tape summarize(int level) {
    Tape below = levels.get(level);
    Tape blocks = below.sibling(function.stateTypes());
    while (blocks.size() < below.size() / BLOCK) {
      int[] groups =
          Selections.range(0, Math.min(below.batchSize(), below.size() / BLOCK - blocks.size()));
      int[] from = new int[groups.length];
      int[] to = new int[groups.length];
      Arrays.setAll(from, i -> (blocks.size() + i) * BLOCK);
      Arrays.setAll(to, i -> from[i] + BLOCK);
      GroupStates states = function.newStates();
      states.grow(groups.length);
      add(level, groups, from, to, states);
      blocks.append(Batch.of(groups.length, states.state(groups)));
    }
    return blocks;
  }
}
