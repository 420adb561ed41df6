/** Spark's broadcast handle. The engine behind it is {@code io.spindle.shared}. */
@NullMarked
package org.apache.spark.broadcast;

import org.jspecify.annotations.NullMarked;
