package io.spindle.sql.parquet.read;

import io.spindle.sql.vector.DictionaryVector;
import io.spindle.sql.vector.Vector;
import io.spindle.sql.vector.VectorBuilder;
import java.util.List;
import org.apache.spark.sql.types.DataType;

/** Joins what several pages gave for one batch. */
final class Concatenation {
  private Concatenation() {}

  /** Ids stay ids, since the pages of a chunk share its dictionary. */
  static Vector of(List<Vector> parts, DataType type) {
    if (parts.size() == 1) {
      return parts.get(0);
    }
    int size = 0;
    boolean allIds = !parts.isEmpty();
    for (Vector part : parts) {
      size += part.size();
      allIds &= part instanceof DictionaryVector;
    }
    if (!allIds) {
      VectorBuilder all = VectorBuilder.of(type, size);
      parts.forEach(all::addAll);
      return all.build();
    }
    int[] ids = new int[size];
    boolean[] nulls = null;
    int at = 0;
    for (Vector part : parts) {
      System.arraycopy(((DictionaryVector) part).ids(), 0, ids, at, part.size());
      boolean[] some = part.nulls();
      if (some != null) {
        nulls = nulls == null ? new boolean[size] : nulls;
        System.arraycopy(some, 0, nulls, at, part.size());
      }
      at += part.size();
    }
    return new DictionaryVector(size, ((DictionaryVector) parts.get(0)).dictionary(), ids, nulls);
  }
}
