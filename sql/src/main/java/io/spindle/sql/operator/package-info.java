/**
 * The steps that a task's batches are pulled through, and what they share: memory, spilling and
 * partitioning. Start at {@link Operator}. An operator is an immutable description that travels
 * with its stage; the stream that it opens belongs to one task.
 */
@NullMarked
package io.spindle.sql.operator;

import org.jspecify.annotations.NullMarked;
