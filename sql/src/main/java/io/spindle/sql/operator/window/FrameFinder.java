package io.spindle.sql.operator.window;

import io.spindle.sql.expr.Evaluator;
import io.spindle.sql.expr.Expr;
import io.spindle.sql.operator.sort.RowOrder;
import io.spindle.sql.plan.Frame;
import io.spindle.sql.vector.Batch;
import java.util.List;
import java.util.function.Function;

/** Works out each row's frame. Frames only ever move forward, and may be empty. */
final class FrameFinder {
  private final Function<Page, int[]> lower;
  private final Function<Page, int[]> upper;

  FrameFinder(Frame frame, Stretch stretch) {
    lower = edge(frame.lower(), false, stretch);
    upper = edge(frame.upper(), true, stretch);
  }

  /** Called for each page in order. An end may be before its start. */
  Runs.Bounds framesOf(Page page) {
    return new Runs.Bounds(lower.apply(page), upper.apply(page));
  }

  private static Function<Page, int[]> edge(Frame.Bound bound, boolean isEnd, Stretch stretch) {
    if (bound instanceof Frame.Rows rows) {
      long offset =
          Math.max(Integer.MIN_VALUE, Math.min(Integer.MAX_VALUE, rows.offset())) + (isEnd ? 1 : 0);
      return page -> {
        int[] edges = new int[page.size()];
        for (int row = 0; row < edges.length; row++) {
          edges[row] =
              (int)
                  Math.max(
                      page.partitions().starts()[row],
                      Math.min(page.partitions().ends()[row], offset + page.first() + row));
        }
        return edges;
      };
    } else if (bound instanceof Frame.Value value) {
      return new ValueEdge(value.limit(), isEnd, stretch);
    }
    return page -> {
      Runs.Bounds run = bound instanceof Frame.Peers ? page.peers() : page.partitions();
      return isEnd ? run.ends() : run.starts();
    };
  }

  /** Follows the first row whose key is past each row's limit. A null key's limit is null too. */
  private static final class ValueEdge implements Function<Page, int[]> {
    private final Evaluator limit;
    private final boolean isEnd;
    private final RowOrder order;
    private final Tape keys;
    private int position;
    private int pageNumber;
    private Batch keyPage;

    ValueEdge(Expr limit, boolean isEnd, Stretch stretch) {
      this.limit = stretch.compiler().compile(limit);
      this.isEnd = isEnd;
      this.order = new RowOrder(stretch.orderBy());
      this.keys = stretch.evaluate(List.of(stretch.orderBy().get(0).expr()));
      this.keyPage = keys.page(0);
    }

    @Override
    public int[] apply(Page page) {
      Batch limits = Batch.of(page.size(), limit.evaluate(page.rows()));
      int[] edges = new int[page.size()];
      for (int row = 0; row < edges.length; row++) {
        position = Math.max(position, page.partitions().starts()[row]);
        while (position < page.partitions().ends()[row]
            && compareKeyTo(limits, row) < (isEnd ? 1 : 0)) {
          position++;
        }
        edges[row] = position;
      }
      return edges;
    }

    private int compareKeyTo(Batch limits, int row) {
      if (position >= keys.startOf(pageNumber + 1)) {
        pageNumber = keys.pageOf(position);
        keyPage = keys.page(pageNumber);
      }
      return order.compare(keyPage, position - keys.startOf(pageNumber), limits, row);
    }
  }
}
