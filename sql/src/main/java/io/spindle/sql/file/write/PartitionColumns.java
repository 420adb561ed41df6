package io.spindle.sql.file.write;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.spindle.sql.expr.Attribute;
import io.spindle.sql.file.Casting;
import io.spindle.sql.file.PartitionNames;
import io.spindle.sql.type.Semantics;
import io.spindle.sql.type.SqlErrors;
import io.spindle.sql.type.Types;
import io.spindle.sql.vector.Batch;
import io.spindle.sql.vector.BytesVector;
import io.spindle.sql.vector.DictionaryVector;
import io.spindle.sql.vector.Equality;
import io.spindle.sql.vector.Vector;
import java.io.Serializable;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.UnaryOperator;

/**
 * The columns whose values name a row's folder.
 *
 * @param positions of each among the columns of the query
 */
record PartitionColumns(List<Attribute> columns, List<Integer> positions, Semantics semantics)
    implements Serializable {
  /** Prepares for one task. */
  Folders start() {
    return new Folders(
        this,
        columns.stream()
            .map(column -> Casting.of(column.type(), Types.STRING, semantics))
            .toList());
  }

  /** Finds the folders of one task's rows. */
  record Folders(PartitionColumns owner, List<UnaryOperator<Vector>> toText) {
    /** The first row after {@code from} that has other values, or the batch's size. */
    int endOfRun(Batch batch, int from) {
      int end = batch.size();
      for (int position : owner.positions) {
        Vector column = batch.column(position);
        Vector values = column instanceof DictionaryVector ? column.asBytes() : column;
        for (int row = from + 1; row < end; row++) {
          if (!Equality.equal(values, from, values, row)) {
            end = row;
          }
        }
      }
      return end;
    }

    String folderOf(Batch batch, int row) {
      StringJoiner folder = new StringJoiner("/");
      for (int i = 0; i < toText.size(); i++) {
        String column = owner.columns.get(i).name();
        BytesVector text =
            toText.get(i).apply(batch.column(owner.positions.get(i)).repeat(row, 1)).asBytes();
        String value = text.isNull(0) ? null : text.stringAt(0);
        if (value != null && !Arrays.equals(value.getBytes(UTF_8), text.bytesAt(0))) {
          throw SqlErrors.runtime(
              "INVALID_PARTITION_VALUE",
              "The partition column `%s` has bytes that are not UTF-8, which cannot name a folder. Partition by hex() of it.",
              column);
        }
        folder.add(PartitionNames.of(column, value));
      }
      return folder.toString();
    }
  }
}
