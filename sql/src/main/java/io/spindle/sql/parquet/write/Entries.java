package io.spindle.sql.parquet.write;

import io.spindle.sql.vector.ArrayVector;
import io.spindle.sql.vector.Selections;
import io.spindle.sql.vector.Vector;

/**
 * The entries that some rows give to every primitive below one part of a column: a value, a null at
 * some depth, or an empty list.
 *
 * @param sources each entry's row in the part's vector, or -1 if it ended higher up
 */
record Entries(int[] repetitions, int[] definitions, int[] sources) {
  /** One for each row. */
  static Entries ofRows(int rows) {
    return new Entries(new int[rows], new int[rows], Selections.range(0, rows));
  }

  /** Below an optional part, where its nulls have ended. */
  Entries present(Vector part) {
    int[] deeper = new int[sources.length];
    int[] remaining = new int[sources.length];
    for (int i = 0; i < sources.length; i++) {
      boolean goesOn = sources[i] >= 0 && !part.isNull(sources[i]);
      deeper[i] = definitions[i] + (goesOn ? 1 : 0);
      remaining[i] = goesOn ? sources[i] : -1;
    }
    return new Entries(repetitions, deeper, remaining);
  }

  /** One for each element of the lists, which are the {@code depth}th from the top. */
  Entries elements(ArrayVector lists, int depth) {
    int total = 0;
    for (int source : sources) {
      total = Math.addExact(total, source < 0 ? 1 : Math.max(1, lists.lengthAt(source)));
    }
    Entries below = new Entries(new int[total], new int[total], new int[total]);
    for (int i = 0, at = 0; i < sources.length; i++) {
      int length = sources[i] < 0 ? 0 : lists.lengthAt(sources[i]);
      for (int element = 0; element < Math.max(1, length); element++, at++) {
        below.repetitions[at] = element == 0 ? repetitions[i] : depth;
        below.definitions[at] = definitions[i] + (length == 0 ? 0 : 1);
        below.sources[at] = length == 0 ? -1 : lists.starts()[sources[i]] + element;
      }
    }
    return below;
  }

  /** The values of the entries that reach a primitive. */
  Vector valuesOf(Vector primitive) {
    int[] rows = new int[sources.length];
    int kept = 0;
    for (int source : sources) {
      rows[kept] = source;
      kept += source >= 0 ? 1 : 0;
    }
    return primitive.gather(Selections.trim(rows, kept));
  }
}
