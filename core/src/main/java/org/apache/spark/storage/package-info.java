/** Where a persisted RDD is kept. */
@NullMarked
package org.apache.spark.storage;

import org.jspecify.annotations.NullMarked;
