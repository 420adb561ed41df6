/** Spark's approximate results. They are estimated by {@code io.spindle.operator.numeric}. */
@NullMarked
package org.apache.spark.partial;

import org.jspecify.annotations.NullMarked;
