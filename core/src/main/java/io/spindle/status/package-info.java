/**
 * What the scheduler's events become for a program: listener calls and the status tracker's view.
 */
@NullMarked
package io.spindle.status;

import org.jspecify.annotations.NullMarked;
