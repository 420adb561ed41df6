/** Spark's Scala RDD, as far as Java programs use it through {@code rdd()}. */
@NullMarked
package org.apache.spark.rdd;

import org.jspecify.annotations.NullMarked;
