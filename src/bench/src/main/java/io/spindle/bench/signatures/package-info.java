/**
 * Compares the signatures of Spindle's {@code org.apache.spark} classes with Spark's own. Start at
 * {@link Signatures}. It reads class files on one thread, and loads none.
 */
@NullMarked
package io.spindle.bench.signatures;

import org.jspecify.annotations.NullMarked;
