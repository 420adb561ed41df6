/**
 * Random samples. Start at {@link Samples}. A seed selects the rows that it selects on Spark, and a
 * repeated task draws the same again. Each partition's generator belongs to its task's thread.
 */
@NullMarked
package io.spindle.operator.sample;

import org.jspecify.annotations.NullMarked;
