package io.spindle.sql.vector;

import java.util.List;
import org.apache.spark.sql.types.DataType;

/** Builds a {@link StructVector}, or a {@link Batch}. */
public final class StructBuilder extends VectorBuilder {
  private final VectorBuilder[] fields;

  public StructBuilder(List<DataType> types, int capacity) {
    super(capacity);
    fields = new VectorBuilder[types.size()];
    for (int i = 0; i < fields.length; i++) {
      fields[i] = VectorBuilder.of(types.get(i), capacity);
    }
  }

  /** Where to add a field of the next struct. Call {@link #endValue} once each has its value. */
  public VectorBuilder field(int index) {
    return fields[index];
  }

  public void endValue() {
    reserve(1);
    size++;
  }

  /** Adds a batch's rows as structs. */
  public void addAll(Batch batch) {
    reserve(batch.size());
    for (int i = 0; i < fields.length; i++) {
      fields[i].addAll(batch.column(i));
    }
    size += batch.size();
  }

  @Override
  void copy(Vector source, int from, int to) {
    for (int i = 0; i < fields.length; i++) {
      fields[i].add(((StructVector) source).field(i), from, to);
    }
  }

  @Override
  void addFiller() {
    for (VectorBuilder field : fields) {
      field.addNull();
    }
  }

  @Override
  void resize() {}

  @Override
  public StructVector build() {
    return new StructVector(size, buildFields(), nulls);
  }

  /** The fields as columns. */
  public Batch buildBatch() {
    return Batch.of(size, buildFields());
  }

  private Vector[] buildFields() {
    Vector[] vectors = new Vector[fields.length];
    for (int i = 0; i < fields.length; i++) {
      vectors[i] = fields[i].build();
    }
    return vectors;
  }

  @Override
  public long bytes() {
    long total = 0;
    for (VectorBuilder field : fields) {
      total += field.bytes();
    }
    return total;
  }
}
