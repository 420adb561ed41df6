/**
 * The driver's end of its connections to executor processes: {@link ExecutorEndpoint}. It knows
 * nothing of who starts those processes. Messages arrive on one I/O thread.
 */
@NullMarked
package io.spindle.cluster;

import org.jspecify.annotations.NullMarked;
