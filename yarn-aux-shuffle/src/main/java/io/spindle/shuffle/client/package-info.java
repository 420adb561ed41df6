/**
 * Fetches slices of block files from NodeManagers and executors.
 *
 * <p>Start at {@link io.spindle.shuffle.client.BlockClient}. Any thread may call it; all other
 * state here is confined to its one event loop, on which futures also complete.
 */
@NullMarked
package io.spindle.shuffle.client;

import org.jspecify.annotations.NullMarked;
