/**
 * Reads any Hadoop InputFormat. Start at {@link HadoopInputs}; {@link HadoopNode} lists splits on
 * the driver and reads one in each task. Every record is made of fresh objects.
 */
@NullMarked
package io.spindle.hadoop.input;

import org.jspecify.annotations.NullMarked;
