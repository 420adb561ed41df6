/** Spark's windows and user-defined functions. These classes only declare and delegate. */
@NullMarked
package org.apache.spark.sql.expressions;

import org.jspecify.annotations.NullMarked;
