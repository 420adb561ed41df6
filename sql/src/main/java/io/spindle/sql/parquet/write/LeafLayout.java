package io.spindle.sql.parquet.write;

import io.spindle.sql.parquet.schema.StoredForms;
import io.spindle.sql.parquet.schema.StoredType;
import io.spindle.sql.vector.Vector;
import java.util.List;
import java.util.function.LongUnaryOperator;
import org.apache.parquet.format.SchemaElement;
import org.jspecify.annotations.Nullable;

/**
 * How one primitive column is stored.
 *
 * @param definition the level of a value that is not null
 * @param repetition the number of lists around it
 * @param rebase to the file's calendar, if that is not Spindle's
 */
record LeafLayout(
    SchemaElement element,
    List<String> path,
    int definition,
    int repetition,
    StoredType stored,
    @Nullable LongUnaryOperator rebase) {
  /** Values as the plain encoding wants them. None is null. */
  Vector store(Vector values) {
    return StoredForms.encode(
        stored.form(),
        rebase == null ? values : StoredForms.map(values, rebase),
        element.type_length);
  }
}
