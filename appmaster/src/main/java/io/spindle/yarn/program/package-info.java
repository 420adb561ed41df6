/**
 * Runs the user's {@code main} and tells how it ended, the same way in the launcher and in the
 * ApplicationMaster. Start at {@link MainMethod} and {@link Outcome}. Nothing here loads Hadoop, so
 * local mode can use it.
 */
@NullMarked
package io.spindle.yarn.program;

import org.jspecify.annotations.NullMarked;
