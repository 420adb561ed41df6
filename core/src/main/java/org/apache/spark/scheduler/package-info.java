/** Spark's listener and its events. They are delivered by {@code io.spindle.status}. */
@NullMarked
package org.apache.spark.scheduler;

import org.jspecify.annotations.NullMarked;
