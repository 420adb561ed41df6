package io.spindle.sql.operator.window;

import io.spindle.sql.vector.Batch;

/**
 * Some rows of a stretch, with where each one's partition and peers begin and end. All are
 * positions in the stretch; ends are excluded.
 *
 * @param first the position of the first row
 */
record Page(Batch rows, int first, Runs.Bounds partitions, Runs.Bounds peers) {
  int size() {
    return rows.size();
  }
}
