package io.spindle.sql.parquet.encoding;

import io.spindle.sql.vector.BytesVector;
import io.spindle.sql.vector.FixedVector;
import io.spindle.sql.vector.Vector;
import java.util.Arrays;
import java.util.function.UnaryOperator;

/** The values of a page that are not null, any of which can be read without the others. */
public interface PageValues {
  Vector range(int from, int to);

  /** The values at ascending indexes, each moved by {@code shift}. */
  Vector at(int[] indexes, int shift);

  /** For the encodings that can only be decoded whole. */
  static PageValues of(Vector decoded) {
    return new PageValues() {
      @Override
      public Vector range(int from, int to) {
        if (decoded instanceof BytesVector all) {
          return new BytesVector(
              to - from,
              all.data(),
              Arrays.copyOfRange(all.starts(), from, to),
              Arrays.copyOfRange(all.ends(), from, to),
              null);
        }
        return new FixedVector(
            to - from, Arrays.copyOfRange(decoded.asFixed().values(), from, to), null);
      }

      @Override
      public Vector at(int[] indexes, int shift) {
        int[] moved = new int[indexes.length];
        for (int i = 0; i < moved.length; i++) {
          moved[i] = indexes[i] + shift;
        }
        return decoded.gather(moved);
      }
    };
  }

  default PageValues map(UnaryOperator<Vector> conversion) {
    PageValues stored = this;
    return new PageValues() {
      @Override
      public Vector range(int from, int to) {
        return conversion.apply(stored.range(from, to));
      }

      @Override
      public Vector at(int[] indexes, int shift) {
        return conversion.apply(stored.at(indexes, shift));
      }
    };
  }
}
