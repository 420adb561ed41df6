/**
 * Stages an application's files, submits it and follows it. Start at {@link Submission}. The
 * launcher uses this in cluster mode, and the driver in client mode. Calls block.
 */
@NullMarked
package io.spindle.yarn.submit;

import org.jspecify.annotations.NullMarked;
