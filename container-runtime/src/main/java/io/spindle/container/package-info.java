/**
 * The executor as a process in a YARN container. Start at {@link ExecutorMain}; {@link
 * FromContainer} describes how it joins its driver. The main thread sets the executor up and then
 * waits, while messages arrive on the connection's I/O thread.
 */
@NullMarked
package io.spindle.container;

import org.jspecify.annotations.NullMarked;
