/**
 * Writes to any Hadoop OutputFormat. Start at {@link HadoopOutputs}; {@link OutputJob} holds the
 * commit protocol, whose job half runs on the caller's thread and whose task half runs in tasks.
 */
@NullMarked
package io.spindle.hadoop.output;

import org.jspecify.annotations.NullMarked;
