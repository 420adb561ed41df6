/** Spark's Java RDD API. Classes here declare and delegate; the engine is {@code io.spindle}. */
@NullMarked
package org.apache.spark.api.java;

import org.jspecify.annotations.NullMarked;
