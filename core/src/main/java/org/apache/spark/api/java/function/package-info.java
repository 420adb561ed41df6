/** The serializable function types that Spark's Java API takes. */
@NullMarked
package org.apache.spark.api.java.function;

import org.jspecify.annotations.NullMarked;
