package io.spindle.sql.plan;

import io.spindle.sql.expr.Attribute;
import io.spindle.sql.expr.Expr;
import java.io.Serializable;

/** Introduces an attribute as the value of an expression. */
public record Definition(Attribute attribute, Expr expr) implements Serializable {}
