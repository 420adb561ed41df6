package io.spindle.sql.operator;

import io.spindle.sql.vector.Batch;
import io.spindle.sql.vector.Batches;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.spark.sql.types.DataType;

/** Rows on disk, divided by their keys so that each part can be dealt with alone. */
public final class HashSpill {
  public static final int PARTS = 16;

  private final BatchSpill spill;
  private final List<List<BatchSpill.Place>> parts = new ArrayList<>();
  private final long[] rowCounts = new long[PARTS];
  private final Scatter scatter;
  private final int round;

  /**
   * @param round from 1, for how often these rows have been divided
   */
  public HashSpill(List<DataType> types, int round, BatchSpill spill, Execution execution) {
    this.spill = spill;
    this.round = round;
    for (int part = 0; part < PARTS; part++) {
      parts.add(new ArrayList<>());
    }
    scatter =
        new Scatter(
            types,
            PARTS,
            execution.batchSize(),
            (part, piece) -> {
              parts.get(part).add(spill.write(piece));
              rowCounts[part] += piece.size();
            });
  }

  public void add(Batch batch, Batch keys) {
    scatter.add(batch, Keys.partitionsOf(keys, PARTS, round));
  }

  /** The share of all the rows that one part has. */
  public double shareOf(int part) {
    scatter.flush();
    return rowCounts[part] / (double) Math.max(1, Arrays.stream(rowCounts).sum());
  }

  public Batches read(int part) {
    scatter.flush();
    return spill.read(parts.get(part));
  }
}
