/**
 * Drives {@code bin/spindle} as a user does. {@link Spindle} starts a command, {@link Cluster} is a
 * mini cluster, and {@link Markers} reads what the jobs in {@code src/it/jobs} leave.
 */
@NullMarked
package io.spindle.it.harness;

import org.jspecify.annotations.NullMarked;
