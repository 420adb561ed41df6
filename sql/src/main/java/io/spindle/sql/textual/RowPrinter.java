package io.spindle.sql.textual;

import io.spindle.codec.ByteWriter;
import io.spindle.sql.vector.Batch;
import io.spindle.sql.vector.BytesBuilder;
import io.spindle.sql.vector.BytesVector;
import io.spindle.sql.vector.Vector;
import java.io.Serializable;

/** Writes rows as records of UTF-8 text. For one thread. */
@FunctionalInterface
public interface RowPrinter {
  /** Prepares a batch, whose rows are then written one at a time. */
  Rows prepare(Batch rows);

  /** The rows of one batch. */
  @FunctionalInterface
  interface Rows {
    /** Writes a record without its line separator, and says whether the row has one. */
    boolean print(int row, ByteWriter out);
  }

  /** Makes a printer on an executor. */
  @FunctionalInterface
  interface Factory extends Serializable {
    RowPrinter create();
  }

  /** The text of each value, and null for null. */
  static BytesVector texts(Vector values, Rows rows) {
    BytesBuilder texts = new BytesBuilder(values.size());
    for (int row = 0; row < values.size(); row++) {
      if (values.isNull(row)) {
        texts.addNull();
      } else {
        rows.print(row, texts.value());
        texts.endValue();
      }
    }
    return texts.build();
  }
}
