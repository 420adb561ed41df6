/** Says what cost an application time, and what to change. Start at {@link Adviser}. */
@NullMarked
package io.spindle.monitor.advice;

import org.jspecify.annotations.NullMarked;
