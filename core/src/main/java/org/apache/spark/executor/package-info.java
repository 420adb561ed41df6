/** Spark's views of the counters in {@code io.spindle.task.Metrics}. */
@NullMarked
package org.apache.spark.executor;

import org.jspecify.annotations.NullMarked;
