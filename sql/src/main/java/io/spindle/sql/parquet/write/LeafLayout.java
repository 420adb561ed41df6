package io.spindle.sql.parquet.write;

import io.spindle.sql.parquet.schema.StoredForms;
import io.spindle.sql.parquet.schema.StoredType;
import io.spindle.sql.vector.Vector;
import java.util.List;
import org.apache.parquet.format.SchemaElement;

/**
 * How one primitive column is stored.
 *
 * @param definition the level of a value that is not null
 * @param repetition the number of lists around it
 */
record LeafLayout(
    SchemaElement element, List<String> path, int definition, int repetition, StoredType stored) {
  /** Values as the plain encoding wants them. None is null. */
  Vector store(Vector values) {
    return StoredForms.encode(stored.form(), values, element.type_length);
  }
}
