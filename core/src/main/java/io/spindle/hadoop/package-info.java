/**
 * Hadoop's configuration, on the driver and in tasks. Start at {@link HadoopAccess}. Reading is in
 * {@code input} and writing in {@code output}.
 */
@NullMarked
package io.spindle.hadoop;

import org.jspecify.annotations.NullMarked;
