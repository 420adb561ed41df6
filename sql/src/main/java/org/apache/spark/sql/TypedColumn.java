package org.apache.spark.sql;

import io.spindle.sql.syntax.Term;

/** A column whose values are read as objects of type {@code U}. */
public class TypedColumn<T, U> extends Column {
  private final Encoder<U> encoder;

  public TypedColumn(Term term, Encoder<U> encoder) {
    super(term);
    this.encoder = encoder;
  }

  public Encoder<U> encoder() {
    return encoder;
  }

  @Override
  public TypedColumn<T, U> name(String alias) {
    return new TypedColumn<>(Term.Alias.of(term(), alias), encoder);
  }
}
