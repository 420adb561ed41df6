/** Spark's catalog. These classes only declare and delegate. */
@NullMarked
package org.apache.spark.sql.catalog;

import org.jspecify.annotations.NullMarked;
