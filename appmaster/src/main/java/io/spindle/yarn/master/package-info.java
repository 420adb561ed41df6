/**
 * The ApplicationMaster's process. Start at {@link ApplicationMaster}. One thread, {@link
 * AllocationLoop}, runs the allocator and talks to the ResourceManager; a pool starts containers;
 * the main thread runs the user's program in cluster mode, and waits for the driver in client mode.
 */
@NullMarked
package io.spindle.yarn.master;

import org.jspecify.annotations.NullMarked;
