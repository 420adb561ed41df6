/** The value of Spark's calendar interval type. */
@NullMarked
package org.apache.spark.unsafe.types;

import org.jspecify.annotations.NullMarked;
