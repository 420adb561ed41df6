/**
 * Spark's SQL types, which the engine uses as they are. Start at {@link DataTypes}. All are
 * immutable.
 */
@NullMarked
package org.apache.spark.sql.types;

import org.jspecify.annotations.NullMarked;
