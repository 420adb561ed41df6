/** Digests, and the two hashes of values whose results users store and compare with Spark's. */
@NullMarked
package io.spindle.sql.function.hash;

import org.jspecify.annotations.NullMarked;
