/**
 * Spark's top-level Java names. Classes here declare and delegate; the engine is {@code
 * io.spindle}.
 */
@NullMarked
package org.apache.spark;

import org.jspecify.annotations.NullMarked;
