package io.spindle.sql.vector;

import org.jspecify.annotations.Nullable;

/** Structs, as a vector for each field. A field's value is arbitrary where the struct is null. */
public final class StructVector extends Vector {
  private final Vector[] fields;

  public StructVector(int size, Vector[] fields, boolean @Nullable [] nulls) {
    super(size, nulls);
    this.fields = fields.clone();
    for (int i = 0; i < fields.length; i++) {
      // Nested values are read one at a time, which is slow through a dictionary.
      this.fields[i] = fields[i] instanceof DictionaryVector ? fields[i].asBytes() : fields[i];
    }
  }

  public int width() {
    return fields.length;
  }

  /** Never a {@link DictionaryVector}. */
  public Vector field(int index) {
    return fields[index];
  }

  /** A field that is null wherever the struct is. */
  public Vector extract(int index) {
    Vector field = fields[index];
    return nulls == null ? field : field.withNulls(Nulls.union(nulls, field.nulls, size));
  }

  @Override
  public StructVector gather(int[] rows) {
    Vector[] gathered = new Vector[fields.length];
    for (int i = 0; i < fields.length; i++) {
      gathered[i] = fields[i].gather(rows);
    }
    return new StructVector(rows.length, gathered, Nulls.gather(nulls, rows));
  }

  @Override
  public StructVector withNulls(boolean @Nullable [] nulls) {
    return new StructVector(size, fields, nulls);
  }

  @Override
  public long bytes() {
    long total = size;
    for (Vector field : fields) {
      total += field.bytes();
    }
    return total;
  }
}
