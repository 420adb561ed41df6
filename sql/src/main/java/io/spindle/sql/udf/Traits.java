package io.spindle.sql.udf;

import java.io.Serializable;

/** What a user has said about a function. */
public record Traits(String name, boolean nullable, boolean deterministic)
    implements Serializable {}
