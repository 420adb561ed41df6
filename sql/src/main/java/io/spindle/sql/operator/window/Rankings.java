package io.spindle.sql.operator.window;

import io.spindle.sql.eval.ExprCompiler;
import io.spindle.sql.expr.Expr;
import io.spindle.sql.expr.WindowFunction;
import io.spindle.sql.vector.FixedVector;
import io.spindle.sql.vector.Vector;
import java.util.List;
import java.util.function.Function;

/** The functions of a row's place in its partition. */
final class Rankings implements Function<Page, Vector> {
  private final WindowFunction.Ranking ranking;
  private final long tiles;
  private long denseRank;

  Rankings(WindowFunction.Ranking ranking, List<Expr> arguments) {
    this.ranking = ranking;
    this.tiles =
        ranking == WindowFunction.Ranking.NTILE
            ? ExprCompiler.fold(arguments.get(0)).longValue()
            : 1;
  }

  @Override
  public Vector apply(Page page) {
    long[] values = new long[page.size()];
    for (int row = 0; row < values.length; row++) {
      int start = page.partitions().starts()[row];
      int size = page.partitions().ends()[row] - start;
      int index = page.first() + row - start;
      int before = page.peers().starts()[row] - start;
      denseRank = index == 0 ? 1 : index == before ? denseRank + 1 : denseRank;
      values[row] =
          switch (ranking) {
            case ROW_NUMBER -> index + 1L;
            case RANK -> before + 1L;
            case DENSE_RANK -> denseRank;
            case NTILE -> tileOf(index, size) + 1;
            case PERCENT_RANK -> Double.doubleToRawLongBits(size == 1 ? 0 : before / (size - 1.0));
            case CUME_DIST ->
                Double.doubleToRawLongBits((page.peers().ends()[row] - start) / (double) size);
          };
    }
    return FixedVector.of(values);
  }

  /** The first tiles each take one of the rows that are left over. */
  private long tileOf(long index, long size) {
    long smaller = size / tiles;
    long inLargerTiles = size % tiles * (smaller + 1);
    return index < inLargerTiles
        ? index / (smaller + 1)
        : size % tiles + (index - inLargerTiles) / smaller;
  }
}
