package io.spindle.sql.scope;

import io.spindle.sql.syntax.Term;

/** A column of a certain Dataset, as {@code dataset.col} gives it. */
public record ColumnOf(Relation source, Slot slot) implements Term {}
