/**
 * Times the same jar on Spindle and on tuned Spark. Start at {@link io.spindle.bench.Benchmark}.
 */
@NullMarked
package io.spindle.bench;

import org.jspecify.annotations.NullMarked;
