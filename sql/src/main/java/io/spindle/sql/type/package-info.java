/**
 * Spark's rules about types: how they are written, which convert to which, and the errors that
 * values raise. Nothing here knows of expressions or vectors.
 */
@NullMarked
package io.spindle.sql.type;

import org.jspecify.annotations.NullMarked;
