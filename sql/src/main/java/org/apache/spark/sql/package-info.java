/**
 * Spark SQL's Java names. Classes here declare and delegate; the engine is {@code io.spindle.sql}.
 */
@NullMarked
package org.apache.spark.sql;

import org.jspecify.annotations.NullMarked;
