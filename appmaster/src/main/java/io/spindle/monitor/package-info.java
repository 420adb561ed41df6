/**
 * Shows what an application is doing and why it is slow. Start at {@link Monitor}. Nothing here may
 * slow a job down or make it fail.
 */
@NullMarked
package io.spindle.monitor;

import org.jspecify.annotations.NullMarked;
