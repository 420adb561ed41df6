/**
 * Drives the real scheduler with simulated executors, network and time, on one thread, so that a
 * seed replays a run exactly. Start at {@link SimulatedCluster}; {@link Invariants} and {@link
 * SimulatedJob} say what must hold.
 *
 * <p>No records are computed. A partition is its {@link Contents}: the versions of the map outputs
 * that went into it.
 */
@NullMarked
package io.spindle.simulation;

import org.jspecify.annotations.NullMarked;
