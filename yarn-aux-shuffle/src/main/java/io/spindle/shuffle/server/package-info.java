/**
 * Serves block files to authenticated clients, inside a NodeManager or an executor.
 *
 * <p>Start at {@link io.spindle.shuffle.server.BlockServer}. Connections live on Netty event loops
 * and hand the opening and reading of files to a disk pool. This code may share the NodeManager's
 * heap: every buffer and queue is bounded, and a bad request fails only its own channel.
 */
@NullMarked
package io.spindle.shuffle.server;

import org.jspecify.annotations.NullMarked;
